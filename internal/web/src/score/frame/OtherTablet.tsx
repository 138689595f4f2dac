import { useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { count } from "../../shared/words";
import type { Tablet } from "../state/tablet";
import { Banner } from "./Frame";

/** A tablet says where it is every 15 seconds. */
const quietAfterMs = 60_000;

interface Props {
  tablet: Tablet;
  gameId: string;
}

const scoring = ({ tablet, gameId }: Props) => tablet.connection.others.find((other) => other.gameId === gameId);

/** Before a game is taken up. A tablet that has gone quiet counts too: it may be scoring out of reach of the Wi-Fi. */
export function AlreadyScored(props: Props) {
  const other = scoring(props);
  if (!other) return null;
  const quiet = other.silentMs > quietAfterMs;
  return (
    <Notice tone="warn" icon="tablet">
      <strong>Another tablet is already scoring this game.</strong> It is tablet {other.name}
      {quiet && `, last heard ${count(Math.floor(other.silentMs / 60_000), "minute")} ago`}. Go on only to take over
      from it.
    </Notice>
  );
}

/** During a game, on both tablets. */
export function AlsoScored(props: Props) {
  const other = scoring(props);
  const [known, setKnown] = useState<string>();
  if (!other || other.silentMs > quietAfterMs || other.name === known) return null;
  return (
    <Banner
      action={
        <Button size="small" onClick={() => setKnown(other.name)}>
          Got it
        </Button>
      }
    >
      Tablet {other.name} has this game open too. Enter the turns on only one.
    </Banner>
  );
}
