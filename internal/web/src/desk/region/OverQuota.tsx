import { Badge } from "../../shared/ui/Notice";
import { listed } from "../../shared/words";
import { useRegion } from "./region";

/** Marks a school for as long as it is over its quota, even once the organizer has let that be. */
export function OverQuota({ of: school }: { of: { id: string } }) {
  const over = useRegion().overview.over_quota.filter(({ school_id }) => school_id === school.id);
  if (over.length === 0) return null;
  return (
    <span>
      <Badge tone="bad" icon="warning">
        Over its quota in {listed(over.map(({ division }) => division))}
      </Badge>
    </span>
  );
}
