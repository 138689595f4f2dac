// The parts of OpenAPI 3.1 that the server's description uses.

export interface Shape {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  items?: Shape;
  oneOf?: Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
}

export interface Content {
  schema?: Shape;
  example?: unknown;
  examples?: Record<string, { $ref?: string; value?: unknown }>;
}

export interface Parameter {
  name: string;
  in: string;
  description?: string;
  required?: boolean;
  schema?: Shape;
}

interface Operation {
  operationId: string;
  summary?: string;
  description?: string;
  tags?: string[];
  security?: object[];
  parameters?: Parameter[];
  requestBody?: { content: Record<string, Content> };
  responses: Record<
    string,
    { description?: string; content?: Record<string, Content>; "x-spreadsheets"?: Record<string, Content> }
  >;
}

export interface Description {
  info: { title: string; version: string; description?: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Shape>; examples?: Record<string, { value?: unknown }> };
}

export interface Route extends Operation {
  method: string;
  path: string;
}

/** In the order of a tournament's day. A tag that is not here comes last. */
const tagOrder = [
  "Accounts",
  "Tournaments",
  "Roster",
  "Rounds",
  "Passes",
  "Games",
  "Entries",
  "Conflicts",
  "Standings",
];
const methodOrder = ["GET", "POST", "PUT", "PATCH", "DELETE"];

export function routesByTag({ paths }: Description): [string, Route[]][] {
  const groups = new Map<string, Route[]>(tagOrder.map((tag) => [tag, []]));
  for (const [path, operations] of Object.entries(paths)) {
    const routes = Object.entries(operations).map(([method, rest]) => ({
      ...rest,
      path,
      method: method.toUpperCase(),
    }));
    for (const route of routes.sort((a, b) => methodOrder.indexOf(a.method) - methodOrder.indexOf(b.method))) {
      const tag = route.tags?.[0] ?? "Other";
      groups.set(tag, [...(groups.get(tag) ?? []), route]);
    }
  }
  return [...groups].filter(([, routes]) => routes.length > 0);
}

/** The last part of a $ref. */
export function nameOf(ref: string): string {
  return ref.slice(ref.lastIndexOf("/") + 1);
}

export function exampleOf({ components }: Description, content: Content): unknown {
  const [first] = Object.values(content.examples ?? {});
  return content.example ?? (first?.$ref ? components.examples?.[nameOf(first.$ref)]?.value : first?.value);
}

export function needsToken(route: Route): boolean {
  return Boolean(route.security?.length);
}

/** A command to copy, in which a path's {id} is the shell's $ID. */
export function curl(description: Description, route: Route): string {
  const address = location.origin + route.path.replace(/\{(\w+)\}/g, (_, name: string) => `$${name.toUpperCase()}`);
  const streams = route.responses["200"]?.content?.["text/event-stream"];
  const lines = [`curl${streams ? " -N" : ""}${route.method === "GET" ? "" : ` -X ${route.method}`} "${address}"`];
  if (needsToken(route)) lines.push('-H "Authorization: Bearer $TOKEN"');
  const json = route.requestBody?.content["application/json"];
  const body = json && exampleOf(description, json);
  if (json) lines.push('-H "Content-Type: application/json"');
  if (body !== undefined) lines.push(`-d '${JSON.stringify(body).replaceAll("'", "'\\''")}'`);
  else if (route.requestBody) lines.push('--data-binary "@$FILE"');
  return lines.join(" \\\n  ");
}

/** Every word of the query is somewhere in the texts. */
export function matches(query: string, ...texts: (string | undefined)[]): boolean {
  const all = texts.join(" ").toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
