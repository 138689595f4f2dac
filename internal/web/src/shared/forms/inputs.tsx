import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Check, Field, TextField } from "../ui/Field";
import { Icon } from "../ui/Icon";

export type Option<Value extends string | number = string> = readonly [value: Value, label: string, hint?: string];

interface ChoiceProps<Value extends string | number> {
  label: string;
  hint?: string;
  value: Value;
  options: readonly Option<Value>[];
  onValue(value: NoInfer<Value>): void;
}

export function Select<Value extends string | number>(props: ChoiceProps<Value> & { required?: boolean }) {
  function choose(place: number) {
    const option = props.options[place];
    if (option) props.onValue(option[0]);
  }
  return (
    <Field label={props.label} hint={props.hint}>
      {(control) => (
        <select
          {...control}
          required={props.required}
          value={props.value}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {props.options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Radios<Value extends string>({ label, value, options, onValue }: ChoiceProps<Value>) {
  const group = useId();
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      {options.map(([option, words, hint]) => (
        <Check
          key={option}
          group={group}
          label={words}
          hint={hint}
          checked={option === value}
          onChecked={() => onValue(option)}
        />
      ))}
    </fieldset>
  );
}

/** Buttons of which one is pressed, for choosing what a page shows. */
export function Tabs<Value extends string>({ label, value, options, onValue }: ChoiceProps<Value>) {
  return (
    <fieldset class="tabs" aria-label={label}>
      {options.map(([option, words]) => (
        <Button key={option} size="small" aria-pressed={option === value} onClick={() => onValue(option)}>
          {words}
        </Button>
      ))}
    </fieldset>
  );
}

interface NumberProps {
  label: string;
  hint?: string;
  value: string;
  min?: number;
  max?: number;
  required?: boolean;
  autofocus?: boolean;
  onValue(value: string): void;
}

/** Its value is text, so that it can be empty while someone types. */
export function NumberField({ min = 0, ...field }: NumberProps) {
  return <TextField type="number" inputMode="numeric" min={min} {...field} />;
}

export function numberOrNull(text: string): number | null {
  return text.trim() === "" ? null : Number(text);
}

export function Search({ label, value, onValue }: { label: string; value: string; onValue(value: string): void }) {
  return (
    <div class="search">
      <Icon name="search" />
      <input
        type="search"
        class="control"
        aria-label={label}
        placeholder={label}
        value={value}
        onInput={(event) => onValue(event.currentTarget.value)}
      />
    </div>
  );
}

interface FileProps {
  accept: string;
  busy?: boolean;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ accept, busy, onFile, children }: FileProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" busy={busy} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Or choosing the same file again would do nothing.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** A link to pass on. Copying goes through the selection, since plain http has no clipboard API. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy() {
    input.current?.select();
    if (document.execCommand("copy")) setCopied(value);
  }
  return (
    <Field label={label}>
      {(control) => (
        <div class="copy">
          <input {...control} ref={input} readOnly value={value} />
          <Button icon={copied === value ? "check" : undefined} onClick={copy}>
            {copied === value ? "Copied" : "Copy"}
          </Button>
        </div>
      )}
    </Field>
  );
}

/** Gives the value and onValue of any one of a form's fields. */
export type Binder<Values> = <Name extends keyof Values>(
  name: Name,
) => { value: Values[Name]; onValue(value: Values[Name]): void };

export function useFields<Values extends object>(
  initial: Values | (() => Values),
): [Values, Binder<Values>, (values: Values) => void] {
  const [values, setValues] = useState(initial);
  const field: Binder<Values> = (name) => ({
    value: values[name],
    onValue: (value) => setValues((before) => ({ ...before, [name]: value })),
  });
  return [values, field, setValues];
}

/** A list with an item put in or taken out. */
export function toggled<T>(items: readonly T[], item: T, present: boolean): T[] {
  const others = items.filter((other) => other !== item);
  return present ? [...others, item] : others;
}
