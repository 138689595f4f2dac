import { useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Check } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { listed, wholeName } from "../../shared/words";
import { update } from "../state/device";
import type { Tablet } from "../state/tablet";
import type { AppState } from "./appState";
import { entries } from "./OutboxStatus";
import { Tables } from "./Tables";

export function RoomClockChoice({ tablet }: { tablet: Tablet }) {
  return (
    <Check
      label="The room keeps one clock for all"
      hint="This tablet then times nothing."
      checked={tablet.saved.roomClock}
      onChecked={(roomClock) => tablet.save({ roomClock })}
    />
  );
}

export function Menu({ app, onClose }: { app: AppState; onClose(): void }) {
  const { tablet } = app;
  const { session, place, sound } = tablet.saved;
  const [page, setPage] = useState<"tables" | "games" | "leave">();
  const oneTable = session?.pass.tables.length === 1;

  if (page === "games") return <GameChoice tablet={tablet} onClose={onClose} />;
  if (page === "leave") return <Leaving tablet={tablet} onClose={onClose} />;
  if (page === "tables") {
    return (
      <Dialog
        title="Change table"
        onClose={onClose}
        actions={<Button onClick={app.onNewCode}>Enter another code</Button>}
      >
        <Tables tablet={tablet} onChosen={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog class="menu" title={session?.pass.tournament_name} onClose={onClose}>
      <div class="menu-list">
        <Button icon="swap" onClick={oneTable ? app.onNewCode : () => setPage("tables")}>
          Change table
        </Button>
        <Button icon="people" disabled={!place} onClick={() => setPage("games")}>
          Choose a round
        </Button>
        {app.updateReady && (
          <Button kind="sunny" icon="download" onClick={update}>
            Update Contig
          </Button>
        )}
        <Button icon="back" onClick={() => setPage("leave")}>
          Sign out
        </Button>
      </div>
      <div class="stack">
        <Check
          label="Sound"
          hint="A warning at five seconds, and a chime at zero."
          checked={sound}
          onChecked={(on) => tablet.save({ sound: on })}
        />
        <RoomClockChoice tablet={tablet} />
        {tablet.saved.name && <p class="soft">The desk knows this as tablet {tablet.saved.name}.</p>}
        {app.judgePin && (
          <p class="soft">
            The judge's PIN for children's tables is <b>{app.judgePin}</b>.
          </p>
        )}
      </div>
    </Dialog>
  );
}

/** For a table that played a round on paper, or must go back to one. */
export function GameChoice({ tablet, onClose }: { tablet: Tablet; onClose(): void }) {
  const table = tablet.saved.place?.table ?? 0;
  const games = tablet.gamesAt(table).filter((stored) => !stored.void);
  return (
    <Dialog title={`Who is at table ${table}?`} onClose={onClose}>
      <div class="menu-games">
        {games.map(({ game }) => {
          const over = !tablet.sheet(game.id).next;
          const choose = () => {
            tablet.save({ place: { table, round: game.round ?? 1, gameId: over ? game.id : undefined } });
            onClose();
          };
          return (
            <Button key={game.id} icon={over ? "check" : "play"} onClick={choose}>
              <strong>Round {game.round}</strong>{" "}
              <span>
                {listed(game.seats.map(wholeName))}
                {over && " (played)"}
              </span>
            </Button>
          );
        })}
      </div>
      <p class="soft">Someone else? Ask the organizer to change the seating. It shows here by itself.</p>
    </Dialog>
  );
}

function Leaving({ tablet, onClose }: { tablet: Tablet; onClose(): void }) {
  const waiting = tablet.outbox.in("waiting").length;
  return (
    <Dialog
      title="Sign out of this tablet?"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Stay</Button>
          <Button kind="danger" disabled={waiting > 0} onClick={() => tablet.leave()}>
            Sign out
          </Button>
        </>
      }
    >
      {waiting > 0 ? (
        <Notice tone="warn">
          This tablet still has {entries(waiting)} to send. Sign out once the corner says Saved.
        </Notice>
      ) : (
        <p>The children's names come off the tablet. To score again, you will need the table's code.</p>
      )}
    </Dialog>
  );
}
