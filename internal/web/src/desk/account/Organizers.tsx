import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { refresh } from "../../shared/data/cache";
import { Loaded, useLoad } from "../../shared/data/load";
import { ActionButton, Confirm } from "../../shared/forms/actions";
import { CopyField } from "../../shared/forms/inputs";
import { Card } from "../../shared/page/blocks";
import { Name } from "../../shared/ui/Name";
import { Badge } from "../../shared/ui/Notice";
import { moment } from "../../shared/words";

/** Every account on the server, for an admin. */
export function Organizers({ me }: { me: string }) {
  const accounts = useLoad(["accounts"], () => api.get("/accounts"));
  const [invitation, setInvitation] = useState<{ link: string; until: string }>();
  async function invite() {
    const [made, address] = await Promise.all([api.post("/invitations", { body: {} }), api.get("/address")]);
    setInvitation({ link: `${address.url}/desk#invite=${made.code}`, until: made.expires_at });
  }
  return (
    <Card top title="Organizers" icon="people" about="Each sees their own tournaments, and those shared with them.">
      <Loaded load={accounts} wait="Loading the organizers…">
        {({ items }) => (
          <ul class="lines">
            {items.map((account) => (
              <li key={account.id} class="stack tight">
                <div class="spread">
                  <p>
                    <Name of={account} /> <span class="soft">{account.email}</span>
                  </p>
                  <div class="row">
                    {account.role === "admin" && <Badge>Admin</Badge>}
                    {account.disabled && <Badge tone="bad">Disabled</Badge>}
                  </div>
                </div>
                {account.id !== me && <Changes account={account} />}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {invitation && (
        <div class="stack tight">
          <CopyField label="Invitation link" value={invitation.link} />
          <p class="soft small">Send it to one person. It works once, until {moment(invitation.until)}.</p>
        </div>
      )}
      <div class="row">
        <ActionButton icon="plus" work={invite}>
          Invite an organizer
        </ActionButton>
      </div>
    </Card>
  );
}

function Changes({ account: { id, email, role, disabled } }: { account: Schema<"Account"> }) {
  const change = (body: Schema<"AccountPatch">) => async () => {
    await api.patch("/accounts/{id}", { path: { id }, body });
    await refresh(["accounts"]);
  };
  // The keys close an open dialog whose question another admin has just made pointless.
  return (
    <div class="row">
      {role === "admin" ? (
        <Confirm
          key="organizer"
          size="small"
          aria-label={`Make an organizer: ${email}`}
          question={`Make ${email} an organizer?`}
          about="They stop being an admin. They keep their own tournaments and those shared with them, and their unused invitations end."
          submit="Make an organizer"
          work={change({ role: "organizer" })}
        >
          Make an organizer
        </Confirm>
      ) : (
        <Confirm
          key="admin"
          size="small"
          aria-label={`Make an admin: ${email}`}
          question={`Make ${email} an admin?`}
          about="An admin can open and change every tournament, save a backup with every child's name, and disable any account, yours too."
          submit="Make an admin"
          work={change({ role: "admin" })}
        >
          Make an admin
        </Confirm>
      )}
      {disabled ? (
        <Confirm
          key="enable"
          size="small"
          aria-label={`Enable: ${email}`}
          question={`Enable ${email}?`}
          about="They can sign in with their old password, and their API keys and practice links work again."
          submit="Enable the account"
          work={change({ disabled: false })}
        >
          Enable
        </Confirm>
      ) : (
        <Confirm
          key="disable"
          size="small"
          danger
          aria-label={`Disable: ${email}`}
          question={`Disable ${email}?`}
          about={
            <>
              <p>
                They are signed out at once. Their API keys and practice links stop until you enable the account again.
              </p>
              <p>
                Their tournaments stay, for admins and for those they are shared with. Table codes, public links and
                schools' links go on working, so that no game is stopped. If this person should not have those either,
                end them in each tournament.
              </p>
            </>
          }
          submit="Disable the account"
          work={change({ disabled: true })}
        >
          Disable
        </Confirm>
      )}
    </div>
  );
}
