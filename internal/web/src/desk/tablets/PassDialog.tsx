import { Confirm } from "../../shared/forms/actions";
import { CopyField } from "../../shared/forms/inputs";
import { Dialog } from "../../shared/ui/Dialog";
import { Qr } from "../../shared/ui/Qr";
import { tablesName } from "../../shared/words";
import { type Pass, useDay } from "../day/day";
import { Contact } from "./contact";
import { createPass, passesOfTable, revoke, spaced } from "./passes";
import "./tablets.css";

interface Props {
  pass: Pass;
  /** The link opens the page for typing in sheets, and not the tablet's. */
  typing?: boolean;
  onReplaced(id: string): void;
  onClose(): void;
}

const jobs = {
  check_in: {
    title: "Share the check-in",
    about:
      "A helper opens this on any phone on the same Wi-Fi. It shows the children's names and checks them in, and no more.",
  },
  display: {
    title: "The projector's code",
    about:
      "Open this on the projector's computer. It shows the seating, the clock and the results, and can change nothing.",
  },
};

/** A pass, large enough to scan from the screen. */
export function PassDialog({ pass, typing, onReplaced, onClose }: Props) {
  const day = useDay();
  const link = typing ? `${day.address.url}/desk#code=${pass.code}` : pass.url;
  const table = pass.tables.length === 1 ? pass.tables[0] : undefined;
  const job = pass.role === "scorekeeper" ? undefined : jobs[pass.role];
  const ending = table === undefined ? [pass] : passesOfTable(day, table);

  async function replace() {
    const fresh = await day.change(createPass(day, pass.tables, { role: pass.role, scored_by: pass.scored_by }));
    await revoke(ending);
    onReplaced(fresh.id);
    await day.change(Promise.resolve());
  }

  const warning = "The code stops working at once, on its printed card too. What was entered with it stays.";
  const actions = (
    <>
      <Confirm question="Replace this code?" about={warning} submit="Make a new code" danger work={replace}>
        Replace the code
      </Confirm>
      <Confirm
        question={table ? `Score table ${table} on paper?` : "End this code?"}
        about={warning}
        submit="End the code"
        danger
        work={() => day.change(revoke(ending)).then(onClose)}
      >
        {table ? "Use paper instead" : "End this code"}
      </Confirm>
    </>
  );
  return (
    <Dialog
      title={job?.title ?? (typing ? "Share the typing" : `The code for ${tablesName(pass.tables)}`)}
      onClose={onClose}
      actions={actions}
    >
      {typing && (
        <p>A helper opens this link on any computer on the same Wi-Fi. It can score every table, and no more.</p>
      )}
      {job && <p>{job.about}</p>}
      <div class="pass">
        <Qr text={link} label="QR code of the link" />
        <div class="stack tight">
          <p class="soft">Short code</p>
          <p class="code">{spaced(pass.code)}</p>
          <Contact seen={pass.last_seen_at} />
        </div>
      </div>
      <CopyField label="Link" value={link} />
    </Dialog>
  );
}
