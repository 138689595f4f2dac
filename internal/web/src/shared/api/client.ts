import type { paths } from "./schema.gen";
import type { Problem } from "./types";

const prefix = "/api/v1";

/** A refusal, or with status 0 and the code "offline", no answer at all. Its message can be shown as it is. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(readonly problem: Problem) {
    super(problem.detail);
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
  return error instanceof Error ? error.message : "Something went wrong. Try again.";
}

function offline(): ApiError {
  const detail = "The server cannot be reached. Check the Wi-Fi, and that the computer running Contig is awake.";
  return new ApiError({ type: "about:blank", title: "Offline", status: 0, code: "offline", detail });
}

/** A reply that is not a problem came from something in between, such as a proxy or a Wi-Fi sign-in page. */
async function refusal(response: Response): Promise<ApiError> {
  const problem: Partial<Problem> | null = await response.json().catch(() => null);
  return problem?.code && problem.detail ? new ApiError({ ...problem, status: response.status } as Problem) : offline();
}

type Method = "get" | "post" | "put" | "patch" | "delete";
type Route<M extends Method> = {
  [P in keyof paths]: paths[P] extends Record<M, object> ? (P extends `${typeof prefix}${infer R}` ? R : never) : never;
}[keyof paths];
type Operation<M extends Method, R extends string> = paths[`${typeof prefix}${R}` & keyof paths][M];
type Json<Holder> = Holder extends { content: { "application/json": infer Body } } ? Body : undefined;
type Reply<Op> = Op extends { responses: infer All } ? Json<All[keyof All & (200 | 201 | 204)]> : never;
type Options<Op> = (Op extends { parameters: infer P } ? Omit<P, "header" | "cookie"> : never) & {
  /** A Blob or a File goes as it is, and anything else as JSON. */
  body?: (Op extends { requestBody?: infer Holder } ? Json<NonNullable<Holder>> : never) | Blob;
} & Pick<RawOptions, "signal" | "timeoutMs">;
type Call<M extends Method> = <R extends Route<M>>(
  route: R,
  ...options: R extends `${string}{${string}` ? [Options<Operation<M, R>>] : [Options<Operation<M, R>>?]
) => Promise<Reply<Operation<M, R>>>;

export interface RawOptions {
  path?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  signal?: AbortSignal;
  /** How long to wait for the whole reply; a minute by default. */
  timeoutMs?: number;
}

/** Routes are spelled as in api/openapi.yaml, without /api/v1. Every call throws an ApiError unless it succeeds. */
export interface Api {
  get: Call<"get">;
  post: Call<"post">;
  put: Call<"put">;
  patch: Call<"patch">;
  delete: Call<"delete">;
  /** For downloads, and where the status or a header matters. */
  raw(method: string, route: string, options?: RawOptions): Promise<{ status: number; headers: Headers; body: Blob }>;
  /** Resolves once the headers have come, and has no time limit. */
  open(method: string, route: string, options?: RawOptions): Promise<Response>;
}

function address(route: string, { path = {}, query = {} }: RawOptions): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  const filled = route.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(path[name] ?? ""));
  return `${prefix}${filled}${search.toString() && `?${search}`}`;
}

/** A client that asks for the token at each request, and calls onSignedOut when the server refuses it. */
export function createApi(token: () => string | undefined = () => undefined, onSignedOut?: () => void): Api {
  const open: Api["open"] = async (method, route, options = {}) => {
    const headers = new Headers();
    const bearer = token();
    if (bearer) headers.set("Authorization", `Bearer ${bearer}`);
    const isJson = options.body !== undefined && !(options.body instanceof Blob);
    if (isJson) headers.set("Content-Type", "application/json");
    const body = isJson ? JSON.stringify(options.body) : (options.body as Blob | undefined);
    const response = await fetch(address(route, options), { method, headers, body, signal: options.signal }).catch(
      () => {
        throw offline();
      },
    );
    if (response.ok) return response;
    const error = await refusal(response);
    if (error.code === "unauthenticated" && bearer && bearer === token()) onSignedOut?.();
    throw error;
  };

  const raw: Api["raw"] = async (method, route, options = {}) => {
    const control = new AbortController();
    const abort = () => control.abort();
    const timer = setTimeout(abort, options.timeoutMs ?? 60_000);
    if (options.signal?.aborted) abort();
    options.signal?.addEventListener("abort", abort);
    try {
      const response = await open(method, route, { ...options, signal: control.signal });
      const body = await response.blob().catch(() => {
        throw offline();
      });
      return { status: response.status, headers: response.headers, body };
    } finally {
      clearTimeout(timer);
      options.signal?.removeEventListener("abort", abort);
    }
  };

  const call = (method: Method) => async (route: string, options?: RawOptions) => {
    const { status, body } = await raw(method.toUpperCase(), route, options);
    return status === 204 ? undefined : readJson(body);
  };

  // Comparing a call with every route at once is more than the compiler will do.
  return {
    get: call("get"),
    post: call("post"),
    put: call("put"),
    patch: call("patch"),
    delete: call("delete"),
    raw,
    open,
  } satisfies Record<keyof Api, unknown> as unknown as Api;
}

/** Reads a reply. A page that is not JSON did not come from Contig, so it counts as no answer. */
export async function readJson(body: Blob): Promise<unknown> {
  try {
    return JSON.parse(await body.text());
  } catch {
    throw offline();
  }
}
