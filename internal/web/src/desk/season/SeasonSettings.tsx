import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { FormDialog, Opens, SaveForm } from "../../shared/forms/actions";
import { go } from "../../shared/fragment";
import { Card, Heading } from "../../shared/page/blocks";
import { Check, TextField } from "../../shared/ui/Field";
import { isolated } from "../../shared/words";
import { useDay } from "../day/day";
import { CopyDialog } from "../settings/CopyDialog";
import { DivisionsCard } from "../settings/DivisionsCard";
import { Clashes, onlyChanged, useDraft, useSaveSettings } from "../settings/draft";
import { RulesCard } from "../settings/SettingsPage";
import { Organizers } from "../sharing/SharingPage";

export function SeasonSettings() {
  const { tournament, account } = useDay();
  return (
    <>
      <Heading title="Settings" about="Each new practice and tournament starts with these. Earlier ones keep theirs." />
      <div class="halves">
        <div class="page-stack">
          <About />
          <Card title="Next year" icon="reroll" about="A new season with these settings, and an empty table.">
            <div class="row">
              <Opens icon="plus" dialog={(close) => <CopyDialog nextYear onClose={close} />}>
                Copy for next year
              </Opens>
              {(account.role === "admin" || account.id === tournament.owner_id) && (
                <Opens icon="trash" dialog={(close) => <DeleteSeason onClose={close} />}>
                  Delete this season
                </Opens>
              )}
            </div>
          </Card>
          <Organizers />
        </div>
        <div class="page-stack">
          <RulesCard />
          <DivisionsCard />
        </div>
      </div>
    </>
  );
}

function About() {
  const { name, school } = useDay().tournament;
  const draft = useDraft("about", { name, school });
  const save = useSaveSettings();
  return (
    <Card title="Name" icon="flag">
      <SaveForm submit="Save the name" work={() => draft.save(() => save(onlyChanged(draft.form, { name, school })))}>
        <TextField label="Name" maxLength={100} required {...draft.field("name")} />
        <TextField label="School or co-op" maxLength={100} {...draft.field("school")} />
        <Clashes draft={draft} />
      </SaveForm>
    </Card>
  );
}

function DeleteSeason({ onClose }: { onClose(): void }) {
  const { path, tournament } = useDay();
  const [sure, setSure] = useState(false);
  return (
    <FormDialog
      title={`Delete ${isolated(tournament.name)}?`}
      submit="Delete for good"
      danger
      disabled={!sure}
      work={() => api.delete("/seasons/{id}", { path }).then(() => go({}))}
      onClose={onClose}
    >
      <p>
        Its list of children, every practice and the season table all go. Its tournaments stay, with their own children
        and games. To keep the scores, first download the journals.
      </p>
      <Check label="I understand that this cannot be undone" checked={sure} onChecked={setSure} />
    </FormDialog>
  );
}
