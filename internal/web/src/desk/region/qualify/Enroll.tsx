import { api } from "../../../shared/api/session";
import type { Schema } from "../../../shared/api/types";
import { Loaded, useLoad } from "../../../shared/data/load";
import { FormDialog } from "../../../shared/forms/actions";
import { statusWords } from "../../../shared/schools/labels";
import { Name } from "../../../shared/ui/Name";
import { Notice } from "../../../shared/ui/Notice";
import { Paged } from "../../../shared/ui/Paged";
import { childCount, count, isolated, some } from "../../../shared/words";
import type { RoomQuery } from "../../changes/reseating";
import { useRegion } from "../region";

/** What is least expected comes first. */
const parts = [
  ["removed", "To take off", "One who was already seated stays on the roster as absent."],
  ["kept", "Staying", "They no longer qualify, but have played."],
  ["updated", "To correct", "The school has corrected a name, grade or age, hidden a child or given extra seconds."],
  ["tied", "Still tied", "They stay as they are until you choose."],
  ["added", "To add", ""],
] as const;

function summary({ added, updated, removed }: Schema<"Enrolled">): string {
  const done = [
    added.length > 0 && `${childCount(added.length)} enrolled.`,
    updated.length > 0 && `${childCount(updated.length)} corrected.`,
    removed.length > 0 && `${childCount(removed.length)} taken off.`,
  ];
  return done.filter(Boolean).join(" ") || "The roster was up to date.";
}

/** Shows what enrolling would do, as that changes, and then does it. */
export function Enroll({ onClose }: { onClose(): void }) {
  const { path, player, children, overview, reseat, announce } = useRegion();
  const enroll = (query: RoomQuery) => api.post("/tournaments/{id}/qualifiers/enroll", { path, query, body: {} });
  const preview = useLoad(
    ["enrolling", path.id, children.map(({ pending }) => pending)],
    () => enroll({ under_way: true, dry_run: true }),
    {
      keepLast: true,
    },
  );

  function spelling({ name, player_id }: Schema<"Qualifier">): string {
    const was = player.get(player_id ?? "")?.name ?? name;
    return was === name ? "" : ` · was ${isolated(was)}`;
  }

  async function apply() {
    const reply = await reseat(enroll);
    announce(summary(reply));
  }

  return (
    <FormDialog
      wide
      title="What will change on the roster"
      submit="Enroll"
      disabled={!preview.data}
      work={apply}
      onClose={onClose}
    >
      <Loaded load={preview} wait="Working out the changes…">
        {(plan) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list
          <section class="stack" tabIndex={0} aria-label="Changes">
            {overview.waiting.length > 0 && (
              <Notice>Not every school has reported. You can enroll again later, and only the changes apply.</Notice>
            )}
            {plan.over_quota.length > 0 && (
              <Notice tone="warn">
                <b>This leaves a school over its quota:</b>{" "}
                {some(
                  plan.over_quota.map(
                    (o) =>
                      `${isolated(o.school)} has ${o.children.length} in ${o.division} for ${count(o.quota, "place")}`,
                  ),
                )}
                .
              </Notice>
            )}
            {plan.moved.length > 0 && (
              <Notice tone="warn">
                Rounds are already seated, so this changes some children's tables or partners. You will see whose next.
              </Notice>
            )}
            {parts
              .filter(([part]) => plan[part].length > 0)
              .map(([part, title, about]) => (
                <div key={part}>
                  <h3>
                    {title}: {childCount(plan[part].length)}
                  </h3>
                  <p class="soft small">{about}</p>
                  <Paged items={plan[part]} size={30} what={`children ${title.toLowerCase()}`}>
                    {(page) => (
                      <ul class="lines">
                        {page.map((child) => (
                          <li key={child.id}>
                            <Name of={child} />{" "}
                            <span class="soft">
                              · <bdi>{child.school}</bdi> · {child.division}
                              {part === "updated" && spelling(child)}
                              {(part === "removed" || part === "kept") && ` · now ${statusWords(child.status)}`}
                            </span>
                          </li>
                        ))}
                      </ul>
                    )}
                  </Paged>
                </div>
              ))}
          </section>
        )}
      </Loaded>
    </FormDialog>
  );
}
