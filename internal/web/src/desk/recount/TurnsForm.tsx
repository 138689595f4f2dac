import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Api, ApiError } from "../../shared/api/client";
import { allowSound, warn } from "../../shared/chime";
import { Failure, useAction } from "../../shared/data/action";
import { LoadFailure, useLoad } from "../../shared/data/load";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { Loading, Notice } from "../../shared/ui/Notice";
import { SeatMark } from "../../shared/ui/SeatMark";
import { count, isolated, score } from "../../shared/words";
import type { Sheet } from "../day/day";
import { tooEarly } from "../paper/checks";
import { type Draft, editing, entered, inserting, useDraft } from "./draft";
import { Keys } from "./Keys";
import { tidy } from "./notation";
import { Query } from "./Query";
import { miscount, readSheet } from "./reading";
import { TurnsTable } from "./TurnsTable";

/** How the engine's count compares with the children's. */
function comparison(sheet: Sheet, totals: number[]): string {
  if (!sheet.paper) return `The totals are ${score(totals)}.`;
  const changes = sheet.seats.flatMap(({ name }, i) =>
    totals[i] === sheet.totals[i] ? [] : `${isolated(name)} has ${totals[i]}, not ${sheet.totals[i]}.`,
  );
  return changes.length > 0 ? changes.join(" ") : `The totals are ${score(totals)}, as the children counted.`;
}

interface Props {
  client: Api;
  sheet: Sheet;
  onSaved(outcome: string): void;
  onLeave(): void;
}

