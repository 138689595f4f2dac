import { useState } from "preact/hooks";
import { FormDialog, Opens } from "../../shared/forms/actions";
import { readNumbers } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { capitalized, tablesName } from "../../shared/words";
import { useDay } from "../day/day";
import { Contact } from "./contact";
import { PassDialog } from "./PassDialog";
import { createPass, spaced } from "./passes";

export function OtherPasses() {
  const { passes } = useDay();
  const [shown, show] = useState<string>();
  const wide = passes.filter(({ tables }) => tables.length !== 1);
  const pass = passes.find(({ id }) => id === shown);
  return (
    <Card
      title="Codes for several tables"
      icon="swap"
      about="For a spare tablet, or a helper who types in paper sheets."
    >
      {wide.length > 0 && (
        <ul class="lines">
          {wide.map(({ id, tables, code, last_seen_at }) => (
            <li key={id} class="spread">
              <Button kind="quiet" size="small" onClick={() => show(id)}>
                {capitalized(tablesName(tables))} <span class="code">{spaced(code)}</span>
              </Button>
              <Contact seen={last_seen_at} />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <Opens icon="plus" dialog={(close) => <NewPass onMade={show} onClose={close} />}>
          Make a code
        </Opens>
      </div>
      {pass && <PassDialog pass={pass} onReplaced={show} onClose={() => show(undefined)} />}
    </Card>
  );
}

function NewPass({ onMade, onClose }: { onMade(id: string): void; onClose(): void }) {
  const day = useDay();
  const [tables, setTables] = useState("");
  async function make() {
    const { id } = await day.change(createPass(day, readNumbers(tables, 1, 10_000)));
    onClose();
    onMade(id);
  }
  return (
    <FormDialog title="Make a code" submit="Make the code" work={make} onClose={onClose}>
      <TextField
        label="Which tables?"
        hint="Such as “5, 7-9”. Leave it empty for all tables."
        autofocus
        value={tables}
        onValue={setTables}
      />
    </FormDialog>
  );
}
