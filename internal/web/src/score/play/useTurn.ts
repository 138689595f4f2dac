import { useState } from "preact/hooks";
import type { Game } from "../../shared/api/types";
import { allowSound } from "../../shared/chime";
import type { Judged } from "../../shared/game/judge";
import type { ChallengeInput, EntryContent, Mend, TurnInput } from "../../shared/outbox/entry";
import { namer } from "../names";
import type { Tablet } from "../state/tablet";
import {
  type Draft,
  elapsed,
  isPast,
  noDraft,
  running,
  type Square,
  stopped,
  takenBack,
  useCountdown,
  useDraft,
} from "./draft";
import { couldBeMisTap, viewOf } from "./view";
import { type News, paperChanges, totalChanges, turnNews } from "./words";

export type Table = ReturnType<typeof useTurn>;

/** What each tap at the table does. */
export function useTurn(tablet: Tablet, game: Game) {
  const { place, roomClock, sound, session } = tablet.saved;
  const look = () => tablet.view(game.id);
  const sheet = tablet.sheet(game.id);
  const view = viewOf(game, sheet, tablet.revealed(game.id));
  const name = namer(game.seats);
  const rolledToStart = sheet.turns.length === 0 && session?.pass.first_turn === "roll" ? place?.firstSeat : undefined;
  const seat = rolledToStart ?? view.next?.seat;

  const [draft, setDraft] = useDraft(game.id, sheet);
  const extra = game.seats[(seat ?? 0) - 1]?.extra_seconds ?? 0;
  const limit = roomClock || game.rules.seconds === null ? undefined : game.rules.seconds + extra;
  const countdown = useCountdown(draft, limit, sound);
  const rolled = draft.dice.length === 3;

  /** Each of these holds only while the game stands at the head that it names. */
  const [finishingAt, setFinishingAt] = useState<string>();
  const [said, setSaid] = useState<{ head: string; news: News }>();
  const [earlyTaps, setEarlyTaps] = useState(0);

  const enter = (content: EntryContent) => tablet.enter(game.id, content);
  const say = (news: News) => setSaid({ head: tablet.sheet(game.id).head, news });
  const reveal = () => {
    if (!view.canChallenge) return;
    setSaid(undefined);
    tablet.reveal(game.id);
  };
  /** The last verdict is about to count against a child, so the taps behind it are checked first. */
  const needsCheck = Boolean(view.open) && couldBeMisTap(view.last) && !view.last?.marked;

  function play(move: TurnInput, from: Draft = draft): void {
    setEarlyTaps(0);
    const time = { elapsed_ms: roomClock ? undefined : elapsed(from), clock: from.inTime ? "in_time" : undefined };
    if (rolledToStart) enter({ kind: "start", body: { first_seat: rolledToStart } });
    enter({ kind: "turn", body: { dice: from.dice, ...time, ...move } });
    setDraft(noDraft);
  }

  const mark = (at: Square | undefined, from: Draft) =>
    play({ ...at, wrong: from.wrong || undefined, equation: from.equation }, from);

  /** Changes an earlier turn, and says what that did to the totals, which may be nothing. */
  function mend(change: Mend, headline: string): void {
    const before = look();
    enter(change);
    setDraft(draft, tablet.sheet(game.id)); // which stays, even if the turn before it has gone
    // Taking away the last turn's challenge must not open it to another: its verdict has been shown.
    if (change.kind === "challenge_removal" && !before.canChallenge) tablet.reveal(game.id);
    const after = look();
    const detail = totalChanges(before.totals, after.totals, name);
    say({ tone: "info", icon: "edit", headline, detail, paper: paperChanges(before.marks, after.marks) });
  }

  function correct(turn: Judged, body: TurnInput): void {
    const change: Mend = { kind: "correction", turn: turn.number, body };
    const before = look();
    if (turn.id !== before.last?.id) {
      const stillCalled = turn.reason === "called" && turn.challenge?.wrong && !body.equation && !body.pass;
      mend(change, stillCalled ? "Saved, but its challenge still says wrong" : `${name(turn.seat)}'s turn is fixed`);
      return;
    }
    enter(change);
    const after = look();
    const news = turnNews(after, name);
    if (news) say(after.open ? news : { ...news, paper: paperChanges(before.marks, after.marks) ?? news.paper });
  }

  return {
    game,
    sheet,
    view,
    name,
    seat,
    draft,
    rolled,
    countdown,
    earlyTaps,
    correct,
    mend,
    news: said?.head === sheet.head ? said.news : turnNews(view, name),
    /** The scorekeeper must say whether the last turn was tapped right. The next clock waits for that. */
    checking: needsCheck && (draft.dice.length > 0 || finishingAt === sheet.head),
    /** The clock has run out, and the scorekeeper has not yet made the call. */
    overtime: rolled && Boolean(countdown?.expired) && !draft.inTime,
    roomTimed: roomClock && game.rules.seconds !== null,

    tapDie(face: number): void {
      allowSound();
      setEarlyTaps(0);
      if (needsCheck) {
        setDraft({ ...draft, dice: [face] });
        return;
      }
      reveal();
      const dice = rolled ? [face] : [...draft.dice, face];
      setDraft(draft.elapsedMs === undefined ? running({ ...draft, dice }) : { ...draft, dice, equation: undefined });
    },

    removeDie(place: number): void {
      const dice = draft.dice.filter((_, i) => i !== place);
      // With the tray empty the first die was a slip, and so was the start of the clock.
      setDraft(dice.length > 0 ? { ...draft, dice, equation: undefined, late: undefined } : noDraft);
    },

    tapSquare(square: number, cell: number[]): void {
      if (!rolled) setEarlyTaps(earlyTaps + 1);
      else if (limit !== undefined && isPast(draft, limit) && !draft.inTime)
        setDraft({ ...stopped(draft), late: { square, cell } });
      else mark({ square, cell }, draft);
    },

    markedInTime(): void {
      const called = { ...stopped(draft), inTime: true };
      if (draft.late) mark(draft.late, called);
      else setDraft(called);
    },

    timeIsUp: () => play({ ...draft.late, clock: "expired" }),
    pass: () => play({ pass: true }),
    wrongWithNoSquare: () => play({ wrong: true }),
    reroll: () => setDraft(noDraft),
    pause: () => setDraft(stopped(draft)),
    resume: () => setDraft(running(draft)),
    toggleWrong: () =>
      setDraft(
        draft.wrong ? { ...(draft.undone ? draft : running(draft)), wrong: false } : { ...stopped(draft), wrong: true },
      ),
    setEquation: (equation: string | undefined) => setDraft({ ...draft, equation }),
    challenge: (body: ChallengeInput) => enter({ kind: "challenge", body }),

    /** Ends the time to challenge the last turn of the game. */
    finish(): void {
      if (needsCheck) setFinishingAt(sheet.head);
      else reveal();
    },

    /** The scorekeeper has vouched for the last turn, or fixed it. */
    checked(): void {
      reveal();
      if (draft.dice.length > 0) setDraft(running(draft));
    },

    /** Before the first turn, it goes back to the names, where the wrong child may have been tapped to start. */
    undo(): void {
      const { last } = view;
      if (!last) {
        if (place) tablet.save({ place: { table: place.table, round: place.round } });
        return;
      }
      enter({ kind: "undo", body: {} });
      const after = look();
      if (after.last?.id === last.id) {
        say({
          tone: "info",
          icon: "undo",
          headline: game.ended_early ? "The game goes on" : "The challenge is taken back",
          paper: paperChanges(view.marks, after.marks),
        });
        return;
      }
      setDraft(takenBack(last), tablet.sheet(game.id));
      const paper =
        last.square === undefined || after.marks.length === view.marks.length
          ? undefined
          : `If ${last.square} was not the square, take its mark off the paper board.`;
      say({
        tone: "info",
        icon: "undo",
        headline: `${name(last.seat)}'s turn is taken back`,
        detail: paper ? undefined : "Its dice and time are kept.",
        paper,
      });
    },
  };
}
