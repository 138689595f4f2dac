// What a sign-up list means for the children who are on the roster already.

import type { Schema } from "../../shared/api/types";
import { toggled } from "../../shared/forms/inputs";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Check } from "../../shared/ui/Field";
import { Name } from "../../shared/ui/Name";
import { Paged } from "../../shared/ui/Paged";
import { childCount, count, dotted, isolated, levelOf, number } from "../../shared/words";

type Listed = Schema<"PreviewChild">;
type Matched = Listed & { match: Schema<"RowMatch"> };
type Answer = "same" | "another";

/** The organizer's answers, by the id of the child on the roster. */
export interface Answers {
  each: Record<string, Answer>;
  /** For every likely match that has no answer of its own, so that a long list needs no long request. */
  rest?: Answer;
  notComing: string[];
}

export const noAnswers: Answers = { each: {}, notComing: [] };

export function answersQuery({ each, rest, notComing }: Answers) {
  const answered = (answer: Answer) => Object.keys(each).filter((id) => each[id] === answer);
  const unlessEmpty = (ids: string[]) => (ids.length > 0 ? ids : undefined);
  return {
    same: unlessEmpty(answered("same")),
    another: unlessEmpty(answered("another")),
    likely: rest,
    not_coming: unlessEmpty(notComing),
  };
}

interface Props {
  preview: Schema<"RosterPreview">;
  answers: Answers;
  onAnswers(answers: Answers): void;
}

export function Matches({ preview, ...props }: Props) {
  const matched = preview.children.filter((child): child is Matched => child.match !== undefined);
  const likely = matched.filter(({ match }) => match.likely);
  const corrected = matched.filter(({ match }) => !match.likely && match.corrections.length > 0);
  return (
    <>
      {likely.length > 0 && <Likely likely={likely} {...props} />}
      {corrected.length > 0 && (
        <Card
          title={count(corrected.length, "correction")}
          icon="check"
          about="The student id says who each child is. They keep their settings and scores."
        >
          <Paged items={corrected} size={10} what="corrections">
            {(page) => (
              <ul class="lines">
                {page.map((child) => (
                  <li key={child.match.player_id}>
                    <Comparison child={child} />
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </Card>
      )}
      {preview.no_longer_listed.length > 0 && <Unlisted unlisted={preview.no_longer_listed} {...props} />}
    </>
  );
}

function Comparison({ child }: { child: Matched }) {
  const line = (where: string, one: Listed | Schema<"RowMatch">) => (
    <p>
      <span class="soft match-where">{where}</span> <Name of={one} /> {dotted(levelOf(one), one.school)}
    </p>
  );
  return (
    <div>
      {line("On the roster", child.match)}
      {line(`In row ${child.row}`, child)}
    </div>
  );
}

function Likely({ likely, answers, onAnswers }: Omit<Props, "preview"> & { likely: Matched[] }) {
  const answerFor = (child: Matched) =>
    answers.each[child.match.player_id] ?? answers.rest ?? (child.known ? "same" : undefined);
  const open = likely.filter((child) => !answerFor(child)).length;
  const all = open === 2 ? "Both" : `All ${number(open)}`;
  const button = (child: Matched, answer: Answer, words: string) => (
    <Button
      size="small"
      aria-pressed={answerFor(child) === answer}
      onClick={() => onAnswers({ ...answers, each: { ...answers.each, [child.match.player_id]: answer } })}
    >
      {words}
    </Button>
  );
  return (
    <Card
      class={open > 0 ? "card-attention" : undefined}
      icon="people"
      title="The same child, or another?"
      about="The same child is corrected, and keeps their settings and scores. With no answer, the row adds another child."
    >
      <Paged items={likely} size={10} what="likely matches">
        {(page) => (
          <ul class="lines">
            {page.map((child) => (
              <li key={child.match.player_id} class="spread">
                <Comparison child={child} />
                <fieldset class="tabs" aria-label={`${child.name}, in row ${child.row}`}>
                  {button(child, "same", "Same child")}
                  {button(child, "another", "Another child")}
                </fieldset>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {open > 1 && (
        <div class="row">
          <Button kind="sunny" onClick={() => onAnswers({ ...answers, rest: "same" })}>
            {all} are corrections
          </Button>
          <Button onClick={() => onAnswers({ ...answers, rest: "another" })}>{all} are new</Button>
        </div>
      )}
    </Card>
  );
}

function Unlisted({ unlisted, answers, onAnswers }: Omit<Props, "preview"> & { unlisted: Schema<"ChildOnRoster">[] }) {
  return (
    <Card
      title={`${childCount(unlisted.length)} no longer listed`}
      icon="pass"
      about="They stay on the roster as they are. Tick any who is not coming, to mark them absent."
    >
      <Paged items={unlisted} size={10} what="children no longer listed">
        {(page) =>
          page.map((child) => (
            <Check
              key={child.player_id}
              label={`${isolated(child.name)} is not coming`}
              hint={dotted(levelOf(child), child.school)}
              checked={answers.notComing.includes(child.player_id)}
              onChecked={(out) =>
                onAnswers({ ...answers, notComing: toggled(answers.notComing, child.player_id, out) })
              }
            />
          ))
        }
      </Paged>
    </Card>
  );
}
