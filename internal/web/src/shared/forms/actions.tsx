import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useState } from "preact/hooks";
import { Failure, useAction } from "../data/action";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

type ButtonProps = ComponentProps<typeof Button>;

/** A button that shows its work's progress, and any refusal. */
export function ActionButton({ work, ...button }: ButtonProps & { work(): unknown }) {
  const action = useAction();
  return (
    <>
      <Button {...button} busy={action.busy} onClick={() => action.run(work)} />
      {action.error && (
        <Dialog title="That did not work" onClose={action.clear} actions={<Button onClick={action.clear}>OK</Button>}>
          <Failure action={action} />
        </Dialog>
      )}
    </>
  );
}

/** An onSubmit that keeps the browser from leaving the page. */
export function submitting(handle: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    event.stopPropagation();
    handle();
  };
}

interface FormDialogProps {
  title: ComponentChildren;
  /** The words on the button that goes ahead. */
  submit: string;
  danger?: boolean;
  disabled?: boolean;
  wide?: boolean;
  /** The dialog closes when this succeeds, and shows why if it does not. */
  work(): unknown;
  onClose(): void;
  children?: ComponentChildren;
}

export function FormDialog({ title, submit, danger, disabled, wide, work, onClose, children }: FormDialogProps) {
  const form = useId();
  const action = useAction();
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={form} kind={danger ? "danger" : "primary"} busy={action.busy} disabled={disabled}>
        {submit}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions} wide={wide}>
      <form id={form} class="stack" onSubmit={submitting(async () => (await action.run(work)) && onClose())}>
        {children}
        <Failure action={action} />
      </form>
    </Dialog>
  );
}

/** A button that opens a dialog. */
export function Opens({ dialog, ...button }: ButtonProps & { dialog(close: () => void): ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}

type ConfirmProps = Omit<ButtonProps, "title" | "about"> &
  Pick<FormDialogProps, "submit" | "danger" | "work"> & { question: string; about: ComponentChildren };

/** A button that asks before it acts. */
export function Confirm({ question, about, submit, danger, work, ...button }: ConfirmProps) {
  return (
    <Opens
      {...button}
      dialog={(close) => (
        <FormDialog title={question} submit={submit} danger={danger} work={work} onClose={close}>
          {typeof about === "string" ? <p>{about}</p> : about}
        </FormDialog>
      )}
    />
  );
}

/** A form in the page, with one button that says when it has saved. */
export function SaveForm(props: { submit: string; done?: string; work(): unknown; children: ComponentChildren }) {
  const action = useAction();
  const [saved, setSaved] = useState(false);
  return (
    <form
      class="stack"
      onInput={() => setSaved(false)}
      onSubmit={submitting(async () => setSaved(await action.run(props.work)))}
    >
      {props.children}
      <Failure action={action} />
      <div class="row">
        <Button type="submit" kind="primary" busy={action.busy}>
          {props.submit}
        </Button>
        <span role="status" class="saved">
          {saved && !action.busy && `✓ ${props.done ?? "Saved"}`}
        </span>
      </div>
    </form>
  );
}
