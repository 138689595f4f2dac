import { Fragment } from "preact";
import { nameOf, type Shape } from "./document";

export interface Named {
  name: string;
  shape: Shape;
  /** Such as "required" or "in the query". */
  note?: string;
}

/** A type in words, with a link for each that has a name. */
export function TypeName({ shape }: { shape: Shape }) {
  if (shape.$ref) return <a href={`#type-${nameOf(shape.$ref)}`}>{nameOf(shape.$ref)}</a>;
  const choices: Shape[] =
    shape.oneOf ?? (Array.isArray(shape.type) ? shape.type.map((type) => ({ ...shape, type })) : []);
  if (choices.length > 0) {
    return (
      <>
        {[...choices.entries()].map(([place, choice]) => (
          <Fragment key={place}>
            {place > 0 && " or "}
            <TypeName shape={choice} />
          </Fragment>
        ))}
      </>
    );
  }
  if (shape.type === "array" && shape.items) {
    return (
      <>
        list of <TypeName shape={shape.items} />
      </>
    );
  }
  return <>{(shape.type === "string" && shape.format) || shape.type || "any"}</>;
}

function Limits({ shape }: { shape: Shape }) {
  const values = shape.enum ?? shape.items?.enum;
  return (
    <>
      {values && (
        <span class="values">
          {shape.enum ? "One of" : "Any of"}{" "}
          {values.map((value) => (
            <Fragment key={value}>
              <code>{String(value)}</code>{" "}
            </Fragment>
          ))}
        </span>
      )}
      {shape.minimum !== undefined && ` At least ${shape.minimum}.`}
      {shape.maximum !== undefined && ` At most ${shape.maximum}.`}
      {shape.default !== undefined && ` The default is ${String(shape.default)}.`}
    </>
  );
}

export function fieldsOf({ properties = {}, required = [] }: Shape): Named[] {
  const fields = Object.entries(properties).map(([name, shape]) => ({
    name,
    shape,
    note: required.includes(name) ? undefined : "optional",
  }));
  return [...fields.filter((field) => !field.note), ...fields.filter((field) => field.note)];
}

export function Fields({ fields }: { fields: Named[] }) {
  if (fields.length === 0) return null;
  return (
    <dl class="fields">
      {fields.map(({ name, shape, note }) => (
        <div key={name}>
          <dt>
            <code>{name}</code> {note && <small>{note}</small>}
          </dt>
          <dd>
            <span class="type">
              <TypeName shape={shape} />
            </span>{" "}
            {shape.description} <Limits shape={shape} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
