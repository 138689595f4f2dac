import { Fragment } from "preact";
import { Badge } from "../shared/ui/Notice";
import { type Content, curl, type Description, exampleOf, nameOf, needsToken, type Route } from "./document";
import { Fields, fieldsOf, TypeName } from "./Fields";

interface Props {
  description: Description;
  route: Route;
}

/** A list of numbers stays on one line, or a board would take sixty-four. */
function pretty(value: unknown): string {
  if (typeof value === "string") return value;
  return JSON.stringify(value, null, 2).replace(/\[\n(?:[-\d.,\s]|null)+\]/g, (list) =>
    list.replace(/\s+/g, "").replaceAll(",", ", "),
  );
}

function Body({ description, type, content }: { description: Description; type: string; content: Content }) {
  const { schema } = content;
  const shape = schema?.$ref ? description.components.schemas[nameOf(schema.$ref)] : schema;
  return (
    <>
      <p class="soft">
        <code>{type}</code> {schema?.$ref && <TypeName shape={schema} />}
      </p>
      {shape && <Fields fields={fieldsOf(shape)} />}
    </>
  );
}

function Replies({ description, route }: Props) {
  const replies = Object.entries(route.responses).filter(([status]) => status !== "default");
  // A retry's 200 has the same body as the 201.
  const first = replies[0]?.[1];
  const contents = Object.entries({ ...first?.content, ...first?.["x-spreadsheets"] });
  return (
    <>
      <h3>Reply</h3>
      <ul class="statuses">
        {replies.map(([status, reply]) => (
          <li key={status}>
            <strong>{status}</strong> {reply.description}
          </li>
        ))}
        <li>
          Any refusal is a <a href="#type-Problem">Problem</a>.
        </li>
      </ul>
      {contents.map(([type, content]) => {
        const example = exampleOf(description, content);
        return (
          <Fragment key={type}>
            <Body description={description} type={type} content={content} />
            {example !== undefined && (
              <details>
                <summary>Example reply</summary>
                <pre>{pretty(example)}</pre>
              </details>
            )}
          </Fragment>
        );
      })}
    </>
  );
}

export function RouteDetails({ description, route }: Props) {
  const parameters = (route.parameters ?? []).map((parameter) => ({
    name: parameter.name,
    shape: { ...parameter.schema, description: parameter.description },
    note: `${parameter.required ? "" : "optional, "}in the ${parameter.in}`,
  }));
  const bodies = Object.entries(route.requestBody?.content ?? {});
  return (
    <>
      {route.description && <p>{route.description}</p>}
      <p class="row">
        {needsToken(route) ? <Badge>Needs a token</Badge> : <Badge tone="good">Needs no token</Badge>}
        <a href={`#${route.operationId}`}>Link to this route</a>
      </p>
      <pre>{curl(description, route)}</pre>
      {parameters.length > 0 && <h3>Parameters</h3>}
      <Fields fields={parameters} />
      {bodies.length > 0 && <h3>Body</h3>}
      {bodies.map(([type, content]) => (
        <Body key={type} description={description} type={type} content={content} />
      ))}
      <Replies description={description} route={route} />
    </>
  );
}
