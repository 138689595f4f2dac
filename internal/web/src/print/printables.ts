import type { VNode } from "preact";
import type { IconName } from "../shared/ui/Icon";
import { boardSheets } from "./BoardSheets";
import { boards } from "./Boards";
import { certificates } from "./Certificates";
import { checkInList } from "./CheckInList";
import { childCards } from "./ChildCards";
import type { Choice, Day, Need } from "./day";
import { instructions } from "./Instructions";
import { nameTags } from "./NameTags";
import { rulePages } from "./Rules";
import { script } from "./Script";
import { seatingList } from "./SeatingList";
import { blankSheets, sheets } from "./Sheets";
import { standingsList } from "./StandingsList";
import { tableCards } from "./TableCards";

export const moments = ["For each table", "For the children and the wall", "For the ceremony"] as const;

export interface Printable {
  /** Its name in a link. */
  what: string;
  title: string;
  about: string;
  icon: IconName;
  moment: (typeof moments)[number];
  needs: Need[];
  /** The parts of a link that narrow it. */
  narrowedBy?: ("round" | "games")[];
  /** Its children can be sorted by school, room or division. */
  sortable?: boolean;
  /** A box to tick, and its name in a link. */
  option?: { name: string; label: string };
  /** What to do when there are no pages. */
  whenEmpty?: string;
  pages(day: Day, choice: Choice): VNode[];
}

const addFirst = "Add the children at the desk, then come back.";
const seatFirst = "Seat the round at the desk, then come back.";
const playFirst = "Play the games and finish the tournament at the desk, then come back.";

export const printables: Printable[] = [
  {
    what: "board-sheets",
    title: "Boards with score sheets",
    about: "One page for every game, with its division and rules.",
    icon: "sheet",
    moment: "For each table",
    needs: ["rounds", "players", "sheets"],
    narrowedBy: ["round", "games"],
    whenEmpty: seatFirst,
    pages: boardSheets,
  },
  {
    what: "boards",
    title: "Boards",
    about: "A fresh board for every game.",
    icon: "equation",
    moment: "For each table",
    needs: ["rounds", "players"],
    narrowedBy: ["round", "games"],
    option: { name: "master", label: "Just one of each board, to photocopy" },
    whenEmpty: seatFirst,
    pages: boards,
  },
  {
    what: "sheets",
    title: "Score sheets",
    about: "One for every game, with its names and its number.",
    icon: "sheet",
    moment: "For each table",
    needs: ["rounds", "players", "sheets"],
    narrowedBy: ["round", "games"],
    option: { name: "boards", label: "With each game's board on the same page" },
    whenEmpty: seatFirst,
    pages: (day, choice) => (choice.option ? boardSheets : sheets)(day, choice),
  },
  {
    what: "blank-sheets",
    title: "Blank score sheets",
    about: "Spares, for a late child or a flat battery.",
    icon: "edit",
    moment: "For each table",
    needs: [],
    pages: blankSheets,
  },
  {
    what: "table-cards",
    title: "Table cards",
    about: "The table's number, and the code that its tablet scans.",
    icon: "tablet",
    moment: "For each table",
    needs: ["sheets", "passes"],
    whenEmpty: seatFirst,
    pages: tableCards,
  },
  {
    what: "rules",
    title: "Rules",
    about: "This tournament's rules, on one page.",
    icon: "info",
    moment: "For each table",
    needs: [],
    pages: rulePages,
  },
  {
    what: "instructions",
    title: "Scorekeeper's instructions",
    about: "All that a volunteer needs, on one page.",
    icon: "check",
    moment: "For each table",
    needs: [],
    pages: instructions,
  },
  {
    what: "check-in",
    title: "Check-in list",
    about: "Every child, with a box to tick at the door.",
    icon: "check",
    moment: "For the children and the wall",
    needs: ["rounds", "players"],
    sortable: true,
    whenEmpty: addFirst,
    pages: checkInList,
  },
  {
    what: "name-tags",
    title: "Name tags",
    about: "Each child's name in large letters, to cut out and wear.",
    icon: "edit",
    moment: "For the children and the wall",
    needs: ["rounds", "players"],
    sortable: true,
    whenEmpty: addFirst,
    pages: nameTags,
  },
  {
    what: "child-cards",
    title: "Children's cards",
    about: "Each child's tables, to cut out and carry.",
    icon: "people",
    moment: "For the children and the wall",
    needs: ["rounds", "players"],
    sortable: true,
    narrowedBy: ["games"],
    whenEmpty: seatFirst,
    pages: childCards,
  },
  {
    what: "seating",
    title: "Seating list",
    about: "Every child's table, by name.",
    icon: "menu",
    moment: "For the children and the wall",
    needs: ["rounds", "players"],
    sortable: true,
    narrowedBy: ["round"],
    whenEmpty: seatFirst,
    pages: seatingList,
  },
  {
    what: "standings",
    title: "Standings",
    about: "Scores, places and ribbons, by division.",
    icon: "flag",
    moment: "For the ceremony",
    needs: ["standings"],
    whenEmpty: addFirst,
    pages: standingsList,
  },
  {
    what: "script",
    title: "Announcer's script",
    about: "What to say, in the projector's order.",
    icon: "sound",
    moment: "For the ceremony",
    needs: ["standings"],
    option: { name: "everyone", label: "Read out the name of every child who has a participant's ribbon" },
    whenEmpty: playFirst,
    pages: script,
  },
  {
    what: "certificates",
    title: "Certificates",
    about: "One for every ribbon and school award, or for every child.",
    icon: "ribbon",
    moment: "For the ceremony",
    needs: ["standings"],
    option: { name: "everyone", label: "Also for the children who played and won no ribbon" },
    whenEmpty: playFirst,
    pages: certificates,
  },
];
