import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { ActionButton, Confirm, FormDialog, Opens } from "../../shared/forms/actions";
import { Tabs } from "../../shared/forms/inputs";
import { go, href } from "../../shared/fragment";
import { upTo } from "../../shared/lists";
import { Heading } from "../../shared/page/blocks";
import { TextField } from "../../shared/ui/Field";
import { Icon } from "../../shared/ui/Icon";
import { Notice } from "../../shared/ui/Notice";
import { count, longDate, names } from "../../shared/words";
import { currentRound, useDay } from "../day/day";
import { To } from "../day/links";
import { organizerTyping } from "../paper/PaperPage";
import { useSaving, withTyped } from "../paper/useSaving";
import { Conflicts } from "../play/Conflicts";
import { PrintLink } from "../print/PrintLink";
import { RoundView } from "../seating/RoundView";
import { WaitingChildren } from "../todo/Waiting";
import { Latecomer } from "./Latecomer";
import { PracticeGame } from "./PracticeGame";

/** All of a practice on one page: who plays whom, with boxes for their totals. */
export function PracticeDayPage() {
  const day = useDay();
  const { path, tournament, change } = day;
  const { typed, save } = useSaving(organizerTyping(path.id));
  const sheets = withTyped(day.sheets, typed);
  const done = sheets.filter(({ status }) => status === "complete").length;

  async function oneMore() {
    const number = tournament.rounds_seated + 1;
    if (number > tournament.round_count) await api.patch("/tournaments/{id}", { path, body: { round_count: number } });
    await change(api.post("/tournaments/{id}/rounds", { path, body: { number } }));
  }

  return (
    <>
      <Heading title="Who plays whom" about="Type each game's totals here, or score it turn by turn on a tablet.">
        <Opens icon="plus" dialog={(close) => <Latecomer onClose={close} />}>
          Came late
        </Opens>
        <PrintLink what="sheets">Score sheets</PrintLink>
      </Heading>
      <Conflicts />
      <WaitingChildren />
      {upTo(tournament.rounds_seated).map((round) => (
        <section key={round} class="stack tight">
          <h3 class={tournament.rounds_seated === 1 ? "visually-hidden" : undefined}>Round {round}</h3>
          <ul class="tiles practice-games">
            {sheets
              .filter((sheet) => sheet.round === round)
              .sort((a, b) => a.table - b.table)
              .map((sheet) => (
                <PracticeGame
                  key={sheet.game_id}
                  sheet={sheet}
                  typed={typed.find(({ gameId }) => gameId === sheet.game_id)}
                  onSave={(totals) => save(sheet, totals, {})}
                />
              ))}
          </ul>
          <SittingOut round={round} />
        </section>
      ))}
      <div class="spread">
        <p role="status">
          <b>
            {done} of {count(sheets.length, "game")} finished.
          </b>{" "}
          Each counts in the season table as soon as it is.
        </p>
        <div class="row">
          <ActionButton icon="reroll" work={oneMore}>
            One more round
          </ActionButton>
          <a
            class={done === sheets.length ? "button button-primary" : "button"}
            href={href({ tournament: tournament.season_id, page: "table" })}
          >
            See the season table <Icon name="next" />
          </a>
        </div>
      </div>
      <div class="row tight">
        <To page="paper" class="button button-small">
          Type in whole sheets
        </To>
        <Opens size="small" icon="edit" dialog={(close) => <ChangeDate onClose={close} />}>
          Change the date
        </Opens>
        <Confirm
          size="small"
          icon="trash"
          question="Delete this practice?"
          about={`Its ${count(done, "finished game")} will leave the season table and the journals, for good. The children stay in the season.`}
          submit="Delete for good"
          danger
          work={() => api.delete("/tournaments/{id}", { path }).then(() => go({ tournament: tournament.season_id }))}
        >
          Delete this practice
        </Confirm>
      </div>
    </>
  );
}

function SittingOut({ round: number }: { round: number }) {
  const { path, player, rosterKey } = useDay();
  const round = useLoad([...rosterKey, "round", number], () =>
    api.get("/tournaments/{id}/rounds/{number}", { path: { ...path, number } }),
  );
  return (
    <Loaded load={round} wait="Loading the round…">
      {({ byes }) =>
        byes.length > 0 && (
          <Notice icon="pause">
            <b>Sitting out: {names(byes.flatMap((id) => player.get(id) ?? []))}.</b> The children take turns at this,
            and it does not lower a mean.
          </Notice>
        )
      }
    </Loaded>
  );
}

function ChangeDate({ onClose }: { onClose(): void }) {
  const { path, tournament, change } = useDay();
  const [date, setDate] = useState(tournament.date ?? "");
  const save = () =>
    change(api.patch("/tournaments/{id}", { path, body: { date, name: `Practice on ${longDate(date)}` } }));
  return (
    <FormDialog title="Change the date" submit="Save" work={save} onClose={onClose}>
      <TextField label="Date" type="date" autofocus required value={date} onValue={setDate} />
    </FormDialog>
  );
}

export function PartnersPage() {
  const day = useDay();
  const seated = day.tournament.rounds_seated;
  const [picked, pick] = useState<number>();
  const round = Math.min(picked ?? currentRound(day), seated);
  return (
    <>
      <Heading title="Swap partners" about="Choose two children to swap them." />
      {seated > 1 && (
        <Tabs
          label="Round"
          value={String(round)}
          options={upTo(seated).map((n) => [String(n), `Round ${n}`] as const)}
          onValue={(n) => pick(Number(n))}
        />
      )}
      {round > 0 && <RoundView key={round} number={round} />}
    </>
  );
}
