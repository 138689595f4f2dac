import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../api/client";
import { Button } from "../ui/Button";
import { Loading, Notice } from "../ui/Notice";

export interface Answer<T> {
  /** The last answer that came, which stays while the next is awaited. */
  value?: T;
  failure?: string;
  /** The value or the failure answers the question as it now stands. */
  fresh: boolean;
  again(): void;
}

/** Asks now, and whenever the question changes. A late answer to an earlier question is dropped. */
export function useAnswer<T>(question: unknown, ask: () => Promise<T>): Answer<T> {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState<{ value?: T; failure?: string; to?: string }>({});
  const to = JSON.stringify([question, tries]);
  const asker = useRef(ask);
  asker.current = ask;
  useEffect(() => {
    let wanted = true;
    asker.current().then(
      (value) => wanted && setGot({ value, to }),
      (error: unknown) => wanted && setGot(({ value }) => ({ value, failure: explain(error), to })),
    );
    return () => {
      wanted = false;
    };
  }, [to]);
  return { value: got.value, failure: got.failure, fresh: got.to === to, again: () => setTries((n) => n + 1) };
}

export function Trouble({ failure, again }: { failure?: string; again?(): void }) {
  if (!failure) return null;
  return (
    <Notice tone="bad">
      <p>{failure}</p>
      {again && (
        <Button size="small" onClick={again}>
          Try again
        </Button>
      )}
    </Notice>
  );
}

export function Answered<T>(props: { answer: Answer<T>; wait: string; children(value: T): ComponentChildren }) {
  const { value, failure, again } = props.answer;
  if (failure) return <Trouble failure={failure} again={again} />;
  return value === undefined ? <Loading>{props.wait}</Loading> : props.children(value);
}

/** Runs one piece of work at a time, and keeps why the last one failed. */
export function useWork() {
  const [state, setState] = useState<{ busy: boolean; failure?: string }>({ busy: false });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const failure = await work().then(() => undefined, explain);
    running.current = false;
    setState({ busy: false, failure });
  }
  return { ...state, run };
}
