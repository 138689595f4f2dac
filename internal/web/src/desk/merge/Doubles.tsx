import type { ComponentChildren } from "preact";
import type { Schema } from "../../shared/api/types";
import { Button } from "../../shared/ui/Button";
import { Paged } from "../../shared/ui/Paged";
import { count, isolated, moment } from "../../shared/words";

interface Props<Child> {
  pairs: [Child, Child][];
  about(child: Child): string;
  onCompare(pair: [Child, Child]): void;
}

/** Offers the children who may be one. It stays folded, since twins are offered for ever. */
export function Doubles<Child extends { name: string }>({ pairs, about, onCompare }: Props<Child>) {
  if (pairs.length === 0) return null;
  const shown = (child: Child) => (
    <>
      <b>
        <bdi>{child.name}</bdi>
      </b>{" "}
      <span class="soft small">{about(child)}</span>
    </>
  );
  return (
    <details class="doubles">
      <summary>{count(pairs.length, "child", "children")} may be listed twice</summary>
      <Paged items={pairs} size={5} what="pairs">
        {(page) => (
          <ul class="lines">
            {[...page.entries()].map(([i, pair]) => (
              <li key={i} class="spread tight">
                <p>
                  {shown(pair[0])} and {shown(pair[1])}
                </p>
                <Button
                  size="small"
                  aria-label={`Compare ${pair[0].name} and ${pair[1].name}`}
                  onClick={() => onCompare(pair)}
                >
                  Compare
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </details>
  );
}

type Merge = Schema<"RecordedMerge">;

export const takeBackQuestion = "Make them two children again?";
export const takeBackWords =
  "Each gets back the games, the privacy and the extra seconds that they had. Games played since stay with the child who was kept.";

/** The merges that can be taken back, each with the button that `action` gives. */
export function Merges({ merges, action }: { merges: Merge[]; action(merge: Merge): ComponentChildren }) {
  if (merges.length === 0) return null;
  return (
    <details class="merges">
      <summary>Merged children ({merges.length})</summary>
      <Paged items={merges} size={8} what="merges">
        {(page) => (
          <ul class="lines">
            {page.map((merge) => (
              <li key={merge.id} class="spread tight">
                <p>
                  {isolated(merge.merged_name || "Another child")} was merged into <b>{isolated(merge.name)}</b>.{" "}
                  <span class="soft small">{moment(merge.created_at)}</span>
                </p>
                {action(merge)}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </details>
  );
}
