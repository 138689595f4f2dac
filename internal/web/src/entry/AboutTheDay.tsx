import { Card } from "../shared/page/blocks";
import { roundName } from "../shared/rooms";
import { longDate } from "../shared/words";
import type { Entry } from "./way";

/** What the organizer tells every school. */
export function AboutTheDay({ entry }: { entry: Entry }) {
  const { text, venue, times, closes_on, closed } = entry.notice;
  const facts = [
    ["Where", venue],
    ["Times", times],
    ["Rounds", entry.round_times.map((_, i) => roundName(entry, i + 1)).join("\n")],
    [closed ? "Entries closed" : "Send results by", longDate(closes_on)],
  ].filter(([, value]) => value);
  if (facts.length === 0 && !text) return null;
  return (
    <Card top icon="info" title="About the day">
      {text && (
        <p class="as-typed" dir="auto">
          {text}
        </p>
      )}
      {facts.length > 0 && (
        <dl class="day-facts">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd class="as-typed">
                <bdi>{value}</bdi>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Card>
  );
}
