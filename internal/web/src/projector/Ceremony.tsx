import { byName, inEvenPages, upTo } from "../shared/lists";
import { type Award, attended, awards, participants, type Standing } from "../shared/results/awards";
import { Rosette } from "../shared/results/Rosette";
import { type SchoolAward, schoolPrizes, schoolRuleWords, schoolScore } from "../shared/results/schools";
import { ordinalWord, tieWords } from "../shared/results/wording";
import { tabStore, useStored } from "../shared/storage";
import { Button } from "../shared/ui/Button";
import { Fit } from "../shared/ui/Fit";
import { Badge, Empty } from "../shared/ui/Notice";
import { capitalized, dotted, isolated, listed, ordinal, points, wholeName } from "../shared/words";
import type { Day } from "./day";
import { useKeys } from "./hooks";
import "./ceremony.css";

const winnersAtOnce = 6;
const participantsAtOnce = 15;

/** A podium has a step for each of the best three places that could have been won, so its shape shows no tie. */
interface Steps {
  steps: number;
  prizes: Award[];
}

/** One press of the button, whose label is its cue. */
type Scene = { cue: string } & (
  | { kind: "opening" | "closing" }
  | { kind: "participants"; division: string; children: Standing[] }
  | { kind: "division"; division: string; podium: Steps }
  | { kind: "prize"; division: string; podium: Steps; award: Award; children: Standing[] }
  | { kind: "schools"; rule: string }
  | { kind: "school prize"; place: number; schools: SchoolAward[]; shared: boolean; score: string }
);

/** They follow every division. No child is named, since a school wins as a whole. */
function schoolScenes({ tournament: { school_awards: rule }, standings }: Day): Scene[] {
  const prizes = schoolPrizes(standings).flatMap(({ place, schools: all }) =>
    inEvenPages(all, winnersAtOnce).map(
      (schools, i): Scene => ({
        kind: "school prize",
        cue: i ? "More schools" : "Reveal the next award",
        place,
        schools,
        shared: all.length > 1,
        score: all[0] ? schoolScore(rule, all[0]) : "",
      }),
    ),
  );
  return prizes.length > 0 ? [{ kind: "schools", cue: "School awards", rule: schoolRuleWords(rule) }, ...prizes] : [];
}

/** In the order of the announcer's script. */
function scenes(day: Day): Scene[] {
  const divisions = attended(day.standings).flatMap(({ name: division, places, rows }): Scene[] => {
    const prizes = awards(rows);
    if (prizes.length === 0) return [];
    const podium = { steps: Math.min(3, places, rows.filter((row) => row.place !== null).length), prizes };
    return [
      { kind: "division", cue: "Next division", division, podium },
      ...inEvenPages(participants(rows).sort(byName), participantsAtOnce).map(
        (children, i): Scene => ({
          kind: "participants",
          cue: i ? "More names" : "Thank the players",
          division,
          children,
        }),
      ),
      ...prizes.flatMap((award) =>
        inEvenPages(award.children, winnersAtOnce).map((children, i): Scene => {
          // The room can read the button too, and a place that it skipped would tell of a tie.
          const cue = i ? "More names" : "Reveal the next ribbon";
          return { kind: "prize", cue, division, podium, award, children };
        }),
      ),
    ];
  });
  const middle = [...divisions, ...schoolScenes(day)];
  return middle.length > 0 ? [{ kind: "opening", cue: "" }, ...middle, { kind: "closing", cue: "Finish" }] : [];
}

/** A name is not in the page at all until its place has been revealed. */
function Podium({ steps, prizes, revealed = Number.POSITIVE_INFINITY }: Steps & { revealed?: number }) {
  return (
    <ol class="podium">
      {upTo(steps).map((place) => {
        const names = prizes.find((prize) => prize.place === place)?.children.map(({ name }) => isolated(name)) ?? [];
        const shown = names.length > 3 ? `${names.length} children` : listed(names) || "–";
        return (
          <li key={place} class={`podium-${place} ${place === revealed ? "podium-now" : ""}`}>
            <strong>{ordinal(place)}</strong>
            <Fit class="podium-names">{place >= revealed ? shown : "?"}</Fit>
          </li>
        );
      })}
    </ol>
  );
}

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {upTo(36).map((i) => (
        <span
          key={i}
          style={{ [i % 2 ? "left" : "right"]: `${(i ** 3 % 97) / 10}%`, top: `${5 + i * 2.2}%`, "--n": (i * 7) % 36 }}
        />
      ))}
    </div>
  );
}

