import { useState } from "preact/hooks";
import type { Schema } from "../shared/api/types";
import { Answered, Trouble, useAnswer, useWork } from "../shared/practice/asking";
import { Button } from "../shared/ui/Button";
import { Dialog } from "../shared/ui/Dialog";
import { TextField } from "../shared/ui/Field";
import { Qr } from "../shared/ui/Qr";
import { Ask } from "./Ask";
import { api } from "./client";
import "./links.css";

type Link = Schema<"PracticeLink">;

const grouped = (code: string) => `${code.slice(0, 5)}-${code.slice(5)}`;

export function Links() {
  const links = useAnswer("links", () => api.get("/practice-links"));
  const [name, setName] = useState("");
  const [shown, setShown] = useState<Link>();
  const { busy, failure, run } = useWork();
  async function make() {
    setShown(await api.post("/practice-links", { body: { name } }));
    setName("");
    links.again();
  }
  const row = (link: Link) => (
    <li key={link.id} class="entry">
      <span>
        <strong>{link.name}</strong>
        <small>{grouped(link.code)}</small>
      </span>
      <Button size="small" onClick={() => setShown(link)}>
        Show
      </Button>
      <Ask
        opener="Turn off"
        question={`Turn off the link for ${link.name}?`}
        answer="Turn it off"
        work={() => api.delete("/practice-links/{id}", { path: { id: link.id } }).then(links.again)}
      >
        <p>It stops working on every tablet at once. You keep its games and reports.</p>
      </Ask>
    </li>
  );
  return (
    <section class="card stack">
      <h2>Practice links</h2>
      <p class="soft">Children play with no account. They see only the games and names of their own link.</p>
      <Answered answer={links} wait="Finding your links…">
        {({ items }) => items.length > 0 && <ul class="bare entries">{items.map(row)}</ul>}
      </Answered>
      <form
        class="link-form"
        onSubmit={(event) => {
          event.preventDefault();
          void run(make);
        }}
      >
        <TextField label="Group's name" placeholder="Tuesday club" maxLength={100} value={name} onValue={setName} />
        <Button type="submit" kind="sunny" busy={busy}>
          Make a link
        </Button>
      </form>
      <Trouble failure={failure} />
      {shown && (
        <Dialog title={shown.name} class="link-card" onClose={() => setShown(undefined)}>
          <Qr text={shown.url} label="The link as a QR code" />
          <p>Scan this, or open {shown.url.split("#")[0]} and type</p>
          <strong class="link-code">{grouped(shown.code)}</strong>
          <TextField
            label="The link, to copy"
            readOnly
            value={shown.url}
            onValue={() => undefined}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </section>
  );
}
