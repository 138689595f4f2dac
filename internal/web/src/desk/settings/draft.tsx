import { useState } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { reveal } from "../../shared/data/action";
import { refresh } from "../../shared/data/cache";
import type { Binder } from "../../shared/forms/inputs";
import { tabStore } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { useDay } from "../day/day";
import { fieldWords, valueWords } from "./words";

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The fields of a request that differ from what the server has. */
export function onlyChanged<Body extends object>(
  body: Body,
  stored: Partial<Record<keyof Body, unknown>>,
): Partial<Body> {
  const differs = ([name, value]: [string, unknown]) => value !== undefined && !same(value, stored[name as keyof Body]);
  return Object.fromEntries(Object.entries(body).filter(differs)) as Partial<Body>;
}

// Someone who saves two forms in quick succession is not another organizer. So this page's saves go one at a time,
// and each steps over the versions that those before it made.
let lastRequest: Promise<unknown> = Promise.resolve();
const savedHere = new Set<string>();

/** Saves some settings, unless they have changed since this page last heard of them. */
export function useSaveSettings(): (changes: Schema<"TournamentPatch">) => Promise<void> {
  const { path, tournament, rosterKey, reseat } = useDay();
  return async (changes) => {
    if (Object.values(changes).every((value) => value === undefined)) return;
    try {
      await reseat((query) => {
        const request = lastRequest.then(async () => {
          let { version } = tournament;
          while (savedHere.has(`${path.id} ${version + 1}`)) version++;
          const reply = await api.patch("/tournaments/{id}", { path, query, body: { ...changes, version } });
          if (!query.dry_run && reply.version > version) savedHere.add(`${path.id} ${reply.version}`);
          return reply;
        });
        lastRequest = request.catch(() => undefined);
        return request;
      });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale_version")) throw error;
      await refresh(rosterKey);
      throw new Error(
        "Not saved, because another organizer has just changed the settings. Their change is now shown, and what you typed is kept. Look it over, then save again.",
      );
    }
  };
}

/**
 * A form over settings that another organizer may be changing too. It holds only the fields that were typed in, each
 * with the value that it had then, and keeps them across a reload. Every other field follows the server. A field that
 * both have changed is a clash, and the form cannot be saved until the person says whose value stands.
 */
export interface Draft<Values> {
  form: Values;
  field: Binder<Values>;
  touched(name: keyof Values): boolean;
  /** Each clash, as the other organizer left it, in words. */
  clashes: string[];
  settle(keep: "mine" | "theirs"): void;
  /** Does the work unless there is a clash, and then forgets what was typed. */
  save(work: () => Promise<unknown>): Promise<void>;
  discard(): void;
}

type Edits = Record<string, { was: unknown; typed: unknown }>;

export function describeSetting(name: string, value: unknown): string {
  return `${fieldWords(name)}: ${
    [value]
      .flat()
      .map((one) => valueWords(String(one)))
      .join(", ") || "none"
  }`;
}

export function useDraft<Values extends object>(id: string, saved: Values, describe = describeSetting): Draft<Values> {
  const key = `contig.desk.draft.${useDay().path.id}.${id}`;
  const [, redraw] = useState({});
  const read = () => Object.entries(tabStore.get<Edits>(key, {}));
  function keep(edits: [string, Edits[string]][]): void {
    tabStore.set(key, edits.length > 0 ? Object.fromEntries(edits) : undefined);
    redraw({});
  }
  const edits = read();
  const now = (name: string) => saved[name as keyof Values];
  const clashing = edits.flatMap(([name, { was, typed }]) =>
    same(now(name), was) || same(now(name), typed) ? [] : name,
  );
  const form: Values = { ...saved, ...Object.fromEntries(edits.map(([name, { typed }]) => [name, typed])) };
  const [saving, setSaving] = useState(false);

  function type(name: string, typed: unknown): void {
    const earlier = Object.fromEntries(read())[name];
    keep([...read(), [name, { was: earlier ? earlier.was : now(name), typed }]]);
  }

  return {
    form,
    field: (name) => ({ value: form[name], onValue: (value) => type(String(name), value) }),
    touched: (name) => edits.some(([edited]) => edited === name),
    // The server tidies what it is sent, and for a moment that looks like someone else's change.
    clashes: saving ? [] : clashing.map((name) => describe(name, now(name))),
    settle: (whose) =>
      keep(
        whose === "theirs"
          ? edits.filter(([name]) => !clashing.includes(name))
          : edits.map(([name, { typed }]) => [name, { was: now(name), typed }]),
      ),
    async save(work) {
      if (clashing.length > 0) throw new Error("Not saved yet. First say whose change stands: yours or theirs.");
      setSaving(true);
      try {
        await work();
        keep(read().filter((edit) => !edits.some((sent) => same(sent, edit))));
      } finally {
        setSaving(false);
      }
    },
    discard: () => keep([]),
  };
}

/** Goes just above a form's button. */
export function Clashes({ draft }: { draft: Pick<Draft<unknown>, "clashes" | "settle"> }) {
  if (draft.clashes.length === 0) return null;
  return (
    <div ref={reveal}>
      <Notice tone="warn" icon="people">
        <div class="stack tight">
          <b>Another organizer has changed this too. They have:</b>
          <ul class="bullets">
            {draft.clashes.map((clash) => (
              <li key={clash}>{clash}</li>
            ))}
          </ul>
          <div class="row tight">
            <Button size="small" onClick={() => draft.settle("theirs")}>
              Use theirs
            </Button>
            <Button size="small" onClick={() => draft.settle("mine")}>
              Keep mine
            </Button>
          </div>
        </div>
      </Notice>
    </div>
  );
}
