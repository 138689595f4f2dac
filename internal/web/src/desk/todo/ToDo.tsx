import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { capitalized, classes, count, some } from "../../shared/words";
import { disturbs } from "../changes/reseating";
import { UndoDialog } from "../changes/UndoDialog";
import { type Change, sheetsName, useDay } from "../day/day";
import { PrintLink } from "../print/PrintLink";
import { TaskList } from "./TaskList";
import { type Task, tasksOf } from "./tasks";
import { type Queue, queuesOf, SeatWaiting, waitingWords } from "./Waiting";
import "./todo.css";

function summary(tasks: Task[], queues: Queue[]): string {
  const of = (kind: Task["kind"]) => tasks.filter((task) => task.kind === kind).map(({ name }) => name);
  const sheets = (kind: Task["kind"]) =>
    sheetsName(
      of(kind).map((number) => ({ number: Number(number) })),
      3,
    );
  const jobs = [
    of("tell").length > 0 && `tell ${some(of("tell"), 3)}.`,
    of("print").length > 0 && `print ${sheets("print")}.`,
    of("discard").length > 0 && `take back ${sheets("discard")}.`,
    of("cards").length > 0 && `print ${count(of("cards").length, "card")}.`,
  ];
  return [...queues.map(waitingWords), ...jobs.flatMap((job) => (job ? capitalized(job) : []))].join(" ");
}

/**
 * The foot of every page of a tournament: what is left to do in the room, and Undo. It clings to the bottom of the
 * window while anything is left to do, or just after this organizer's own change, which also unfolds it. Another
 * organizer's change never unfolds it, since it would cover what this one is typing.
 */
export function ToDo() {
  const day = useDay();
  const { todo, latest, made } = day;
  const [unfolded, unfold] = useState(false);
  const [undoing, undo] = useState<Change>();
  const [seating, seat] = useState<Queue>();
  useLayoutEffect(() => unfold(made !== undefined && disturbs(made)), [made]);

  const [tasks, queues] = [tasksOf(day), queuesOf(day)];
  const [queue] = queues;
  const busy = tasks.length > 0;
  // The list stays open after its last tick, so that the tick can be taken back.
  const shown = useRef(false);
  shown.current = busy || (shown.current && unfolded);
  const clings = shown.current || (latest && made?.change_id === latest.id);
  if (day.tournament.final) return null;
  return (
    <>
      {(shown.current || latest) && (
        <section class={classes("todo screen-only", clings && "todo-clings", busy && "todo-busy")} aria-label="To do">
          {shown.current && (
            <div class="todo-head">
              <h2>
                <Icon name={busy ? "flag" : "check"} /> {busy ? "To do" : "All done"}
              </h2>
              <p role="status">{summary(tasks, queues)}</p>
              <div class="row tight">
                {queue && (
                  <Button size="small" kind="primary" onClick={() => seat(queue)}>
                    Find a table
                  </Button>
                )}
                {todo.print.length > 0 && (
                  <PrintLink what="sheets" games={todo.print.map(({ game_id }) => game_id)} class="button-small">
                    {`Print ${count(todo.print.length, "sheet")}`}
                  </PrintLink>
                )}
                <Button size="small" aria-expanded={unfolded} onClick={() => unfold(!unfolded)}>
                  {unfolded ? "Hide the list" : "Show the list"}
                </Button>
              </div>
            </div>
          )}
          {shown.current && unfolded && <TaskList key={made?.change_id} tasks={tasks} />}
          {latest && (
            <div class="todo-latest">
              <p>
                <span class="soft">Latest change:</span> {latest.description}
              </p>
              <Button size="small" icon="undo" onClick={() => undo(latest)}>
                Undo
              </Button>
            </div>
          )}
        </section>
      )}
      {undoing && <UndoDialog change={undoing} onClose={() => undo(undefined)} />}
      {seating && <SeatWaiting queue={seating} onClose={() => seat(undefined)} />}
    </>
  );
}
