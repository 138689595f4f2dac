import type { ComponentChildren, ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { Failure, useAction } from "../../shared/data/action";
import { LoadFailure, useLoad } from "../../shared/data/load";
import { Opens } from "../../shared/forms/actions";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Loading, Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { startedRound, useDay } from "../day/day";
import { OutOfContact } from "../tablets/contact";
import { type Answers, BegunQuestions } from "./BegunQuestions";
import { Effects } from "./Effects";
import { disturbs, type Rehearsal, rehearse, roomQuery, type Send } from "./reseating";
import "./changes.css";

interface Props<Reply> {
  title: string;
  /** The words on the button that goes ahead. */
  submit: string;
  danger?: boolean;
  send: Send<Reply>;
  /** A rehearsal that has just been made, which saves making it again. */
  first?: Rehearsal;
  /** Comes before onClose, if the change was made. */
  onDone?(reply: Reply): void;
  onClose(): void;
  children?: ComponentChildren;
}

/**
 * The one way in which the desk moves children. It rehearses the change, asks about the games that may be under way,
 * shows who would move, and sends the change only when every question has an answer. Each answer rehearses it
 * again, and so does a change from another desk, so what is shown is what the button does.
 */
export function ReseatDialog<Reply>({ title, submit, danger, send, first, onDone, onClose, children }: Props<Reply>) {
  const day = useDay();
  const action = useAction();
  const [id] = useState(uuid);
  const [answers, setAnswers] = useState<Answers>({});
  const notBegun = Object.keys(answers).filter((game) => !answers[game]);

  // The change itself alters the day, and must not be rehearsed again while the dialog closes.
  const room = useRef("");
  const sent = useRef(false);
  if (!sent.current) room.current = `${day.latest?.id} ${startedRound(day)}`;
  const unused = useRef(first);
  const asked = useRef(new Set<string>());
  const rehearsal = useLoad(
    ["rehearsal", id, room.current, notBegun],
    async () => {
      const ready = unused.current;
      unused.current = undefined;
      const found = ready ?? (await rehearse(send, notBegun));
      for (const game of found.questions) asked.current.add(game);
      return found;
    },
    { keepLast: true },
  );

  const found = rehearsal.error ? undefined : rehearsal.data;
  const unanswered = found?.questions.some((game) => !(game in answers));
  // A question stays once it is answered, so that the answer can be changed.
  const questions = [...asked.current].filter((game) => game in answers || found?.questions.includes(game));

  async function goAhead() {
    sent.current = true;
    try {
      const reply = await day.change(send(roomQuery(notBegun)));
      onDone?.(reply);
      onClose();
    } catch (error) {
      sent.current = false;
      throw error;
    }
  }

  const close = action.busy ? undefined : onClose;
  const actions = (
    <>
      <Button disabled={action.busy} onClick={close}>
        Cancel
      </Button>
      <Button
        kind={danger ? "danger" : "primary"}
        busy={action.busy}
        disabled={!rehearsal.fresh || !found?.effects || unanswered}
        onClick={() => action.run(goAhead)}
      >
        {submit}
      </Button>
    </>
  );
  return (
    <Dialog title={title} class="reseat" onClose={close} actions={actions}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list */}
      <section class="stack" tabIndex={0} aria-label="What would change">
        {children}
        {(questions.length > 0 || (found?.effects && disturbs(found.effects))) && <OutOfContact />}
        <BegunQuestions games={questions} answers={answers} onAnswers={setAnswers} />
        <LoadFailure load={rehearsal} />
        {!rehearsal.fresh && <Loading>Working out who would move…</Loading>}
        {rehearsal.fresh &&
          found &&
          !unanswered &&
          (found.effects ? (
            <Effects effects={found.effects} />
          ) : (
            <Notice tone="warn">
              This cannot be done without stopping a game that has begun, so that game plays on. If it should not count,
              void it under Play first.
            </Notice>
          ))}
        <Failure action={action} />
      </section>
    </Dialog>
  );
}

type ButtonProps = Pick<ComponentProps<typeof Button>, "size" | "icon" | "kind" | "disabled" | "children">;
type AskProps<Reply> = Pick<Props<Reply>, "submit" | "danger" | "send" | "onDone"> & {
  question: string;
  about: string;
};

/** A button that asks before it acts, and says in the same dialog who would move. */
export function ConfirmReseat<Reply>(props: ButtonProps & AskProps<Reply>) {
  const { question, about, submit, danger, send, onDone, ...button } = props;
  return (
    <Opens
      {...button}
      dialog={(close) => (
        <ReseatDialog title={question} submit={submit} danger={danger} send={send} onDone={onDone} onClose={close}>
          <p>{about}</p>
        </ReseatDialog>
      )}
    />
  );
}
