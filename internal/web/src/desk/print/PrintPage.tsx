import { useState } from "preact/hooks";
import { Tabs } from "../../shared/forms/inputs";
import { upTo } from "../../shared/lists";
import { Heading } from "../../shared/page/blocks";
import { Icon, type IconName } from "../../shared/ui/Icon";
import { useDay } from "../day/day";
import { AddressChanged } from "../tablets/TabletsPage";
import { type Printable, usePrintLink } from "./PrintLink";
import "./print.css";

type Item = readonly [what: Printable, icon: IconName, title: string, about: string];

const ahead: Item[] = [
  ["check-in", "check", "Check-in list", "Every child, with a box to tick at the door."],
  ["name-tags", "people", "Name tags", "By name, school or room, to cut out and wear."],
  ["boards", "menu", "Boards", "Large ones, a page each."],
  ["blank-sheets", "sheet", "Blank score sheets", "Spares, for a late child or a dead tablet."],
  ["table-cards", "tablet", "Table cards", "Each table's number, and its code for a tablet."],
  ["rules", "info", "Rules", "One page, for every table."],
  ["instructions", "edit", "Scorekeeper's instructions", "One page, for every volunteer."],
];
const seated: Item[] = [
  ["board-sheets", "equation", "Boards with score sheets", "Both on one page, for half the paper."],
  ["sheets", "sheet", "Score sheets", "One for every game, with its names and number."],
  ["seating", "people", "Seating list", "By name, to pin up by the door."],
  ["child-cards", "flag", "Children's cards", "Each child's table in every round."],
];
const ceremony: Item[] = [
  ["standings", "menu", "Standings", "Every division, best first."],
  ["script", "sound", "Announcer's script", "Who to call up, and in what order."],
  ["certificates", "ribbon", "Certificates", "With each child's name, ready to sign."],
];

export function PrintPage() {
  const { tournament } = useDay();
  const [round, setRound] = useState("");
  const rounds = upTo(tournament.rounds_seated).map((n) => [String(n), `Round ${n}`] as const);
  return (
    <>
      <Heading title="Print" about="Each opens in a new tab, ready for Letter or A4 paper, in black and white." />
      <AddressChanged />
      <section class="stack">
        <h3 class="card-title">The night before</h3>
        <Printables items={ahead} />
      </section>
      <section class="stack">
        <div class="spread">
          <h3 class="card-title">Once the seating is drawn</h3>
          {rounds.length > 1 && (
            <Tabs label="Rounds" value={round} options={[["", "All rounds"], ...rounds]} onValue={setRound} />
          )}
        </div>
        {rounds.length === 0 && <p class="soft">These will be empty until you draw the seating.</p>}
        <Printables items={seated} round={Number(round)} />
      </section>
      <section class="stack">
        <h3 class="card-title">For the ceremony</h3>
        {!tournament.final && <p class="soft">Places can still change until you finish the tournament.</p>}
        <Printables items={ceremony} />
      </section>
    </>
  );
}

function Printables({ items, round }: { items: Item[]; round?: number }) {
  return (
    <ul class="tiles printables">
      {items.map((item) => (
        <Tile key={item[0]} item={item} round={item[0] === "child-cards" ? undefined : round} />
      ))}
    </ul>
  );
}

function Tile({ item: [what, icon, title, about], round }: { item: Item; round?: number }) {
  return (
    <li>
      <a class="printable" target="_blank" rel="noopener" {...usePrintLink({ what, round })}>
        <span class="printable-picture">
          <Icon name={icon} />
        </span>
        <span>
          <b>{title}</b>
          <span class="soft small">{about}</span>
        </span>
      </a>
    </li>
  );
}
