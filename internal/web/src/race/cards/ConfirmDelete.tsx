import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { useAction } from "../useLoad";

interface Props {
  what: string;
  children: string;
  onDelete(): Promise<unknown>;
  onClose(): void;
}

export function ConfirmDelete({ what, children, onDelete, onClose }: Props) {
  const { busy, run, notice } = useAction();
  return (
    <Dialog
      title={`Delete ${what}?`}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Keep it</Button>
          <Button kind="danger" busy={busy} onClick={() => run(() => onDelete().then(onClose))}>
            Delete
          </Button>
        </>
      }
    >
      <p>{children}</p>
      {notice}
    </Dialog>
  );
}
