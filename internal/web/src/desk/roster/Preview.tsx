import { explain } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { ActionButton } from "../../shared/forms/actions";
import { Select } from "../../shared/forms/inputs";
import { Card, Heading } from "../../shared/page/blocks";
import { tabStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Badge, Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { childCount, count, levelOf, number } from "../../shared/words";
import { useDay } from "../day/day";
import { type Row, toCsv, withCell, withChoice, withTitle } from "./cells";
import { type Answers, answersQuery, Matches, noAnswers } from "./Matches";
import { Columns, Problems } from "./Mending";
import { listKey } from "./pendingList";
import { Question } from "./Question";

interface Draft {
  choices: Record<string, number>;
  /** Left out until a cell is changed or a worksheet is chosen. The file itself is sent until then. */
  rows?: Row[];
  worksheet?: string;
  answers: Answers;
}

export function Preview({ file, onBack, onDone }: { file: Blob; onBack(): void; onDone(report: string): void }) {
  const { path, reseat } = useDay();
  const [draft, setDraft] = useStored<Draft>(tabStore, listKey(path.id, "draft"), { choices: {}, answers: noAnswers });
  const [worksheets, setWorksheets] = useStored<Schema<"Worksheet">[]>(tabStore, listKey(path.id, "worksheets"), []);
  const request = () => ({
    path,
    query: {
      columns: Object.entries(draft.choices).map(([field, column]) => `${field}:${column}`),
      ...answersQuery(draft.answers),
    },
    body: draft.rows ? toCsv(draft.rows) : file,
  });
  const preview = useLoad(
    ["roster preview", path.id, draft],
    async () => {
      const reply = await api.post("/tournaments/{id}/players/preview", request());
      if (!draft.rows) setWorksheets(reply.worksheets);
      return reply;
    },
    { keepLast: true },
  );

  const read = worksheets.find((worksheet) => worksheet.read);
  const rows = draft.rows ?? read?.rows;
  const checking = !preview.fresh;
  const fresh = preview.data?.children.filter((child) => !child.known).length ?? 0;
  const updates = preview.data?.children.filter((child) => child.updated).length ?? 0;
  const leaving =
    preview.data?.no_longer_listed.filter(({ player_id }) => draft.answers.notComing.includes(player_id)).length ?? 0;
  const changes = fresh + updates + leaving;
  const asked = preview.data?.columns.find((column) => column.could_be);
  const ready = !checking && !preview.error && !asked && preview.data?.problems.length === 0 && changes > 0;
  const action =
    fresh > 0
      ? `Add ${childCount(fresh)}${changes > fresh ? ` and update ${number(changes - fresh)}` : ""}`
      : `Update ${childCount(changes)}`;

  const undecided = ({ match, known }: Schema<"PreviewChild">) =>
    match?.likely && !known && !draft.answers.rest && !draft.answers.each[match.player_id];

  function chooseWorksheet(name: string) {
    const chosen = worksheets.find((worksheet) => worksheet.name === name);
    setDraft({
      choices: {},
      answers: noAnswers,
      ...(chosen && { worksheet: name, rows: read ? chosen.rows : withTitle(chosen) }),
    });
  }

  async function add() {
    const list = request();
    const { added, unchanged, updated, corrected } = await reseat((query) =>
      api.post("/tournaments/{id}/players/import", { ...list, query: { ...list.query, ...query } }),
    );
    const also = (children: number, words: string) => (children > 0 ? ` ${childCount(children)} ${words}.` : "");
    onDone(
      `${childCount(added)} added.${also(unchanged, "already on the roster")}${also(corrected, "corrected")}${also(updated - corrected, "now hidden, or given extra seconds or a student id")}${also(leaving, "marked absent")}`,
    );
  }

  return (
    <>
      <Heading title="Check the list" about="Nobody has been added yet.">
        <Button icon="back" onClick={onBack}>
          Start again
        </Button>
        <ActionButton kind="primary" icon="check" disabled={!ready} work={add}>
          {ready ? action : checking ? "Checking…" : "Add the children"}
        </ActionButton>
      </Heading>
      <Loaded load={preview} wait="Reading the list…">
        {({ problems, warnings, columns, children }) => (
          <>
            {preview.error !== undefined && <Notice tone="bad">{explain(preview.error)}</Notice>}
            {worksheets.length > 1 && (
              <Select
                label="Worksheet"
                hint={read ? undefined : "To mend a row here, choose its worksheet, and add the worksheets one by one."}
                value={draft.worksheet ?? read?.name ?? ""}
                options={[
                  ...(read ? [] : [["", "All that hold children"] as const]),
                  ...worksheets.map(({ name }) => [name, name] as const),
                ]}
                onValue={chooseWorksheet}
              />
            )}
            {asked ? (
              <Question
                column={asked}
                rows={rows ?? []}
                onAnswer={(field) => setDraft({ ...draft, choices: { ...draft.choices, [field]: asked.number } })}
              />
            ) : problems.length > 0 ? (
              <Problems
                problems={problems}
                columns={columns}
                rows={rows}
                onMend={(row, cells) => {
                  let mended = rows ?? [];
                  for (const [column, text] of cells) mended = withCell(mended, row, column, text);
                  setDraft({ ...draft, rows: mended });
                }}
                onLeaveOut={(out) => setDraft({ ...draft, rows: rows?.filter((row) => row.number !== out) })}
              />
            ) : (
              !children.some(undecided) && (
                <Notice tone={changes > 0 ? "good" : "info"}>
                  {changes > 0 ? "Every row is ready." : "Everyone on this list is on the roster already."}
                </Notice>
              )
            )}
            {!asked && preview.data && (
              <Matches
                preview={preview.data}
                answers={draft.answers}
                onAnswers={(answers) => setDraft({ ...draft, answers })}
              />
            )}
            {!asked && warnings.length > 0 && <Warnings warnings={warnings} />}
            <div class="preview">
              <Found found={children} />
              <Columns
                columns={columns}
                rows={rows ?? []}
                onChoose={(column, field) => setDraft({ ...draft, choices: withChoice(draft.choices, column, field) })}
                onSurnameFirst={(column) =>
                  setDraft({ ...draft, choices: { ...draft.choices, surname_first: column } })
                }
              />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

function Warnings({ warnings }: { warnings: Schema<"Row">[] }) {
  return (
    <Notice>
      <details open={warnings.length <= 3}>
        <summary class="summary-snug">{count(warnings.length, "thing")} worth a look</summary>
        <Paged items={warnings} size={20} what="notes">
          {(page) => (
            <ul class="bullets">
              {page.map(({ row, message }) => (
                <li key={`${row} ${message}`}>
                  Row {row}: {message}
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </details>
    </Notice>
  );
}

function Standing({ child: { known, updated, match } }: { child: Schema<"PreviewChild"> }) {
  if (!known) return <Badge tone="good">New</Badge>;
  return updated && match?.corrections.length ? <Badge tone="warn">Corrected</Badge> : <Badge>On the roster</Badge>;
}

function Found({ found }: { found: Schema<"PreviewChild">[] }) {
  const someKnown = found.some(({ match }) => match);
  const schools = found.some(({ school }) => school);
  return (
    <Card title={`${childCount(found.length)} found`} icon="people">
      {found.length === 0 ? (
        <p class="soft">Say which column has the names, and which the grades or ages, and the children will appear.</p>
      ) : (
        <Paged items={[...found.entries()]} size={25} what="children">
          {(page) => (
            <table class="table">
              <thead>
                <tr>
                  <th>Row</th>
                  <th>Name</th>
                  <th>Grade or age</th>
                  {schools && <th class="wide-only">School</th>}
                </tr>
              </thead>
              <tbody>
                {page.map(([i, child]) => (
                  <tr key={i}>
                    <td class="soft">{child.row}</td>
                    <th scope="row">
                      <bdi>{child.name}</bdi> {someKnown && <Standing child={child} />}{" "}
                      {child.reserve && <Badge>Reserve</Badge>} {child.hidden && <Badge>Hidden from the public</Badge>}{" "}
                      {child.extra_seconds > 0 && <Badge>{count(child.extra_seconds, "extra second")}</Badge>}
                    </th>
                    <td>{levelOf(child) || child.division}</td>
                    {schools && <td class="wide-only">{child.school}</td>}
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </Paged>
      )}
    </Card>
  );
}
