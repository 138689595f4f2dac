import { browserStore, useStored } from "../../shared/storage";

/** A sheet on its way in. It holds dice and squares but no names, and is kept until the sheet is saved. */
export interface Draft {
  lines: string[];
  /** What is in the box. */
  text: string;
  /** The line that the box is changing. Without one, the box adds a line. */
  editing?: number;
  firstSeat?: number;
  /** The sheet ends before the game's last turn. */
  stopped?: boolean;
  /** The game's version when typing began, so that another person's change is not replaced unseen. */
  version?: number;
}

const empty: Draft = { lines: [], text: "" };

export function useDraft(gameId: string): [Draft, (draft: Draft) => void, () => void] {
  const key = `contig.desk.turns.${gameId}`;
  const [draft, setDraft] = useStored(browserStore, key, empty);
  return [draft, setDraft, () => browserStore.set(key, undefined)];
}

/** Puts a line in the box, or past the last line, goes back to adding. */
export function editing(draft: Draft, index: number): Draft {
  const text = draft.lines[index];
  return { ...draft, editing: text === undefined ? undefined : index, text: text ?? "" };
}

/** Makes room for a forgotten turn before the line in the box. */
export function inserting(draft: Draft): Draft {
  if (draft.editing === undefined || !draft.lines[draft.editing]) return draft;
  return {
    ...draft,
    text: "",
    lines: [...draft.lines.slice(0, draft.editing), "", ...draft.lines.slice(draft.editing)],
  };
}

/** What Enter does with the box. An emptied line is taken out. */
export function entered(draft: Draft, seats: number): Draft {
  const text = draft.text.trim();
  const lines = [...draft.lines];
  const next = { ...draft, lines, text: "", editing: undefined };
  if (text === "0" && draft.editing === undefined && lines.length > 0) return { ...next, stopped: true };
  // Only at the first turn, since a stray digit anywhere else must not give every turn to another child.
  const atStart = (draft.editing ?? lines.length) === 0;
  if (atStart && /^[1-9]$/.test(text) && Number(text) <= seats) return { ...next, firstSeat: Number(text) };
  if (draft.editing !== undefined) lines.splice(draft.editing, 1, ...(text ? [text] : []));
  else if (text.startsWith("+") && lines.length > 0) lines.push(`${lines.pop()}${text}`);
  else if (text) return { ...next, lines: [...lines, text], stopped: false };
  return next;
}
