import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./Icon";
import "./field.css";

interface Words {
  label: string;
  hint?: string;
  error?: string;
}

interface Control {
  id: string;
  class: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

/** Labels any control: <Field label="Grade">{(control) => <select {...control}>…</select>}</Field> */
export function Field({ label, hint, error, children }: Words & { children: (control: Control) => ComponentChildren }) {
  const id = useId();
  const described = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ");
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {hint && (
        <p id={`${id}-hint`} class="field-hint">
          {hint}
        </p>
      )}
      {children({ id, class: "control", "aria-invalid": Boolean(error), "aria-describedby": described || undefined })}
      {error && (
        <p id={`${id}-error`} class="field-error" role="alert">
          <Icon name="warning" /> {error}
        </p>
      )}
    </div>
  );
}

type TextProps = Words &
  Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "label"> & { value: string; onValue(value: string): void };

export function TextField({ label, hint, error, onValue, ...input }: TextProps) {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <input {...control} {...input} onInput={(event) => onValue(event.currentTarget.value)} />}
    </Field>
  );
}

interface CheckProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChecked(checked: boolean): void;
  /** Makes it one of the radio buttons with this name. */
  group?: string;
}

export function Check({ label, hint, checked, onChecked, group }: CheckProps) {
  return (
    <label class="check">
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        checked={checked}
        onChange={(event) => onChecked(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <span class="field-hint"> {hint}</span>}
      </span>
    </label>
  );
}
