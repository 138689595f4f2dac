import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Failure, useAction } from "../../shared/data/action";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm, submitting } from "../../shared/forms/actions";
import { CopyField } from "../../shared/forms/inputs";
import { Card } from "../../shared/page/blocks";
import { Line, Listing } from "../../shared/practice/Listing";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { TextField } from "../../shared/ui/Field";
import { Qr } from "../../shared/ui/Qr";
import "./links.css";

type Link = Schema<"PracticeLink">;

const grouped = (code: string) => `${code.slice(0, 5)}-${code.slice(5)}`;

export function Links() {
  const links = useLoad(["practice-links"], () => api.get("/practice-links"));
  const [name, setName] = useState("");
  const [shown, setShown] = useState<Link>();
  const action = useAction();
  async function make() {
    setShown(await api.post("/practice-links", { body: { name } }));
    setName("");
    await links.reload();
  }
  const line = (link: Link) => (
    <Line key={link.id} name={link.name} detail={grouped(link.code)}>
      <Button size="small" onClick={() => setShown(link)}>
        Show
      </Button>
      <Confirm
        size="small"
        question={`Turn off the link for ${link.name}?`}
        about="It stops working on every tablet at once. You keep its games and reports."
        submit="Turn it off"
        danger
        work={() => api.delete("/practice-links/{id}", { path: { id: link.id } }).then(links.reload)}
      >
        Turn off
      </Confirm>
    </Line>
  );
  return (
    <Card
      top
      title="Practice links"
      icon="screen"
      about="Children play with no account. They see only the games and names of their own link."
    >
      <Loaded load={links} wait="Finding your links…">
        {({ items }) => <Listing>{items.map(line)}</Listing>}
      </Loaded>
      <form class="link-form" onSubmit={submitting(() => action.run(make))}>
        <TextField label="Club's name" placeholder="Tuesday club" maxLength={100} value={name} onValue={setName} />
        <Button type="submit" kind="sunny" busy={action.busy}>
          Make a link
        </Button>
      </form>
      <Failure action={action} />
      {shown && (
        <Dialog title={shown.name} class="link-card" onClose={() => setShown(undefined)}>
          <Qr text={shown.url} label="The link as a QR code" />
          <p>Scan this, or open {shown.url.split("#")[0]} and type</p>
          <strong class="code">{grouped(shown.code)}</strong>
          <CopyField label="The link" value={shown.url} />
        </Dialog>
      )}
    </Card>
  );
}
