import { api } from "../../shared/api/session";
import { Failure, useAction } from "../../shared/data/action";
import { Radios } from "../../shared/forms/inputs";
import { Card } from "../../shared/page/blocks";
import { useDay } from "../day/day";

/** Asks which address to show and print, on a computer that has several. */
export function NetworkChoice() {
  const { address, notes, change } = useDay();
  const action = useAction();
  // The server lists the one in use first, and the choices should not change places under a finger.
  const networks = [...(address.networks ?? [])].sort((a, b) => a.url.localeCompare(b.url));
  if (networks.length < 2) return null;
  return (
    <Card
      title="This computer is on more than one network"
      icon="swap"
      about="Contig shows and prints the address that you choose, and remembers it. If a tablet cannot open one, try another."
    >
      <Radios
        label="The tablets' network"
        value={address.url}
        options={networks.map(({ name, url }) => [
          url,
          url,
          url === notes.printed_address ? `${name}, and on your printed cards` : name,
        ])}
        onValue={(url) => action.run(() => change(api.put("/address", { body: { url } })))}
      />
      <Failure action={action} />
    </Card>
  );
}
