import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { useLoad } from "../../shared/data/load";
import { ActionButton, FormDialog } from "../../shared/forms/actions";
import { Radios } from "../../shared/forms/inputs";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { childCount, isolated, moment, names } from "../../shared/words";
import { ConfirmReseat } from "../changes/ReseatDialog";
import { type Day, useDay } from "../day/day";
import { To } from "../day/links";
import { useTicks } from "../day/notes";
import { useOpen } from "./useOpen";
import "./region.css";

type Named = Schema<"Named">;
type Withdrawal = Schema<"Withdrawal">;

/** Schools' substitutes, and schools over their quotas. It is on every page of the desk, since either can come at any time. */
export function SchoolNews() {
  const { path, rosterKey, tournament } = useDay();
  const news = useLoad([...rosterKey, "school news"], () => api.get("/tournaments/{id}/school-news", { path })).data;
  const [heard, allowed] = [useTicks("heard"), useTicks("allowed")];
  const [crowded, setCrowded, close] = useOpen<Named[]>();
  if (!news || tournament.final) return null;

  // Each key changes with what it ticks off, so a tick never hides later news.
  const withdrawals = news.withdrawals
    .map((item) => ({ ...item, key: `${item.child.id}:${Date.parse(item.at)}` }))
    .filter(({ key }) => !heard.has(key));
  const overQuota = news.over_quota
    .map((item) => ({ ...item, key: `${item.quota}:${item.children.map(({ player_id }) => player_id).join()}` }))
    .filter(({ key }) => !allowed.has(key));
  return (
    <>
      {crowded && <TakeOneOff among={crowded} onClose={close} />}
      {overQuota.length > 0 && (
        <Notice tone="warn">
          <Paged items={overQuota} size={3} what="schools over their quotas">
            {(page) => (
              <ul class="lines school-news">
                {page.map(({ key, school, division, quota, children }) => (
                  <li key={key} class="spread">
                    <p class="line-text">
                      <b>{isolated(school)} is over its quota.</b> It has {childCount(children.length)} to play in{" "}
                      {division}, and a quota of {quota}: {names(children)}. You can{" "}
                      <To page="schools">raise its quota</To>.
                    </p>
                    <div class="row tight">
                      <Button size="small" kind="sunny" onClick={() => setCrowded(children)}>
                        Take one off
                      </Button>
                      <ActionButton size="small" work={() => allowed.set(key, true)}>
                        Let them all play
                      </ActionButton>
                    </div>
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </Notice>
      )}
      {news.still_seated.length > 0 && (
        <Notice tone="warn">
          <b>Not coming, but still seated: {names(news.still_seated)}.</b> <To page="day">Hand on the seats</To>.
        </Notice>
      )}
      {withdrawals.length > 0 && (
        <Notice icon="swap">
          <Paged items={withdrawals} size={3} what="substitutes">
            {(page) => (
              <ul class="lines school-news">
                {page.map((item) => (
                  <WithdrawalLine key={item.key} item={item} onHeard={() => heard.set(item.key, true)} />
                ))}
              </ul>
            )}
          </Paged>
        </Notice>
      )}
    </>
  );
}

/** Goes through the roster, since the child too many may be one whom no school's results list. */
function TakeOneOff({ among, onClose }: { among: Named[]; onClose(): void }) {
  const { reseat } = useDay();
  const [id, setId] = useState("");
  const work = () => reseat((query) => api.patch("/players/{id}", { path: { id }, query, body: { status: "absent" } }));
  return (
    <FormDialog title="Take one off" submit="Mark as absent" disabled={!id} work={work} onClose={onClose}>
      <Radios
        label="Who does not play?"
        options={among.map(({ player_id, name }) => [player_id, name] as const)}
        value={id}
        onValue={setId}
      />
      <p>The child keeps any scores, and nobody comes in.</p>
    </FormDialog>
  );
}

/** The game that still has the child's name, since its round had started and a school cannot see the room. */
function gameLeftAlone({ sheets }: Day, { player_id }: Withdrawal) {
  const games = sheets.filter(({ seats }) => player_id && seats.some((seat) => seat.player_id === player_id));
  return games.filter(({ status }) => status === "ready").sort((a, b) => b.round - a.round)[0];
}

function WithdrawalLine({ item, onHeard }: { item: Withdrawal; onHeard(): unknown }) {
  const day = useDay();
  const { child, substitute } = item;
  const game = gameLeftAlone(day, item);
  const waits = day.todo.waiting.find((one) => one.player_id === substitute?.player_id && one.round === game?.round);
  return (
    <li class="spread">
      <p class="line-text">
        <b>
          {isolated(child.school)} says that {isolated(child.name)} cannot come
          {substitute ? `, and sends ${isolated(substitute.name)} instead.` : "."}
        </b>{" "}
        {child.division}, {moment(item.at)}.{" "}
        {game && `Round ${game.round} had started, so table ${game.table} was left as it is.`}
      </p>
      <div class="row tight">
        {game && substitute && waits && (
          <ConfirmReseat
            size="small"
            kind="sunny"
            question={`Seat ${isolated(substitute.name)} at table ${game.table}?`}
            about={`Go ahead only if you have seen that the game at table ${game.table} has not begun.`}
            submit="It has not begun"
            send={(query) =>
              api.post("/tournaments/{id}/rounds/{number}/seat-waiting", {
                path: { ...day.path, number: game.round },
                query: { ...query, not_begun: [game.game_id, ...(query.not_begun ?? [])] },
                body: { player_ids: [waits.player_id] },
              })
            }
          >
            Seat {isolated(substitute.name)} there
          </ConfirmReseat>
        )}
        <ActionButton size="small" aria-label={`Got it: ${child.name}`} work={onHeard}>
          Got it
        </ActionButton>
      </div>
    </li>
  );
}
