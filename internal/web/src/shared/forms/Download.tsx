import type { Api, RawOptions } from "../api/client";
import { download } from "../download";
import { ActionButton } from "./actions";

interface Props extends Pick<RawOptions, "path" | "query"> {
  api: Api;
  route: string;
  /** The file's name, without its ending. */
  name: string;
  /** What is downloaded, to tell these buttons from others for a screen reader. */
  what: string;
}

const formats = [
  ["xlsx", "Excel"],
  ["csv", "CSV"],
] as const;

/** A button for each kind of spreadsheet that a route gives. */
export function Download({ api, route, path, query, name, what }: Props) {
  async function save(format: string) {
    download(`${name}.${format}`, await api.file(route, { path, query: { ...query, format } }));
  }
  return (
    <span class="row tight">
      {formats.map(([format, words]) => (
        <ActionButton
          key={format}
          size="small"
          icon="download"
          aria-label={`${words}: ${what}`}
          work={() => save(format)}
        >
          {words}
        </ActionButton>
      ))}
    </span>
  );
}
