import type { VNode } from "preact";
import { byName, inEvenPages } from "../shared/lists";
import { type Award, attended, awards, participants, type Standing } from "../shared/results/awards";
import {
  type SchoolPrize,
  type SchoolRule,
  schoolPrizes,
  schoolRuleWords,
  schoolScore,
} from "../shared/results/schools";
import { ordinalWord, tieWords } from "../shared/results/wording";
import { Fit } from "../shared/ui/Fit";
import { count, isolated, points } from "../shared/words";
import type { Choice, Day } from "./day";
import { Foot, Head, Page, Provisional } from "./Page";
import "./script.css";

const linesPerPage = 26;
const winnersAtOnce = 12;
const participantsAtOnce = 36;
/** More participants than this in a division are called up together, unless every name is asked for. */
const fewParticipants = 8;

/** Something to say that is never split between pages, and about how many lines it takes. */
interface Speech {
  lines: number;
  words: VNode;
}

function say(key: string, lines: number, cue: string, words: string, names?: VNode): Speech {
  return {
    lines,
    words: (
      <div key={key} class="speech">
        <p class="speech-cue">{cue}</p>
        <div>
          <p>{words}</p>
          {names}
        </div>
      </div>
    ),
  };
}

function Names({ rows, columns }: { rows: Standing[]; columns?: boolean }) {
  return (
    <ul class={columns ? "speech-crowd" : "speech-winners"}>
      {rows.map(({ player_id, name, school }) => (
        <li key={player_id}>
          <bdi>{name}</bdi> {!columns && school && <span>from {isolated(school)}</span>}
        </li>
      ))}
    </ul>
  );
}

function prizeSpeeches({ place, children }: Award): Speech[] {
  const [first] = children;
  if (!first) return [];
  const name = `${ordinalWord(place).toLowerCase()} place`;
  const tie = first.decided_by ? `${tieWords(first.decided_by).replace("Tie", "A tie was")}. ` : "";
  const words =
    children.length > 1
      ? `${children.length} players share ${name}, with ${points(first.total)} each:`
      : `In ${name}, with ${points(first.total)}:`;
  return inEvenPages(children, winnersAtOnce).map((rows, i) => {
    const cue = `${ordinalWord(place)} place\n${count(rows.length, "ribbon")}`;
    return say(
      `${rows[0]?.player_id}`,
      2 + rows.length * 1.3,
      cue,
      i ? "And also:" : tie + words,
      <Names rows={rows} />,
    );
  });
}

function schoolSpeeches({ place, schools }: SchoolPrize, rule: SchoolRule): Speech[] {
  const [first] = schools;
  if (!first) return [];
  const [name, score] = [`${ordinalWord(place).toLowerCase()} place`, schoolScore(rule, first)];
  const words =
    schools.length > 1 ? `${schools.length} schools share ${name}, each with ${score}:` : `In ${name}, with ${score}:`;
  return inEvenPages(schools, winnersAtOnce).map((some, i) =>
    say(
      `school ${some[0]?.counted[0]}`,
      2 + some.length * 1.3,
      `${ordinalWord(place)} place\n${count(some.length, "award")}`,
      i ? "And also:" : words,
      <ul class="speech-winners">
        {some.map((school) => (
          <li key={school.counted[0]}>
            <bdi>{school.name}</bdi>
          </li>
        ))}
      </ul>,
    ),
  );
}

function participantSpeeches(division: string, rows: Standing[], everyName: boolean): Speech[] {
  if (rows.length > fewParticipants && !everyName) {
    const words = `First, will everyone who played in ${isolated(division)} please stand? Let us hear it for them! Those who are not called up next will get their ribbons afterwards.`;
    const cue = `Taking part\n${count(rows.length, "ribbon")}`;
    return [say(`${rows[0]?.player_id}`, 4, cue, words)];
  }
  return inEvenPages(rows.sort(byName), participantsAtOnce).map((some, i) => {
    const words = i
      ? "And also:"
      : "First, a ribbon for each of these players. Please come up when you hear your name.";
    const names = <Names rows={some} columns />;
    return say(
      `${some[0]?.player_id}`,
      3 + some.length / 3,
      `Taking part\n${count(some.length, "ribbon")}`,
      words,
      names,
    );
  });
}

function paginate(speeches: Speech[]): Speech[][] {
  const pages: Speech[][] = [];
  let left = 0;
  for (const speech of speeches) {
    if (speech.lines > left) {
      pages.push([]);
      left = linesPerPage;
    }
    pages[pages.length - 1]?.push(speech);
    left -= speech.lines;
  }
  return pages;
}

/** Each division begins a page, in the order of the projector's ceremony. */
export function script({ tournament, standings }: Day, { option: everyName }: Choice): VNode[] {
  const divisions = attended(standings).filter(({ rows }) => awards(rows).length > 0);
  const players = attended(standings)
    .flatMap(({ rows }) => rows)
    .filter((row) => row.place !== null || row.guest).length;
  const welcome = `Welcome to the ribbon ceremony of ${isolated(tournament.name)}! Today ${count(players, "child", "children")} played Contig. Let us hear it for all of them.`;
  const farewell =
    "That was our last ribbon. Thank you to our scorekeepers, our volunteers and our families. Well played, everyone!";

  const parts = divisions.map(({ id, name, rows }, i) => ({
    name,
    speeches: [
      say(id, 2, "Division", `${i === 0 ? "We begin with" : "Next, the ribbons for"} ${isolated(name)}.`),
      ...participantSpeeches(name, participants(rows), everyName),
      ...awards(rows).flatMap(prizeSpeeches),
    ],
  }));
  const [prizes, rule] = [schoolPrizes(standings), tournament.school_awards];
  if (prizes.length > 0) {
    const opening = say(
      "schools",
      3,
      "Schools",
      `And now, the school awards. Schools are ranked by ${schoolRuleWords(rule)}.`,
    );
    parts.push({
      name: "School awards",
      speeches: [opening, ...prizes.flatMap((prize) => schoolSpeeches(prize, rule))],
    });
  }
  parts[0]?.speeches.unshift(say("welcome", 3, "Welcome", welcome));
  parts[parts.length - 1]?.speeches.push(say("farewell", 3, "Closing", farewell));
  const pages = parts.flatMap(({ name, speeches }) => paginate(speeches).map((some) => ({ name, speeches: some })));
  return pages.map(({ name, speeches }, i) => (
    <Page key={speeches[0]?.words.key}>
      <Head tournament={tournament} title={`Announcer's script: ${isolated(name)}`}>
        <Provisional final={standings.final} />
      </Head>
      <Fit class="page-prose script">{speeches.map((speech) => speech.words)}</Fit>
      <Foot page={i + 1} of={pages.length}>
        {standings.final ? "Ask beforehand how to say any name that you are unsure of." : standings.note}
      </Foot>
    </Page>
  ));
}
