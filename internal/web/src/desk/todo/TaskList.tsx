import { useRef, useState } from "preact/hooks";
import { explain } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import { byName } from "../../shared/lists";
import { Button } from "../../shared/ui/Button";
import { Check } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { type Day, useDay } from "../day/day";
import { PrintLink } from "../print/PrintLink";
import type { Task } from "./tasks";

const parts: { kind: Task["kind"]; title: string; about?: string }[] = [
  {
    kind: "waiting",
    title: "Waiting for a table",
    about: "Tick a child who will sit the round out.",
  },
  { kind: "tell", title: "Tell these children" },
  { kind: "print", title: "Print these sheets" },
  {
    kind: "discard",
    title: "Take these sheets back",
    about: "If one was played, type it in anyway.",
  },
  { kind: "cards", title: "Print these cards" },
];

/** Cards are printed by game, so these are games that between them have every child whose card changed. */
function cardGames({ todo, sheets }: Day): string[] {
  const wanted = new Set(todo.cards.map(({ player_id }) => player_id));
  const newestFirst = [...sheets].reverse();
  return newestFirst
    .filter(({ seats }) => seats.filter(({ player_id }) => wanted.delete(player_id ?? "")).length > 0)
    .map(({ game_id }) => game_id);
}

const keyOf = ({ ids }: Task) => ids.join();

/** The to-do list's lines. One that is ticked here keeps its place, so a second tap takes the tick back and hits no other. */
export function TaskList({ tasks }: { tasks: Task[] }) {
  const day = useDay();
  const { path, todo, change } = day;
  const [ticked, setTicked] = useState<Task[]>([]);
  const [saving, setSaving] = useState<Record<string, boolean | undefined>>({});
  const [failure, setFailure] = useState<string>();
  const open = new Set(tasks.map(keyOf));
  const lines = [...tasks, ...ticked.filter((task) => !open.has(keyOf(task)))].sort(byName);
  const isDone = (task: Task) => saving[keyOf(task)] ?? !open.has(keyOf(task));

  // Ticks show at once, and are sent in order, so that one can be taken back before the server has it.
  const queue = useRef(Promise.resolve());
  function tick(chosen: Task[], done: boolean) {
    const keys = chosen.map(keyOf);
    const others = (all: Task[]) => all.filter((task) => !keys.includes(keyOf(task)));
    setSaving((before) => ({ ...before, ...Object.fromEntries(keys.map((key) => [key, done])) }));
    setFailure(undefined);
    setTicked((before) => [...others(before), ...chosen]);
    const sent = queue.current.then(async () => {
      try {
        const body = { ids: chosen.flatMap(({ ids }) => ids), done };
        await change(api.post("/tournaments/{id}/todo/done", { path, body }));
      } catch (error) {
        setFailure(`That tick was not saved. ${explain(error)}`);
      }
      if (queue.current === sent) setSaving({});
    });
    queue.current = sent;
  }

  if (lines.length === 0) return null;
  return (
    <div class="todo-list">
      {failure && <Notice tone="bad">{failure}</Notice>}
      {parts.map(({ kind, title, about }) => {
        const own = lines.filter((task) => task.kind === kind);
        const left = own.filter((task) => !isDone(task));
        if (own.length === 0) return null;
        return (
          <div key={kind} class={`todo-part todo-${kind}`}>
            <div class="spread">
              <h3>{title}</h3>
              <div class="row tight">
                {kind === "cards" && todo.cards.length > 0 && (
                  <PrintLink what="child-cards" games={cardGames(day)} class="button-small">
                    Print cards
                  </PrintLink>
                )}
                {own.length > 1 && (
                  <Button
                    size="small"
                    aria-label={`Tick all: ${title}`}
                    disabled={left.length === 0}
                    onClick={() => tick(left, true)}
                  >
                    Tick all
                  </Button>
                )}
              </div>
            </div>
            {about && <p class="soft small">{about}</p>}
            <Paged items={own} size={12} what={`lines of “${title}”`}>
              {(page) => (
                <div class="choices">
                  {page.map((task) => (
                    <Check
                      key={keyOf(task)}
                      label={task.words}
                      checked={isDone(task)}
                      onChecked={(done) => tick([task], done)}
                    />
                  ))}
                </div>
              )}
            </Paged>
          </div>
        );
      })}
    </div>
  );
}
