import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Trouble, useWork } from "../shared/practice/asking";
import { Button } from "../shared/ui/Button";
import { Dialog } from "../shared/ui/Dialog";

interface Props {
  /** The words on the button that opens the question. */
  opener: string;
  question: string;
  answer: string;
  /** Left out, the question cannot be answered yet. */
  work?(): Promise<unknown>;
  children: ComponentChildren;
}

/** A button for something that cannot be undone, which asks first. */
export function Ask({ opener, question, answer, work, children }: Props) {
  const [open, setOpen] = useState(false);
  const { busy, failure, run } = useWork();
  const close = () => setOpen(false);
  const yes = (
    <Button kind="danger" busy={busy} disabled={!work} onClick={() => work && run(() => work().then(close))}>
      {answer}
    </Button>
  );
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {opener}
      </Button>
      {open && (
        <Dialog title={question} onClose={close} actions={yes}>
          {children}
          <Trouble failure={failure} />
        </Dialog>
      )}
    </>
  );
}
