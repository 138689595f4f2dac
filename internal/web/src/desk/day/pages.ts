import type { ComponentType } from "preact";
import type { IconName } from "../../shared/ui/Icon";
import { CheckInStep } from "../checkin/CheckInStep";
import { HistoryPage } from "../history/HistoryPage";
import { PaperPage } from "../paper/PaperPage";
import { PlayStep } from "../play/PlayStep";
import { PrintPage } from "../print/PrintPage";
import { ReadyPage } from "../ready/ReadyPage";
import { RibbonsStep } from "../ribbons/RibbonsStep";
import { RosterStep } from "../roster/RosterStep";
import { SeatingStep } from "../seating/SeatingStep";
import { SettingsPage } from "../settings/SettingsPage";
import { SetUpPage } from "../setup/SetUpPage";
import { SharingPage } from "../sharing/SharingPage";
import { TabletsPage } from "../tablets/TabletsPage";
import { WinnersPage } from "../winners/WinnersPage";
import type { Day } from "./day";

export interface Page {
  /** Its name in the address. */
  id: string;
  label: string;
  View: ComponentType;
}

export interface Step<Subject> extends Page {
  done(subject: Subject): boolean;
  /** What waits for the organizer there, in a few words. */
  waiting?(subject: Subject): string | false;
  /** Pages that belong to the step, and have no link of their own in the header. */
  inner?: Page[];
}

const seated = ({ tournament }: Day) => tournament.rounds_seated > 0;

/** The day, in order. A new step is one more line. */
export const steps: Step<Day>[] = [
  { id: "roster", label: "Roster", View: RosterStep, done: (day) => day.players.length > 0 },
  {
    id: "check-in",
    label: "Check-in",
    View: CheckInStep,
    done: (day) =>
      day.sheets.some(({ status }) => status !== "ready") ||
      (day.players.length > 0 && day.players.every(({ status }) => status !== "registered")),
  },
  { id: "seating", label: "Seating", View: SeatingStep, done: seated },
  {
    id: "play",
    label: "Play",
    View: PlayStep,
    done: (day) =>
      day.tournament.final ||
      (day.tournament.rounds_seated === day.tournament.round_count &&
        day.conflicts.length === 0 &&
        day.sheets.every(({ status }) => status === "complete")),
    waiting: ({ conflicts }) => conflicts.length > 0 && `${conflicts.length} to settle`,
    inner: [{ id: "paper", label: "Paper sheets", View: PaperPage }],
  },
  { id: "ribbons", label: "Ribbons", View: RibbonsStep, done: (day) => day.tournament.final },
];

/** What may be needed at any time of the day. */
export const tools: (Page & { icon: IconName })[] = [
  { id: "set-up", label: "Set-up", icon: "people", View: SetUpPage },
  { id: "tablets", label: "Tablets", icon: "tablet", View: TabletsPage },
  { id: "print", label: "Print", icon: "print", View: PrintPage },
  { id: "ready", label: "Ready?", icon: "check", View: ReadyPage },
  { id: "share", label: "Share", icon: "screen", View: SharingPage },
  { id: "settings", label: "Settings", icon: "edit", View: SettingsPage },
  { id: "history", label: "History", icon: "clock", View: HistoryPage },
  { id: "winners", label: "Send our winners on", icon: "upload", View: WinnersPage },
];

export function findPage(id: string | undefined): Page | undefined {
  return [...steps, ...steps.flatMap((step) => step.inner ?? []), ...tools].find((page) => page.id === id);
}

/** Where a tournament opens: at the first step that is not done, or else the last. */
export function nextStep(day: Day): string {
  if (day.tournament.final) return "ribbons";
  return steps.find((step) => !step.done(day))?.id ?? "ribbons";
}
