import { Die } from "../../shared/ui/Die";
import { ReadAloud, Say } from "../voice/ReadAloud";
import type { Age } from "./age";
import { Cards } from "./Cards";
import "./pictures.css";

const ages = {
  little: { name: "Little kids", about: "About 5 to 7. We add and take away." },
  big: { name: "Big kids", about: "8 and up. We multiply and divide too." },
};

function picture(age: Age) {
  return (
    <>
      <svg class={`figure figure-${age}`} viewBox="0 0 24 40" aria-hidden="true">
        <circle cx="12" cy="7" r="6" />
        <path d="M12 16v11m0 0-5 11m5-11 5 11M3 17l9 4 9-4" />
      </svg>
      {age === "little" ? (
        <>
          <Die value={2} />+<Die value={3} />
        </>
      ) : (
        "6×7"
      )}
    </>
  );
}

/** The first question, which a child who cannot read answers by picture. */
export function WhoPlays({ value, onValue }: { value?: Age; onValue(age: Age): void }) {
  return (
    <div class="who-plays">
      <Cards legend="Who is playing?" value={value} options={ages} picture={picture} onValue={onValue} />
      <ReadAloud />
      <Say>{value ? `${ages[value].name} are playing. Pick a game.` : "Who is playing? Little kids, or big kids?"}</Say>
    </div>
  );
}
