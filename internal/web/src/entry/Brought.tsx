import { useLayoutEffect } from "preact/hooks";
import { ApiError, anonymous } from "../shared/api/client";
import { Loaded, useLoad } from "../shared/data/load";
import { ActionButton } from "../shared/forms/actions";
import { replaceFragment, useFragment } from "../shared/fragment";
import { Card } from "../shared/page/blocks";
import { Rows } from "../shared/schools/Outcome";
import { Preview } from "../shared/schools/Preview";
import { tabStore, useStored } from "../shared/storage";
import { Button } from "../shared/ui/Button";
import type { WayProps } from "./way";

/** The winners that the school's own Contig put in the address, which they leave at once, and a function that forgets them. */
export function useBrought(code: string): [string | null, () => void] {
  const [kept, keep] = useStored<string | null>(tabStore, `contig.entry.${code}.brought`, null);
  const winners = useFragment().get("winners");
  // biome-ignore lint/correctness/useExhaustiveDependencies: each address is taken once
  useLayoutEffect(() => {
    if (!winners) return;
    keep(winners);
    replaceFragment({ winners: null });
  }, [winners]);
  return [kept, () => keep(null)];
}

/** Shows what those winners would do, and sends them only when asked. */
export function Brought({
  code,
  entry: { school },
  onSent,
  file,
  onCancel,
}: WayProps & { file: string; onCancel(): void }) {
  const send = (dry_run: boolean) =>
    anonymous.post("/school-entries/{code}/file", { path: { code }, query: { dry_run }, body: new Blob([file]) });
  const preview = useLoad(["brought", code, file, school.reported_at], () => send(true));
  const faults = preview.error instanceof ApiError ? preview.error.problem.rows : undefined;
  return (
    <Card
      top
      icon="upload"
      title="Send these winners?"
      about="They come from your own Contig. Nothing counts until you send them."
    >
      {faults?.length ? (
        <Rows tone="bad" title="Mend these in your own Contig, and send them again" rows={faults} />
      ) : (
        <Loaded load={preview} wait="Checking the winners…">
          {(received) => <Preview before={school.results} received={received} />}
        </Loaded>
      )}
      <div class="row">
        {preview.data && (
          <ActionButton kind="primary" work={() => send(false).then(onSent)}>
            {school.reported_at ? "Replace what was sent" : "Send them"}
          </ActionButton>
        )}
        <Button onClick={onCancel}>Do not send</Button>
      </div>
    </Card>
  );
}
