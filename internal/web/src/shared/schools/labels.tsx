import type { Schema } from "../api/types";
import type { IconName } from "../ui/Icon";
import { Badge, type Tone } from "../ui/Notice";
import "./schools.css";

export type Qualifier = Schema<"Qualifier">;
export type SchoolResults = Schema<"SchoolResults">;

type Label = [words: string, tone: Tone, icon?: IconName];

const statuses: Record<Qualifier["status"], Label> = {
  qualified: ["Qualified", "good", "check"],
  tied: ["Tied", "warn", "warning"],
  alternate: ["Alternate", "info"],
  declined: ["Declined", "bad", "close"],
  dropped: ["No longer listed", "bad"],
};

const verifications: Record<SchoolResults["verification"], Label> = {
  verified: ["Totals verified", "good", "check"],
  partly_verified: ["Partly verified", "info"],
  reported: ["Totals as reported", "info"],
  none: ["No children", "warn"],
};

function badge([words, tone, icon]: Label) {
  return (
    <Badge tone={tone} icon={icon}>
      {words}
    </Badge>
  );
}

export function Status({ child }: { child: Qualifier }) {
  return badge(child.division ? statuses[child.status] : ["No division", "warn", "warning"]);
}

export function Verification({ of }: { of: SchoolResults["verification"] }) {
  return badge(verifications[of]);
}

export function statusWords(status: string): string {
  return statuses[status as Qualifier["status"]]?.[0].toLowerCase() ?? "not listed";
}

/** Splits children by division, keeping their order. */
export function byDivision(children: readonly Qualifier[]): [division: string, children: Qualifier[]][] {
  const groups = new Map<string, Qualifier[]>();
  for (const child of children) {
    const group = groups.get(child.division) ?? [];
    groups.set(child.division, group);
    group.push(child);
  }
  return [...groups];
}
