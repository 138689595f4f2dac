import { useLayoutEffect, useState } from "preact/hooks";
import { anonymous, explain } from "../../shared/api/client";
import { Session, useToken } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Afresh } from "../../shared/data/Afresh";
import { Loaded, useLoad } from "../../shared/data/load";
import { ActionButton } from "../../shared/forms/actions";
import { Heading } from "../../shared/page/blocks";
import { BannerTitle, Frame } from "../../shared/page/Frame";
import { EntranceForm } from "../../shared/page/SignInForm";
import { TextField } from "../../shared/ui/Field";
import { Loading, Notice } from "../../shared/ui/Notice";
import { tablesName } from "../../shared/words";
import { Welcome } from "../account/Welcome";
import { dayKey, useLiveDay } from "../day/useDayLoad";
import { TotalsOrTurns } from "../recount/TotalsOrTurns";
import { PaperEntry } from "./PaperEntry";
import { howToType } from "./PaperPage";

/** A pass for typing in sheets. It has its own key, so that trying one never signs an organizer out. */
const typist = new Session("contig.desk.pass");

async function signIn(code: string): Promise<void> {
  typist.set((await anonymous.post("/sessions", { body: { code: code.replace(/\s/g, "") } })).token);
}

/** The paper sheets alone, for a helper who has a pass's code and no account. */
export function TypistPage({ code: linked, onSignedIn }: { code?: string; onSignedIn(): void }) {
  const token = useToken(typist);
  const [code, setCode] = useState("");
  const [refusal, setRefusal] = useState<string>();

  // biome-ignore lint/correctness/useExhaustiveDependencies: a link's code is tried once
  useLayoutEffect(() => {
    if (!linked) return;
    setRefusal(undefined);
    signIn(linked)
      .catch((error: unknown) => {
        typist.set(undefined);
        setRefusal(explain(error));
      })
      .finally(onSignedIn);
  }, [linked]);

  if (linked) {
    return (
      <Frame>
        <Loading>Signing in…</Loading>
      </Frame>
    );
  }
  if (token) {
    return (
      <Afresh key={token}>
        <Pass />
      </Afresh>
    );
  }
  return (
    <Welcome title="Type in paper sheets" about="The organizer has the code, under “Share the typing”.">
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      {typist.lapsed && (
        <Notice tone="warn">
          That code has ended. Ask the organizer for a new one. Any sheet that was still waiting is sent then.
        </Notice>
      )}
      <EntranceForm submit="Start typing" work={() => signIn(code)}>
        <TextField
          label="Short code"
          autocomplete="off"
          autocapitalize="characters"
          required
          value={code}
          onValue={setCode}
        />
      </EntranceForm>
    </Welcome>
  );
}

function Pass() {
  const identity = useLoad(["typist"], () => typist.api.get("/sessions/current"));
  const pass = identity.data?.pass;
  const banner = (
    <BannerTitle name={pass?.tournament_name ?? "Paper sheets"}>
      {pass && `You are typing for ${tablesName(pass.tables)}.`}
    </BannerTitle>
  );
  return (
    <Frame title="Paper sheets" banner={banner}>
      <Heading title="Paper sheets" about={howToType}>
        <ActionButton work={() => typist.signOut()}>Sign out</ActionButton>
      </Heading>
      <Loaded load={identity} wait="Opening the tournament…">
        {() => pass && <Sheets pass={pass} />}
      </Loaded>
    </Frame>
  );
}

function Sheets({ pass: { tournament_id: id, finished } }: { pass: Schema<"Post"> }) {
  const sheets = useLoad([...dayKey(id, "play"), "typist"], () =>
    typist.api.get("/tournaments/{id}/sheets", { path: { id } }),
  );
  useLiveDay(typist.api, id);
  if (finished)
    return <Notice icon="ribbon">The tournament is finished. Give any sheet that is left to the organizer.</Notice>;
  return (
    <Loaded load={sheets} wait="Loading the sheets…">
      {({ items }) => (
        <TotalsOrTurns client={typist.api} sheets={items}>
          <PaperEntry typist={{ client: typist.api, role: "helper", tournament: id }} sheets={items} />
        </TotalsOrTurns>
      )}
    </Loaded>
  );
}
