import { useState } from "preact/hooks";
import { NumberKeypad } from "../../shared/game/NumberKeypad";
import { Dialog } from "../../shared/ui/Dialog";
import { Notice } from "../../shared/ui/Notice";
import type { Memory } from "./memory";
import { useWithin } from "./useWithin";

const digits = 4;
const freeTries = 3;
const waitMs = 30_000;

interface Props {
  memory: Memory;
  pin?: string;
  onRight(): void;
  onClose(): void;
}

/** Lets a judge in with no network. After a few wrong tries each one costs a wait, which a reload does not end. */
export function PinDialog({ memory, pin, onRight, onClose }: Props) {
  const [typed, setTyped] = useState("");
  const [missed, setMissed] = useState(false);
  const { misses, missedAt } = memory.kept;
  const waiting = useWithin(waitMs, misses >= freeTries ? missedAt : undefined);

  function check(tried: string): void {
    setTyped("");
    setMissed(tried !== pin);
    memory.save(tried === pin ? { misses: 0 } : { misses: misses + 1, missedAt: Date.now() });
    if (tried === pin) onRight();
  }
  return (
    <Dialog title="The judge's PIN" class="pin-dialog" onClose={onClose}>
      <output class="pin-dots" aria-label={`${typed.length} of ${digits} digits typed`}>
        {"●".repeat(typed.length).padEnd(digits, "○")}
      </output>
      <NumberKeypad
        value={typed}
        signs={false}
        disabled={waiting || !pin}
        onValue={(value) => (value.length < digits ? setTyped(value) : check(value))}
        onDone={check}
      />
      {!pin ? (
        <Notice tone="warn">This tablet does not know the PIN yet. Bring it near the Wi-Fi.</Notice>
      ) : waiting ? (
        <Notice tone="warn">Too many tries. Wait half a minute.</Notice>
      ) : missed ? (
        <Notice tone="bad">That is not the PIN.</Notice>
      ) : (
        <p class="soft">It is at the desk under Tablets, and in the Menu of a phone that has all tables.</p>
      )}
    </Dialog>
  );
}
