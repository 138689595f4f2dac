import type { Option } from "../../shared/forms/inputs";
import { Badge } from "../../shared/ui/Notice";
import type { Player } from "../day/day";

export const statuses: Option<Player["status"]>[] = [
  ["registered", "Expected"],
  ["checked_in", "Here"],
  ["reserve", "Reserve"],
  ["absent", "Absent"],
  ["withdrawn", "Withdrawn"],
];

export function statusName(status: string): string {
  return statuses.find(([value]) => value === status)?.[1] ?? status;
}

export function StatusBadge({ status }: { status: Player["status"] }) {
  if (status === "registered") return <span class="soft">{statusName(status)}</span>;
  const here = status === "checked_in";
  return (
    <Badge tone={here ? "good" : status === "reserve" ? "info" : "warn"} icon={here ? "check" : undefined}>
      {statusName(status)}
    </Badge>
  );
}
