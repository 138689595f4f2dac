import { useState } from "preact/hooks";
import { Opens } from "../../shared/forms/actions";
import { Heading } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { childCount } from "../../shared/words";
import { useDay } from "../day/day";
import { Locked, Next } from "../day/links";
import { isSetUp } from "../setup/answers";
import { AddChild } from "./AddChild";
import { Import } from "./Import";
import { forgetList, hasPendingList } from "./pendingList";
import { RosterList } from "./RosterList";
import "./roster.css";

export function RosterStep() {
  const day = useDay();
  const { path, players, tournament } = day;
  const [importing, setImporting] = useState(() => hasPendingList(path.id));
  const [report, setReport] = useState<string>();

  function imported(words?: string) {
    forgetList(path.id);
    setImporting(false);
    setReport(words);
  }

  if (!tournament.final && (importing || players.length === 0)) return <Import key={path.id} onDone={imported} />;
  return (
    <>
      <Heading
        title="Roster"
        about={`${childCount(players.length)}. Choose a name to change a child. Tick several to change them together, or two to merge them.`}
      >
        {!tournament.final && (
          <>
            <Opens icon="plus" dialog={(close) => <AddChild onClose={close} />}>
              Add a child
            </Opens>
            <Button icon="upload" onClick={() => setImporting(true)}>
              Add a list
            </Button>
            {tournament.kind === "season" ? (
              <Next page="days">Next: practice</Next>
            ) : tournament.kind === "practice_day" ? (
              <Next page="play">Back to the games</Next>
            ) : isSetUp(day) ? (
              <Next page="check-in">Next: check-in</Next>
            ) : (
              <Next page="set-up">Next: set up the day</Next>
            )}
          </>
        )}
      </Heading>
      <Locked />
      {report && <Notice tone="good">{report}</Notice>}
      <RosterList />
    </>
  );
}
