import { Field } from "../ui/Field";

interface Props<T> {
  label: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onValue(value: T): void;
}

/** A select whose values keep their type. */
export function Pick<T>({ label, value, options, onValue }: Props<T>) {
  function picked(place: number) {
    const option = options[place];
    if (option) onValue(option[0]);
  }
  return (
    <Field label={label}>
      {(control) => (
        <select {...control} value={String(value)} onChange={(event) => picked(event.currentTarget.selectedIndex)}>
          {options.map(([option, text]) => (
            <option key={option} value={String(option)}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
