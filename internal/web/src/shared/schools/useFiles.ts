import { useRef, useState } from "preact/hooks";
import type { Received } from "./Outcome";

export type Send = (file: File, query: { school?: string; dry_run: boolean }) => Promise<Received>;

/** The largest archive, over a slow connection. */
export const longUploadMs = 15 * 60_000;

export interface Upload {
  key: number;
  file: File;
  /** The name that a person gave, for a file that does not name its school. */
  school?: string;
  state: "checking" | "ready" | "refused" | "sending" | "sent";
  received?: Received;
  error?: unknown;
}

/** Files on their way in. They go to the server one at a time, and each is previewed before it can be sent. */
export function useFiles(send: Send) {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef(Promise.resolve());
  const lastKey = useRef(0);

  function patch(key: number, change: Partial<Upload>) {
    setUploads((all) => all.map((upload) => (upload.key === key ? { ...upload, ...change } : upload)));
  }

  function run({ key, file, school }: Upload, preview: boolean): Promise<void> {
    patch(key, { school, state: preview ? "checking" : "sending" });
    queue.current = queue.current.then(() =>
      send(file, { school, dry_run: preview }).then(
        (received) => patch(key, { state: preview ? "ready" : "sent", received, error: undefined }),
        (error: unknown) => patch(key, { state: "refused", received: undefined, error }),
      ),
    );
    return queue.current;
  }

  /** A file takes the place of a refused one of the same name, since it is most likely that one, mended. */
  function add(files: File[], alone: boolean) {
    const fresh = files.map((file): Upload => ({ key: ++lastKey.current, file, state: "checking" }));
    const stays = ({ state, file }: Upload) =>
      !alone && state !== "sent" && !(state === "refused" && files.some(({ name }) => name === file.name));
    setUploads((all) => [...all.filter(stays), ...fresh]);
    for (const upload of fresh) void run(upload, true);
  }

  const ready = uploads.filter(({ state }) => state === "ready");
  return {
    uploads,
    ready,
    waiting: uploads.filter(({ state }) => state === "checking" || state === "sending").length,
    add,
    check: (upload: Upload, school = upload.school) => run({ ...upload, school }, true),
    remove: (gone: Upload) => setUploads((all) => all.filter(({ key }) => key !== gone.key)),
    sendReady: () => Promise.all(ready.map((upload) => run(upload, false))),
  };
}
