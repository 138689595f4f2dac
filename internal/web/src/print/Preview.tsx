import { useEffect, useMemo, useRef } from "preact/hooks";
import { href, replaceFragment } from "../shared/fragment";
import { upTo } from "../shared/lists";
import { printPage } from "../shared/printPage";
import { Button } from "../shared/ui/Button";
import { Check } from "../shared/ui/Field";
import { Icon } from "../shared/ui/Icon";
import { Empty, Notice } from "../shared/ui/Notice";
import { count } from "../shared/words";
import { type Choice, chosenGames, type Day, type Order, orders, readChoice, useDay } from "./day";
import { NotLoaded } from "./NotLoaded";
import { PassNotices, passesNeedAttention } from "./PassNotices";
import type { Printable } from "./printables";

interface Props {
  id: string;
  printable: Printable;
  fragment: URLSearchParams;
}

function choiceFor(printable: Printable, fragment: URLSearchParams): Choice {
  const { round, gameIds, order, option } = readChoice(fragment, printable.option?.name);
  return {
    round: printable.narrowedBy?.includes("round") ? round : undefined,
    gameIds: printable.narrowedBy?.includes("games") ? gameIds : undefined,
    order,
    option,
  };
}

function RoundPicker({ seated, round }: { seated: number; round?: number }) {
  return (
    <select
      class="control"
      aria-label="Round"
      value={round ?? ""}
      onChange={(event) => replaceFragment({ round: event.currentTarget.value })}
    >
      <option value="">All rounds</option>
      {[...new Set([...upTo(seated), ...(round ? [round] : [])])].map((number) => (
        <option key={number} value={number}>
          Round {number}
        </option>
      ))}
    </select>
  );
}

function OrderPicker({ day, order }: { day: Day; order: Order }) {
  const offered = orders.filter((other) => other !== "room" || other === order || day.tournament.rooms.length > 0);
  return (
    <select
      class="control"
      aria-label="Order"
      value={order}
      onChange={(event) => replaceFragment({ sort: event.currentTarget.value })}
    >
      {offered.map((other) => (
        <option key={other} value={other}>
          By {other}
        </option>
      ))}
    </select>
  );
}

function Reprint({ day, choice, asked }: { day: Day; choice: Choice; asked: number }) {
  const found = chosenGames(day, choice).length;
  return (
    <Notice tone={found < asked ? "warn" : "info"}>
      A reprint for {count(found, "game")}.{" "}
      {found < asked &&
        `${count(asked - found, "game in the link is", "games in the link are")} no longer seated here. `}
      <Button size="small" onClick={() => replaceFragment({ games: undefined })}>
        Show all games
      </Button>
    </Notice>
  );
}

function Pages({ id, printable, fragment, day, reload }: Props & { day: Day; reload(): void }) {
  const choice = useMemo(() => choiceFor(printable, fragment), [printable, fragment]);
  const pages = useMemo(() => printable.pages(day, choice), [printable, day, choice]);
  const { title, option, needs } = printable;
  const provisional = needs.includes("standings") && !day.standings.final;

  // The dialog opens once by itself, unless it would cover something that must be read first.
  const ready = useRef(pages.length > 0 && !(needs.includes("passes") && passesNeedAttention(day)));
  useEffect(() => {
    // A saved PDF takes the title for its name.
    document.title = `${title} - ${day.tournament.name}`;
    if (ready.current) printPage();
    ready.current = false;
  }, [title, day.tournament.name]);

  return (
    <>
      <header class="toolbar">
        <a class="button button-small" href={href({ tournament: id })}>
          <Icon name="back" /> All printables
        </a>
        <h1>
          {title} <small>{count(pages.length, "page")}</small>
        </h1>
        {printable.narrowedBy?.includes("round") && day.tournament.rounds_seated > 0 && (
          <RoundPicker seated={day.tournament.rounds_seated} round={choice.round} />
        )}
        {printable.sortable && <OrderPicker day={day} order={choice.order} />}
        <Button kind="sunny" icon="print" disabled={pages.length === 0} onClick={printPage}>
          Print
        </Button>
      </header>
      <main class="preview">
        <div class="remarks">
          {option && (
            <Check
              label={option.label}
              checked={choice.option}
              onChecked={(on) => replaceFragment({ [option.name]: on ? "yes" : undefined })}
            />
          )}
          {choice.gameIds && <Reprint day={day} choice={choice} asked={new Set(choice.gameIds).size} />}
          {provisional && pages.length > 0 && (
            <Notice tone="warn">{day.standings.note} Every page says so until the tournament is finished.</Notice>
          )}
          {needs.includes("passes") && <PassNotices day={day} onMade={reload} />}
          {pages.length === 0 && (
            <Empty icon="print" title="Nothing to print yet">
              <p>{printable.whenEmpty}</p>
            </Empty>
          )}
        </div>
        {pages}
      </main>
    </>
  );
}

/** One printable's pages, as they will come out of the printer. */
export function Preview(props: Props) {
  const load = useDay(props.id, props.printable.needs);
  return load.data ? <Pages {...props} day={load.data} reload={load.reload} /> : <NotLoaded load={load} />;
}