function Prize({ award, names, division }: { award: Award; names: Standing[]; division: string }) {
  const [first] = award.children;
  const shared = award.children.length > 1;
  const score = first && `${points(first.total)}${shared ? " each" : ""}`;
  return (
    <div class="spotlight prize">
      <Rosette place={award.place} />
      <Fit class="prize-words">
        <h2>{dotted(division, `${ordinalWord(award.place)} place`, shared && "A tie!")}</h2>
        <ul class={names.length > 3 ? "prize-names prize-many" : "prize-names"}>
          {names.map((child) => (
            <li key={child.player_id}>
              <bdi>{wholeName(child)}</bdi> {shared && child.school && <small>{child.school}</small>}
            </li>
          ))}
        </ul>
        <p>{dotted(score, !shared && first?.school, tieWords(first?.decided_by ?? null))}</p>
      </Fit>
    </div>
  );
}

function Title({ above, title, star }: { above: string; title: string; star?: boolean }) {
  return (
    <div class="spotlight title">
      {star && <Rosette />}
      <Fit class="title-words">
        <p>{above}</p>
        <h2>{title}</h2>
      </Fit>
    </div>
  );
}

function Shown({ scene, name }: { scene: Scene; name: string }) {
  switch (scene.kind) {
    case "opening":
      return <Title star above={name} title="The ribbon ceremony" />;
    case "closing":
      return <Title star above="Thank you to every player and volunteer" title="Well played, everyone!" />;
    case "division":
      return (
        <>
          <Title above="The ribbons for" title={scene.division} />
          <Podium {...scene.podium} />
        </>
      );
    case "participants":
      return (
        <div class="spotlight thanks">
          <Rosette />
          <Fit class="thanks-words">
            <h2>{dotted(scene.division, "A ribbon for taking part")}</h2>
            <ul>
              {scene.children.map((child) => (
                <li key={child.player_id}>{wholeName(child)}</li>
              ))}
            </ul>
          </Fit>
        </div>
      );
    case "schools":
      return <Title star above={`Schools are ranked by ${scene.rule}`} title="The school awards" />;
    case "school prize":
      return (
        <div class="spotlight prize">
          <Rosette place={scene.place} />
          <Fit class="prize-words">
            <h2>{dotted("Schools", `${ordinalWord(scene.place)} place`, scene.shared && "A tie!")}</h2>
            <ul class={scene.schools.length > 3 ? "prize-names prize-many" : "prize-names"}>
              {scene.schools.map((school) => (
                <li key={school.counted[0]}>
                  <bdi>{school.name}</bdi>
                </li>
              ))}
            </ul>
            <p>{capitalized(scene.score) + (scene.shared ? " each" : "")}</p>
          </Fit>
        </div>
      );
    case "prize":
      return (
        <>
          <Prize award={scene.award} names={scene.children} division={scene.division} />
          <Podium {...scene.podium} revealed={scene.award.place} />
        </>
      );
  }
}

export function Ceremony({ day }: { day: Day }) {
  const all = scenes(day);
  // Finishing or reopening starts it again, so a rehearsal never leaves a winner on the screen.
  const run = day.tournament.finished_at;
  const [kept, keep] = useStored(tabStore, `contig.projector.ceremony.${day.tournament.id}`, { run, step: 0 });
  const step = kept.run === run ? Math.min(kept.step, all.length - 1) : 0;
  const go = (to: number) => keep({ run, step: Math.max(0, Math.min(to, all.length - 1)) });
  useKeys({ next: () => go(step + 1), space: () => go(step + 1), back: () => go(step - 1) });

  const [scene, coming] = [all[step], all[step + 1]];
  if (!scene) {
    return (
      <Empty icon="ribbon" title="No ribbons yet">
        <p>Play the games and finish the tournament at the desk. Then come back to reveal the winners.</p>
      </Empty>
    );
  }
  const cheering =
    scene.kind === "closing" ||
    (scene.kind === "prize" && scene.award.place === 1) ||
    (scene.kind === "school prize" && scene.place === 1);
  return (
    <>
      {cheering && <Confetti />}
      <div class="view-body ceremony" aria-live="polite">
        <Shown key={step} scene={scene} name={day.tournament.name} />
      </div>
      <div class="view-foot">
        {!day.standings.final && (
          <Badge tone="warn" icon="warning">
            Provisional: finish the tournament at the desk before giving ribbons
          </Badge>
        )}
        <div class="pager">
          {!coming && (
            <Button size="small" icon="undo" onClick={() => go(0)}>
              Start again
            </Button>
          )}
          <Button size="small" icon="back" disabled={step === 0} onClick={() => go(step - 1)}>
            Back
          </Button>
          {coming && (
            <Button kind="primary" size="small" icon="next" onClick={() => go(step + 1)}>
              {step === 0 ? "Begin" : coming.cue}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
