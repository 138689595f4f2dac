import { FormDialog, Opens } from "../../shared/forms/actions";
import { NumberField, Radios } from "../../shared/forms/inputs";
import { Card } from "../../shared/page/blocks";
import { Rosette } from "../../shared/results/Rosette";
import { type SchoolAward, schoolRuleWords } from "../../shared/results/schools";
import { Name } from "../../shared/ui/Name";
import { Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { names, ordinal } from "../../shared/words";
import { isPlaying, useDay } from "../day/day";
import { Clashes, useDraft, useSaveSettings } from "../settings/draft";

/** The choice of school awards. A finished tournament can be given them, and then keeps them. */
export function SchoolAwardsChoice() {
  const { school_awards: rule, final } = useDay().tournament;
  const none = rule.by === "none";
  const about = none
    ? "There are none. Where several schools play, the best can be named in the ceremony, and get certificates."
    : `Schools are ranked by ${schoolRuleWords(rule)}. Awards go down to ${ordinal(rule.places ?? 1)} place.`;
  return (
    <Card title="School awards" about={about}>
      {(none || !final) && (
        <div class="row">
          <Opens dialog={(close) => <RuleDialog onClose={close} />}>
            {none ? "Give school awards" : "Change the school awards"}
          </Opens>
        </div>
      )}
    </Card>
  );
}

function RuleDialog({ onClose }: { onClose(): void }) {
  const { school_awards: rule, final } = useDay().tournament;
  const draft = useDraft("school awards", {
    schools_go_by: rule.by === "none" ? "best" : rule.by,
    totals_added_up: String(rule.by === "best" ? rule.children : 3),
    fewest_children: String(rule.by === "mean" ? rule.children : 1),
    places: String(rule.places ?? 3),
  } as { schools_go_by: typeof rule.by; totals_added_up: string; fewest_children: string; places: string });
  const { form, field } = draft;
  const by = form.schools_go_by;
  const save = useSaveSettings();
  const children = Number(by === "best" ? form.totals_added_up : form.fewest_children);
  const work = () => draft.save(() => save({ school_awards: { by, children, places: Number(form.places) } }));
  return (
    <FormDialog title="School awards" submit="Save the awards" work={work} onClose={onClose}>
      <Radios
        label="Schools are ranked by"
        options={[
          ["best", "Their best few", "A child who has a hard day cannot pull the school down."],
          ["mean", "Their average", "Every child counts, and a small school can win."],
          ...(rule.by === "none" ? [] : [["none", "Nothing: give no school awards"] as const]),
        ]}
        {...field("schools_go_by")}
      />
      {by !== "none" && (
        <div class="fields">
          {by === "best" ? (
            <NumberField label="Totals added up" min={1} max={100} required {...field("totals_added_up")} />
          ) : (
            <NumberField label="Fewest children for a place" min={1} max={100} required {...field("fewest_children")} />
          )}
          <NumberField label="Places with an award" min={1} max={20} required {...field("places")} />
        </div>
      )}
      <p class="soft">Level schools share a place. Guests and children who withdrew do not count.</p>
      {final && (
        <Notice tone="warn">
          The tournament is finished, so these awards are final once you save. No child's ribbon changes.
        </Notice>
      )}
      <Clashes draft={draft} />
    </FormDialog>
  );
}

/** The schools' standings, where there are school awards. */
export function SchoolRanking({ schools }: { schools: SchoolAward[] }) {
  const { tournament, players, player } = useDay();
  const rule = tournament.school_awards;
  if (rule.by === "none") return null;
  const schoolless = players.filter((child) => isPlaying(child) && !child.guest && !child.school);
  return (
    <Card title="Schools" icon="flag" about={`Ranked by ${schoolRuleWords(rule)}.`}>
      {!tournament.final && schoolless.length > 0 && (
        <Notice tone="warn">With no school on the roster, these count for none: {names(schoolless)}.</Notice>
      )}
      {schools.length === 0 && <p class="soft">Schools appear here once their children have played.</p>}
      <Paged items={schools} size={10} what="schools">
        {(page) => (
          <ol class="lines">
            {page.map((school) => (
              <li key={school.counted[0]} class="standing">
                <span class="standing-place">
                  {school.award && <Rosette place={school.place ?? undefined} />}
                  <span class={school.award ? "visually-hidden" : undefined}>
                    {school.place === null ? "–" : ordinal(school.place)}
                  </span>
                </span>
                <div>
                  <Name of={school} />
                  <p class="soft small">
                    From {names(school.counted.flatMap((id) => player.get(id) ?? []))}. {school.notes.join(" ")}
                  </p>
                </div>
                <b class="school-score">{school.score}</b>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Card>
  );
}
