import type { ComponentChildren } from "preact";
import { classes } from "../../shared/words";
import "./setup.css";

interface Props<T extends string> {
  legend: string;
  value?: T;
  options: Partial<Record<T, { name: string; about: string }>>;
  /** For children who do not read yet. */
  picture?(option: T): ComponentChildren;
  onValue(value: T): void;
}

/** Radio buttons, each a card with a line about it. */
export function Cards<T extends string>({ legend, value, options, picture, onValue }: Props<T>) {
  return (
    <fieldset>
      <legend class="cards-legend">{legend}</legend>
      <div class={classes("cards", picture && "cards-pictured")}>
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option} class={option === value ? "picked" : undefined}>
            <input type="radio" name={legend} checked={option === value} onChange={() => onValue(option)} />
            <span>
              <strong>{options[option]?.name}</strong> {options[option]?.about}
            </span>
            {picture && (
              <span class="cards-picture" aria-hidden="true">
                {picture(option)}
              </span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
