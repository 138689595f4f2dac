import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Check } from "../../shared/ui/Field";
import { classes, count, dotted, levelOf, longDate, number } from "../../shared/words";
import "./merge.css";

export interface Side {
  /** What `kept` names: a player on a roster, and otherwise the child. */
  id: string;
  child_id: string;
  name: string;
}

export function useChild(id: string) {
  return useLoad(["children", "one", id], () => api.get("/children/{id}", { path: { id } }));
}

/** Two children side by side, with all that tells them apart, and the choice of which to keep. */
export function Compare({ sides, kept, onKept }: { sides: Side[]; kept: string; onKept(id: string): void }) {
  const alike = sides[0]?.name === sides[1]?.name;
  return (
    <fieldset class="compare" aria-label="Which to keep">
      {sides.map((side, i) => (
        <div key={side.id} class={classes("compare-side", side.id === kept && "compare-kept")}>
          <Check
            group="kept"
            label={`Keep ${side.name}${alike ? (i === 0 ? " (first)" : " (second)") : ""}`}
            checked={side.id === kept}
            onChecked={() => onKept(side.id)}
          />
          <Known side={side} others={sides.filter((other) => other !== side)} />
        </div>
      ))}
    </fieldset>
  );
}

const mostShown = 4;

function Known({ side, others }: { side: Side; others: Side[] }) {
  return (
    <Loaded load={useChild(side.child_id)} wait="Looking up the child…">
      {({ known }) => {
        const own = known
          .filter(({ player_id }) => !others.some(({ id }) => id === player_id))
          .sort((a, b) => Number(b.player_id === side.id) - Number(a.player_id === side.id));
        return (
          <ul class="lines small">
            {[...own.slice(0, mostShown).entries()].map(([i, one]) => (
              <Appearance key={i} one={one} name={side.name} />
            ))}
            {own.length > mostShown && <li class="soft">And {number(own.length - mostShown)} more</li>}
          </ul>
        );
      }}
    </Loaded>
  );
}

const kinds = { roster: "", results: "A school's results", practice: "Practice", race: "The race" };

function Appearance({ one, name }: { one: Schema<"Appearance">; name: string }) {
  const { first_date: first, last_date: last } = one;
  return (
    <li>
      <b>{dotted(kinds[one.kind], one.known_from)}</b>
      <p>
        {dotted(
          one.name !== name && `as ${one.name}`,
          levelOf(one),
          one.school,
          one.external_id && `Student id ${one.external_id}`,
          one.hidden && "Hidden",
          one.extra_seconds > 0 && count(one.extra_seconds, "extra second"),
        )}
      </p>
      <p class="soft">
        {dotted(
          one.kind !== "race" && one.kind !== "results" && count(one.games, "game"),
          first === last ? longDate(last) : `${longDate(first)} to ${longDate(last)}`,
        )}
      </p>
    </li>
  );
}
