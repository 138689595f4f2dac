import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { anonymous, createApi, explain } from "../api/client";
import { type Session, useToken } from "../api/session";
import type { Schema } from "../api/types";
import { useLoad, Waiting } from "../data/load";
import { replaceFragment, useFragment } from "../fragment";
import { EntranceForm } from "../page/SignInForm";
import { TextField } from "../ui/Field";
import { Loading, Notice } from "../ui/Notice";
import { Lobby } from "./Gate";

type Role = Schema<"Pass">["role"];

const jobs: Record<Role, string> = { scorekeeper: "scoring", check_in: "check-in", display: "the projector" };

/** Keeps a code's token, if the code is for this job. */
export async function signInAs(role: Role, session: Session, code: string): Promise<void> {
  const { token } = await anonymous.post("/sessions", { body: { code } });
  const identity = await createApi(() => token).get("/sessions/current");
  if (identity.role !== role)
    throw new Error(`That code is not for ${jobs[role]}. Ask the organizer for the one that is.`);
  session.set(token);
}

interface Props {
  job: Role;
  session: Session;
  /** Goes above the form that asks for a code. */
  welcome: ComponentChildren;
  children(pass: Schema<"Post">): ComponentChildren;
}

/** Shows its page to the holder of a pass, whose code comes in the link or is typed. A link's code leaves the address. */
export function PassGate({ job, session, welcome, children }: Props) {
  const token = useToken(session);
  const linked = useFragment().get("code");
  const [code, setCode] = useState("");
  const [refusal, setRefusal] = useState<string>();

  useLayoutEffect(() => {
    if (!linked) return;
    setRefusal(undefined);
    signInAs(job, session, linked)
      .catch((error: unknown) => {
        session.set(undefined);
        setCode(linked);
        setRefusal(explain(error));
      })
      .finally(() => replaceFragment({ code: undefined }));
  }, [job, session, linked]);

  if (linked) {
    return (
      <Lobby>
        <Loading>Signing in…</Loading>
      </Lobby>
    );
  }
  if (token) {
    return (
      <Holder key={token} session={session}>
        {children}
      </Holder>
    );
  }
  return (
    <Lobby>
      {welcome}
      <div class="card stack">
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        {session.lapsed && <Notice tone="warn">That code has ended. Ask the organizer for a new one.</Notice>}
        <EntranceForm
          submit="Use the code"
          work={() => {
            setRefusal(undefined);
            return signInAs(job, session, code);
          }}
        >
          <TextField
            label="Short code"
            autocomplete="off"
            autocapitalize="characters"
            required
            value={code}
            onValue={setCode}
          />
        </EntranceForm>
      </div>
    </Lobby>
  );
}

function Holder({ session, children }: Pick<Props, "session" | "children">) {
  const identity = useLoad(["pass"], () => session.api.get("/sessions/current"), { unattended: true });
  if (identity.data?.pass) return <Fragment>{children(identity.data.pass)}</Fragment>;
  return (
    <Lobby>
      <Waiting load={identity}>Opening the tournament…</Waiting>
    </Lobby>
  );
}
