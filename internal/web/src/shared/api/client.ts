import createClient from "openapi-fetch";
import type { OperationRequestBodyContent, PathsWithMethod, SuccessResponseJSON } from "openapi-typescript-helpers";
import type { paths } from "./schema.gen";
import type { Problem } from "./types";

/** Stands in for a detail that is meant for a programmer. */
function plainly({ code }: Problem): string {
  return code === "bad_archive"
    ? "The archive is damaged, so nothing was imported. Save it again from the Contig that made it."
    : "Contig could not read that, so nothing has changed. Check that each number is whole and not too large, or reload the page.";
}

/** A refusal, or with status 0 and the code "offline", no answer at all. Its message can be shown as it is. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(readonly problem: Problem) {
    super(problem.technical ? plainly(problem) : problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }

  /** The same request may well succeed later. */
  get temporary(): boolean {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/** A sentence to show for anything that was thrown. */
export function explain(error: unknown): string {
  if (typeof error === "string") return error;
  return error instanceof Error ? error.message : "Something went wrong. Try again.";
}

export function isMissing(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

function offline(): ApiError {
  const detail = "The server cannot be reached. Check the Wi-Fi, and that the computer running Contig is awake.";
  return new ApiError({ type: "about:blank", title: "Offline", status: 0, code: "offline", detail });
}

/** The routes of api/openapi.yaml, without their common beginning. */
type Routes = { [Path in keyof paths as Path extends `/api/v1${infer Rest}` ? Rest : never]: paths[Path] };
type Method = "get" | "post" | "put" | "patch" | "delete";
type Reply<Operation> = Operation extends Record<string, unknown> ? SuccessResponseJSON<Operation> : never;
type Options<Operation> = (Operation extends { parameters: infer P } ? Omit<P, "header" | "cookie"> : never) &
  Pick<RawOptions, "timeoutMs"> & { body?: OperationRequestBodyContent<Operation> | Blob };
type Call<M extends Method> = <Route extends PathsWithMethod<Routes, M>>(
  route: Route,
  ...options: Route extends `${string}{${string}` ? [Options<Routes[Route][M]>] : [Options<Routes[Route][M]>?]
) => Promise<Reply<Routes[Route][M]>>;

export interface RawOptions {
  path?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | string[] | undefined>;
  /** A Blob or a File goes as it is, and anything else as JSON. */
  body?: unknown;
  /** How long to wait for the whole reply; a minute by default. */
  timeoutMs?: number;
}

/** The API as one caller sees it. Every call resolves with the reply's body, or throws an ApiError. */
export interface Api {
  get: Call<"get">;
  post: Call<"post">;
  put: Call<"put">;
  patch: Call<"patch">;
  delete: Call<"delete">;
  /** For a route that is chosen while the program runs. */
  send(method: Method, route: string, options?: RawOptions): Promise<unknown>;
  file(route: string, options?: RawOptions): Promise<Blob>;
  /** Resolves once the headers have come, and has no time limit. */
  stream(route: string, signal: AbortSignal): Promise<ReadableStream<Uint8Array<ArrayBuffer>>>;
}

/** Routes are checked where they are called, by Call. Underneath, they are all alike. */
type AnyRoute = Record<
  Method,
  { parameters: RawOptions; requestBody?: AnyBody; responses: Record<200 | 400, AnyBody> }
>;
type AnyBody = { content: { "application/json": unknown } };

const client = createClient<Record<string, AnyRoute>>({
  baseUrl: "/api/v1",
  // The server takes a list with commas. Of a parameter that is repeated, it reads only the first.
  querySerializer: { array: { style: "form", explode: false } },
});

function isProblem(error: unknown): error is Problem {
  return typeof error === "object" && error !== null && "code" in error && "detail" in error;
}

/** A client that asks for the token at each request, and calls onSignedOut when the server refuses it. */
export function createApi(token: () => string | undefined = () => undefined, onSignedOut?: () => void): Api {
  async function request(
    method: Method,
    route: string,
    { path, query, body }: RawOptions,
    parseAs: "json" | "blob" | "stream",
    signal: AbortSignal,
  ): Promise<unknown> {
    const bearer = token();
    const isFile = body instanceof Blob;
    const headers = { Authorization: bearer && `Bearer ${bearer}`, "Content-Type": isFile ? null : undefined };
    const bodySerializer = isFile ? () => body : undefined;
    const reply = await client
      .request(method, route, { params: { path, query }, body, bodySerializer, headers, parseAs, signal })
      .catch(() => undefined);
    if (reply?.response.ok && (reply.data !== undefined || reply.response.status === 204)) return reply.data;
    // A reply that is neither data nor a problem came from something in between, such as a Wi-Fi sign-in page.
    if (!isProblem(reply?.error)) throw offline();
    if (reply.error.code === "unauthenticated" && bearer && bearer === token()) onSignedOut?.();
    throw new ApiError(reply.error);
  }

  function timed(method: Method, route: string, options: RawOptions = {}, parseAs: "json" | "blob" = "json") {
    // Safari 15 has no AbortSignal.timeout.
    const control = new AbortController();
    const timer = setTimeout(() => control.abort(), options.timeoutMs ?? 60_000);
    return request(method, route, options, parseAs, control.signal).finally(() => clearTimeout(timer));
  }

  const call = (method: Method) => (route: string, options?: RawOptions) => timed(method, route, options);
  // Comparing a call with every route at once is more than the compiler will do.
  return {
    get: call("get"),
    post: call("post"),
    put: call("put"),
    patch: call("patch"),
    delete: call("delete"),
    send: timed,
    file: (route: string, options?: RawOptions) => timed("get", route, options, "blob"),
    stream: (route: string, signal: AbortSignal) => request("get", route, {}, "stream", signal),
  } satisfies Record<keyof Api, unknown> as unknown as Api;
}

/** Sends no token, even from an organizer's own browser. */
export const anonymous = createApi();
