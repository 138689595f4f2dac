import { Button } from "../../shared/ui/Button";
import { Paged } from "../../shared/ui/Paged";
import { names } from "../../shared/words";
import { useDay } from "../day/day";

/** Whether each game that was asked about has begun, by its id. */
export type Answers = Record<string, boolean>;

interface Props {
  games: string[];
  answers: Answers;
  onAnswers(answers: Answers): void;
}

/** The server cannot see a game on paper, so someone has to look. */
export function BegunQuestions({ games, answers, onAnswers }: Props) {
  const { sheet } = useDay();
  if (games.length === 0) return null;
  const sheets = games.flatMap((id) => sheet.get(id) ?? []).sort((a, b) => a.round - b.round || a.table - b.table);
  // A table may have played the sheet that this one replaced, which is not what is being asked.
  const replacements = new Set([...sheet.values()].flatMap(({ replaced_by }) => replaced_by ?? []));
  const answer = (ids: string[], begun: boolean) =>
    onAnswers({ ...answers, ...Object.fromEntries(ids.map((id) => [id, begun])) });
  return (
    <>
      {games.length > 2 && (
        <div class="row tight">
          <b>Look at these {games.length} tables.</b>
          <Button size="small" onClick={() => answer(games, true)}>
            All have begun
          </Button>
          <Button size="small" onClick={() => answer(games, false)}>
            None has begun
          </Button>
        </div>
      )}
      <Paged items={sheets} size={10} what="tables">
        {(page) =>
          page.map(({ game_id: id, round, table, number, seats }) => (
            <fieldset key={id} class="begun">
              <legend>
                Has table {table} begun{replacements.has(number) && ` its new sheet, ${number}`}?
              </legend>
              <p>
                Round {round}, sheet {number}: {names(seats)}.
              </p>
              <div class="tabs">
                <Button
                  size="small"
                  icon={answers[id] === true ? "check" : undefined}
                  aria-pressed={answers[id] === true}
                  onClick={() => answer([id], true)}
                >
                  Yes, begun or finished
                </Button>
                <Button
                  size="small"
                  icon={answers[id] === false ? "check" : undefined}
                  aria-pressed={answers[id] === false}
                  onClick={() => answer([id], false)}
                >
                  No, not yet
                </Button>
              </div>
            </fieldset>
          ))
        }
      </Paged>
    </>
  );
}
