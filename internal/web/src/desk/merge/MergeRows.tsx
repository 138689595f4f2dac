import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { FormDialog } from "../../shared/forms/actions";
import { Radios } from "../../shared/forms/inputs";
import { Notice } from "../../shared/ui/Notice";
import { count, dotted, isolated, levelOf, names, points } from "../../shared/words";
import { disturbs } from "../changes/reseating";
import { type Player, useDay } from "../day/day";
import { statusName } from "../roster/status";
import { Compare } from "./Compare";

type Merged = Schema<"MergedPlayer">;

interface Props {
  pair: [Player, Player];
  onDone(words: string): void;
  onClose(): void;
}

/** Merges two rows of the roster. What it promises comes from a dry run of the very request that it sends. */
export function MergeRows({ pair, onDone, onClose }: Props) {
  const { tournament, latest, reseat } = useDay();
  const [keptId, setKeptId] = useState(pair[0].id);
  const [chosen, setChosen] = useState<Record<number, string>>({});
  const [kept, double] = keptId === pair[0].id ? pair : [pair[1], pair[0]];
  const counts = Object.entries(chosen).map(([round, player_id]) => ({ round: Number(round), player_id }));
  const request = { path: { id: double.id }, body: { into: kept.id, counts } };
  // The merge itself changes the day, and must not be rehearsed again while the dialog closes.
  const [opened] = useState(latest?.id);
  const outcome = useLoad(
    ["merging", opened, request],
    () => api.post("/players/{id}/merge", { ...request, query: { dry_run: true, under_way: true } }),
    { keepLast: true },
  );

  async function merge() {
    await reseat((query) => api.post("/players/{id}/merge", { ...request, query }));
    onDone(`${isolated(kept.name)} is now one child. You can take this back under “Merged children”.`);
  }
  return (
    <FormDialog
      title="Are these one child?"
      submit="Merge them"
      wide
      disabled={!outcome.fresh || !outcome.data}
      work={merge}
      onClose={onClose}
    >
      <Compare sides={pair} kept={keptId} onKept={setKeptId} />
      <Loaded load={outcome} wait="Working out what would happen…">
        {(merged) =>
          tournament.final ? (
            <Notice icon="lock">
              The tournament is finished, so both rows stay in its results and no ribbon moves. They become one child in
              reports, seasons and copies{merged.hidden && ", and both are hidden from the public page"}. To put their
              scores together here, reopen the tournament first.
            </Notice>
          ) : (
            <Outcome merged={merged} onCounts={(round, id) => setChosen({ ...chosen, [round]: id })} />
          )
        }
      </Loaded>
      <p class="soft small">You can take a merge back later, under “Merged children”.</p>
    </FormDialog>
  );
}

function placeInWords({ table, points: scored, partners }: Schema<"MergedPlace">): string {
  if (table === null) return "The bye";
  const against = partners.length > 0 ? names(partners) : "a stand-in";
  return `Table ${table} with ${against}, ${scored === null ? "no score yet" : points(scored)}`;
}

function Outcome({ merged, onCounts }: { merged: Merged; onCounts(round: number, playerId: string): void }) {
  return (
    <>
      <Notice icon="people">
        <b>One child remains:</b>{" "}
        {dotted(
          merged.name,
          levelOf(merged),
          merged.division !== levelOf(merged) && merged.division,
          merged.school,
          statusName(merged.status),
          merged.hidden && "Hidden",
          merged.extra_seconds > 0 && count(merged.extra_seconds, "extra second"),
        )}
      </Notice>
      {merged.rounds.map(({ round, counts, dropped }) =>
        dropped ? (
          <div key={round}>
            <Radios
              label={`Both have a place in round ${round}. Which one counts?`}
              value={counts.player_id}
              options={[counts, dropped]
                .sort((a, b) => (a.table ?? 0) - (b.table ?? 0) || a.player_id.localeCompare(b.player_id))
                .map((place) => [place.player_id, placeInWords(place)])}
              onValue={(id) => onCounts(round, id)}
            />
            <p class="soft small">
              The other no longer counts for this child. A partner there keeps their points, as against a stand-in.
            </p>
          </div>
        ) : (
          <p key={round}>
            <b>Round {round} counts:</b> {placeInWords(counts)}.
          </p>
        ),
      )}
      {disturbs(merged) && (
        <p>In the rounds to come, the child has one seat. You will see who would move before anything changes.</p>
      )}
    </>
  );
}
