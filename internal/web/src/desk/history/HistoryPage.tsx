import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded } from "../../shared/data/load";
import { usePages } from "../../shared/data/usePages";
import { ActionButton } from "../../shared/forms/actions";
import { Heading } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { actorName, capitalized, moment, names } from "../../shared/words";
import { useDay } from "../day/day";
import { statusName } from "../roster/status";
import { fieldWords, spoken, valueWords } from "../settings/words";

type Line = Schema<"AuditLine">;

/** An action that is not here is shown by its own name. */
const actions: Record<string, string> = {
  archive_imported: "Opened from an archive",
  challenge_corrected: "Challenge corrected",
  challenge_removed: "Challenge taken away",
  check_in_taken_back: "Check-in taken back",
  conflict_resolved: "Two versions settled",
  game_ended: "Game ended early",
  merge_taken_back: "Merge taken back",
  organizer_added: "Shared with an organizer",
  organizer_removed: "Organizer taken off",
  pass_changed: "Scoring changed",
  pass_created: "Code made",
  pass_recovered: "Code brought back by its tablet, after a restore",
  pass_revoked: "Code ended",
  player_added: "Child added",
  player_changed: "Child changed",
  player_erased: "Child erased",
  player_removed: "Child removed",
  player_substituted: "Substitute put in",
  players_checked_in: "Checked in",
  players_imported: "List added",
  players_marked_absent: "Marked absent",
  players_merged: "Two rows merged into one child",
  players_swapped: "Children swapped",
  playoff_deleted: "Play-off taken back",
  playoff_recorded: "Play-off recorded",
  public_link_created: "Public page switched on",
  public_link_revoked: "Public page switched off",
  sheet_entered: "Paper sheet typed in turn by turn",
  result_cleared: "Paper totals taken away",
  result_entered: "Paper totals typed in",
  round_seated: "Round drawn",
  round_start_undone: "Start taken back",
  substitute_named: "A school said that a child cannot come",
  tournament_changed: "Settings changed",
  tournament_copied: "Copied from another tournament",
  turn_inserted: "Turn inserted",
  turn_removed: "Turn removed",
  waiting_seated: "Waiting children seated",
};

function useChangeWords(): (change: Schema<"Change">) => string {
  const { divisions } = useDay().tournament;
  return ({ field, from, to }) => {
    if (field === "account" || field === "tournament") return "";
    const values = [from, to].flatMap((value) => {
      if (!value) return [];
      if (field === "division_id") return divisions.find(({ id }) => id === value)?.name ?? "another";
      if (field === "status") return statusName(value).toLowerCase();
      const list = value.match(/^\[(.*)\]$/)?.[1]?.replaceAll(" ", field === "totals" ? "–" : ", ");
      return valueWords(list === undefined ? value : list || "none");
    });
    return `${fieldWords(field)}${values.length > 0 ? `: ${values.join(" → ")}` : ""}`;
  };
}

export function HistoryPage() {
  const { path } = useDay();
  const audit = usePages(["audit", path.id], (cursor) =>
    api.get("/tournaments/{id}/audit", { path, query: { cursor, limit: 50 } }),
  );
  return (
    <>
      <Heading title="History" about="Who changed what, newest first. Ordinary turns are on each game's score sheet." />
      <Loaded load={audit} wait="Loading the history…">
        {({ items }) => (
          <div class="card stack">
            <ol class="lines">
              {[...items.entries()].map(([place, line]) => (
                <HistoryLine key={place} line={line} />
              ))}
            </ol>
            {audit.more && <ActionButton work={audit.more}>Show earlier changes</ActionButton>}
          </div>
        )}
      </Loaded>
    </>
  );
}

function HistoryLine({ line: { action, actor, at, changes, players, round, game_id: game } }: { line: Line }) {
  const { openGame } = useDay();
  const inWords = useChangeWords();
  const details = [round && `round ${round}`, names(players), ...changes.map(inWords)].filter(Boolean);
  return (
    <li class="spread tight">
      <p>
        <b>{actions[action] ?? capitalized(spoken(action))}</b>
        {details.length > 0 && `: ${details.join(" · ")}`}
      </p>
      {game && (
        <Button kind="quiet" size="small" onClick={() => openGame(game)}>
          Score sheet
        </Button>
      )}
      <span class="soft small">
        {actorName(actor)} · {moment(at)}
      </span>
    </li>
  );
}
