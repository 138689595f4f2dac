import { useState } from "preact/hooks";
import { api } from "../../../shared/api/session";
import { Confirm, FormDialog } from "../../../shared/forms/actions";
import { CopyField, NumberField, numberOrNull, useFields } from "../../../shared/forms/inputs";
import { Button } from "../../../shared/ui/Button";
import { Dialog } from "../../../shared/ui/Dialog";
import { TextField } from "../../../shared/ui/Field";
import { Notice } from "../../../shared/ui/Notice";
import { Qr } from "../../../shared/ui/Qr";
import { isolated } from "../../../shared/words";
import { type School, useRegion } from "../region";
import { Merge } from "./Merging";

/** Hosts that the internet cannot reach. */
const nearby = /^(localhost|.+\.local|(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/;

interface Props {
  school: School;
  onClose(): void;
}

export function EntryLink({ school, onClose }: Props) {
  const { change } = useRegion();
  const actions = (
    <>
      <Confirm
        question="Make a new link?"
        about="The old link stops working at once. The results that the school has sent stay."
        submit="End the old link"
        danger
        work={() => change(api.post("/schools/{id}/entry-link", { path: { id: school.id }, body: {} }))}
      >
        Make a new link
      </Confirm>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={`The link for ${isolated(school.name)}`} actions={actions} onClose={onClose}>
      <p>
        Send it only to this school. Whoever has it can read the school's results, replace them, and send substitutes.
      </p>
      <Qr text={school.entry_url} label="The entry link as a QR code" />
      <CopyField label="Entry link" value={school.entry_url} />
      {nearby.test(new URL(school.entry_url).hostname) && (
        <Notice tone="warn">
          This link works only on your own network. A school elsewhere can e-mail you its file.
        </Notice>
      )}
    </Dialog>
  );
}

export function EditSchool({ school, onClose }: Props) {
  const { tournament, schools, change } = useRegion();
  const [found] = useState({ ...school, quota: school.own_quota ? String(school.quota) : "" });
  const [form, field] = useFields(found);
  const [task, setTask] = useState<"merge" | "remove">();
  const path = { id: school.id };
  const name = isolated(school.name);

  if (task === "merge") return <Merge school={school} onClose={onClose} />;
  if (task === "remove") {
    const remove = () => change(api.delete("/schools/{id}", { path }));
    return (
      <FormDialog
        key={task}
        title={`Remove ${name}?`}
        submit="Remove the school"
        danger
        work={remove}
        onClose={onClose}
      >
        <p>Its results, its contact and its link go for good. Any of its children who are on the roster stay there.</p>
      </FormDialog>
    );
  }
  const changed = (part: "name" | "contact" | "email" | "phone") =>
    form[part] === found[part] ? undefined : form[part];
  function save() {
    const quota = form.quota === found.quota ? undefined : numberOrNull(form.quota);
    const body = {
      name: changed("name"),
      contact: changed("contact"),
      email: changed("email"),
      phone: changed("phone"),
      quota,
    };
    return change(api.patch("/schools/{id}", { path, body }));
  }
  return (
    <FormDialog title={name} submit="Save" work={save} onClose={onClose}>
      <TextField label="Name" maxLength={100} required {...field("name")} />
      <NumberField
        label="Its own quota"
        hint={`How many qualify in each division. Leave it empty for the usual ${tournament.qualifiers_per_division}.`}
        {...field("quota")}
      />
      <TextField
        label="Contact"
        hint="Only this regional's organizers see the contact."
        maxLength={100}
        {...field("contact")}
      />
      <TextField label="E-mail address" inputMode="email" maxLength={100} {...field("email")} />
      <TextField label="Phone" type="tel" maxLength={100} {...field("phone")} />
      <div class="row section">
        {schools.length > 1 && (
          <Button size="small" icon="swap" onClick={() => setTask("merge")}>
            Merge with another
          </Button>
        )}
        <Button size="small" icon="trash" onClick={() => setTask("remove")}>
          Remove
        </Button>
      </div>
    </FormDialog>
  );
}