/** One sheet, a turn to a line. Typing never waits for the network: lines are judged here, once the game's rules have come. */
export function TurnsForm({ client, sheet, onSaved, onLeave }: Props) {
  const path = { id: sheet.game_id };
  const load = useLoad(["game to recount", path.id], () => client.get("/games/{id}", { path }));
  const [draft, store, forget] = useDraft(path.id);
  const saving = useAction();
  const input = useRef<HTMLInputElement>(null);
  const game = load.data;
  const early = tooEarly(sheet);
  const firstSeat = draft.firstSeat ?? game?.first_seat ?? 1;
  const reading = useMemo(() => game && readSheet(game, firstSeat, draft.lines), [game, firstSeat, draft.lines]);
  const done = reading?.turns.length ?? 0;
  const query = draft.editing === undefined ? reading?.query : undefined;
  const over = reading && !reading.query && (!reading.nextSeat || Boolean(draft.stopped));
  const seat =
    draft.editing !== undefined && draft.editing < done ? reading?.judge.turns[draft.editing]?.seat : reading?.nextSeat;
  const totals = reading?.judge.players.map(({ total }) => total) ?? [];
  const miscounts = reading?.judge.turns.filter((turn) => miscount(reading, turn) !== undefined).length ?? 0;

  // A laptop has room for the sheet and its board only without the header.
  const layout = useRef<HTMLDivElement>(null);
  useEffect(() => layout.current?.scrollIntoView({ block: "start" }), []);

  const asking = Boolean(query);
  useLayoutEffect(() => {
    if (asking) return warn();
    input.current?.focus();
    if (draft.editing !== undefined) input.current?.select();
  }, [asking, draft.editing]);

  function change(next: Draft) {
    store({ ...next, version: next.version ?? sheet.version });
    input.current?.focus();
  }

  async function save() {
    const body = {
      turns: reading?.turns ?? [],
      first_seat: firstSeat,
      ended_early: draft.stopped,
      version: draft.version,
    };
    try {
      const scored = await client.put("/games/{id}/sheet", { path, body });
      forget();
      onSaved(comparison(sheet, scored.totals));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale_version")) throw error;
      const now = await client.get("/games/{id}", { path });
      store({ ...draft, version: now.version });
      throw new Error(
        `Someone changed this game while you typed. It now stands at ${score(now.totals)}. Save again to replace that.`,
      );
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    allowSound();
    const at = draft.editing ?? draft.lines.length;
    const blank = draft.text.trim() === "" && draft.editing === undefined;
    if (event.key === "Enter" && blank) over && !event.repeat && void saving.run(save);
    else if (event.key === "Enter") change(entered(draft, sheet.seats.length));
    else if (event.key === "ArrowUp" || (event.key === "Backspace" && blank))
      change({ ...editing(draft, Math.max(0, at - 1)), stopped: false });
    else if (event.key === "ArrowDown") change(editing(draft, at + 1));
    else if (event.key === "Insert" || event.key === "i") change(inserting(draft));
    else if (event.key === "Escape")
      draft.editing === undefined ? onLeave() : change(editing(draft, draft.lines.length));
    else return;
    event.preventDefault();
  }

  const keep = () => change({ ...draft, lines: draft.lines.map((line, i) => (i === done ? `${line}!` : line)) });
  return (
    <div class="recount-layout" ref={layout}>
      <div class="card stack sheet-form">
        <div class="spread">
          <h3>
            Sheet {sheet.number}{" "}
            <span class="soft small">
              Round {sheet.round}, table {sheet.table}
            </span>
          </h3>
          <Button size="small" onClick={onLeave}>
            Another sheet <kbd>Esc</kbd>
          </Button>
        </div>
        {sheet.status !== "ready" && !sheet.paper && (
          <Notice tone="warn">This game already has its turns, at {score(sheet.totals)}. Saving replaces them.</Notice>
        )}
        {Boolean(game?.did_not_play?.length) && (
          <Notice tone="warn">A child of this sheet is marked as “did not play”. Saving turns takes that away.</Notice>
        )}
        {early && <Notice tone="warn">{early}</Notice>}
        {query ? (
          <Query
            key={done}
            query={query}
            typed={draft.lines[done] ?? ""}
            onKeep={keep}
            onRetype={() => change(editing(draft, done))}
          />
        ) : (
          <label class={`sheet-line sheet-seat turn-line seat-${seat ?? 8}`}>
            {seat && <SeatMark seat={seat} />}
            <span>
              {seat && !(over && draft.editing === undefined) ? (
                <bdi>{sheet.seats[seat - 1]?.name}</bdi>
              ) : over ? (
                "That is the whole game"
              ) : (
                "Next turn"
              )}
              <small>
                {draft.editing !== undefined
                  ? "Changing a turn"
                  : over
                    ? "+ if the last turn was challenged"
                    : "Dice and square"}
              </small>
            </span>
            <input
              ref={input}
              class="control"
              autocomplete="off"
              maxLength={40}
              placeholder={draft.lines.length === 0 ? "342 14" : undefined}
              value={draft.text}
              onInput={({ currentTarget }) => {
                const text = tidy(currentTarget.value);
                if (text !== currentTarget.value) currentTarget.value = text;
                change({ ...draft, text });
              }}
              onKeyDown={onKeyDown}
            />
          </label>
        )}
        <LoadFailure load={load} />
        {over && (
          <Notice tone={miscounts > 0 || (sheet.paper && score(totals) !== score(sheet.totals)) ? "warn" : "good"}>
            <div class="spread">
              <p>
                <b>{comparison(sheet, totals)}</b>{" "}
                {miscounts > 0 && `${count(miscounts, "turn was", "turns were")} miscounted.`}
              </p>
              <Button kind="primary" busy={saving.busy} onClick={() => saving.run(save)}>
                Save the sheet <kbd>Enter</kbd>
              </Button>
            </div>
          </Notice>
        )}
        <Failure action={saving} />
        {reading && (
          <TurnsTable
            sheet={sheet}
            reading={reading}
            editing={draft.editing}
            onPick={(line) => change(editing(draft, line))}
          />
        )}
      </div>
      <div class="stack recount-side">
        {game && reading ? (
          <div class="recount-board" style={{ "--across": Math.max(...game.rules.grid.map((row) => row.length)) }}>
            <Board
              grid={game.rules.grid}
              marks={reading.judge.marks}
              names={sheet.seats.map(({ name }) => name)}
              ringed={reading.judge.turns[draft.editing ?? done - 1]?.cell}
            />
          </div>
        ) : (
          <Loading>Fetching the board…</Loading>
        )}
        <Keys steal={game?.rules.steal} trio={sheet.seats.length > 2} />
      </div>
    </div>
  );
}
