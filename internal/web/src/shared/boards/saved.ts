import type { Api } from "../api/client";
import type { Schema } from "../api/types";
import { refresh } from "../data/cache";
import { useLoad } from "../data/load";
import type { Option } from "../forms/inputs";

export type SavedBoard = Schema<"SavedBoard">;

const key = ["boards"];

export function useSavedBoards(api: Api) {
  return useLoad(key, async () => (await api.get("/boards")).items, { onReturn: true });
}

export function refreshBoards(): Promise<void> {
  return refresh(key);
}

/** For a list that has the built-in boards too, and a user may have called theirs "Standard". */
export function boardOptions(boards: SavedBoard[]): Option[] {
  const shared = (name: string) => boards.filter((board) => board.name === name).length > 1;
  return boards.map(({ id, name, link_name }) => [
    id,
    `Saved: ${name}${link_name && shared(name) ? ` (${link_name})` : ""}`,
  ]);
}
