import { useState } from "preact/hooks";
import { submitting } from "../../shared/forms/actions";
import { tabStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Badge, Notice } from "../../shared/ui/Notice";
import { SeatMark } from "../../shared/ui/SeatMark";
import { score } from "../../shared/words";
import { type Sheet, useDay } from "../day/day";
import { unusual } from "../paper/checks";
import { isUnsent, type Typed } from "../paper/useSaving";
import { TableKind } from "../tablets/contact";

interface Props {
  sheet: Sheet;
  /** The totals that this browser last sent for the game. */
  typed?: Typed;
  onSave(totals: number[]): void;
}

/** One table at a practice. Its boxes show the game's totals until someone types others. */
export function PracticeGame({ sheet, typed, onSave }: Props) {
  const { tournament, player, openGame } = useDay();
  const [draft, setDraft] = useStored<string[] | undefined>(tabStore, `contig.desk.totals.${sheet.game_id}`, undefined);
  const [doubt, setDoubt] = useState<string>();
  const { status, totals } = sheet.live ?? sheet;
  const boxes = draft ?? totals.map((total) => (status === "ready" ? "" : String(total)));

  function save() {
    const numbers = boxes.map(Number);
    const division = sheet.seats.map(({ player_id }) => player.get(player_id ?? "")?.division_id).find(Boolean);
    const { rules } = tournament.divisions.find(({ id }) => id === division) ?? tournament;
    const doubts = [
      status !== "ready" && `This replaces ${score(totals)}${sheet.paper ? "" : ", from a tablet"}.`,
      unusual(numbers, rules),
      numbers.includes(0) && "A 0 lowers a mean. For a child who did not play, use Type in whole sheets.",
    ].filter(Boolean);
    if (doubts.length > 0 && !doubt) return setDoubt(doubts.join(" "));
    onSave(numbers);
    setDraft(undefined);
    setDoubt(undefined);
  }

  function type(seat: number, total: string) {
    setDraft(boxes.map((box, i) => (i === seat ? total : box)));
    setDoubt(undefined);
  }

  return (
    <li>
      <form class="card stack tight practice-game" onSubmit={submitting(() => draft && save())}>
        <div class="spread">
          <b>Table {sheet.table}</b>
          {typed && isUnsent(typed) ? (
            <Badge tone="warn">Saving…</Badge>
          ) : status === "complete" && !draft ? (
            <Badge tone="good" icon="check">
              Finished
            </Badge>
          ) : status === "playing" ? (
            <Badge icon="play">Playing</Badge>
          ) : (
            <TableKind table={sheet.table} />
          )}
        </div>
        {sheet.seats.map(({ name, player_id }, i) => (
          <label key={player_id ?? "stand-in"} class="practice-seat">
            <span aria-hidden="true">
              <SeatMark seat={i + 1} />
            </span>
            <bdi>{name}</bdi>
            <input
              class="control"
              type="number"
              inputMode="numeric"
              min={0}
              required
              aria-label={`Total for ${name}${tournament.rounds_seated > 1 ? ` in round ${sheet.round}` : ""}`}
              value={boxes[i]}
              onInput={(event) => type(i, event.currentTarget.value)}
            />
          </label>
        ))}
        {draft && doubt && <Notice tone="warn">{doubt}</Notice>}
        {draft ? (
          <div class="row tight">
            <Button type="submit" kind="primary" size="small">
              {doubt ? "Save anyway" : "Save the totals"}
            </Button>
            <Button size="small" kind="quiet" onClick={() => setDraft(undefined)}>
              Cancel
            </Button>
          </div>
        ) : (
          status !== "ready" && (
            <div class="row">
              <Button size="small" kind="quiet" onClick={() => openGame(sheet.game_id)}>
                Open the game
              </Button>
            </div>
          )
        )}
      </form>
    </li>
  );
}
