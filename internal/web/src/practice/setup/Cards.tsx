interface Props<T extends string> {
  legend: string;
  value: T;
  options: Record<T, { name: string; about: string }>;
  onValue(value: T): void;
}

/** Radio buttons, each a card with a line about it. */
export function Cards<T extends string>({ legend, value, options, onValue }: Props<T>) {
  return (
    <fieldset>
      <legend class="cards-legend">{legend}</legend>
      <div class="cards">
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option} class={option === value ? "picked" : undefined}>
            <input type="radio" name={legend} checked={option === value} onChange={() => onValue(option)} />
            <span>
              <strong>{options[option].name}</strong> {options[option].about}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
