import type { Schema } from "../../shared/api/types";
import { Icon } from "../../shared/ui/Icon";
import { Badge } from "../../shared/ui/Notice";
import { childCount, classes, count } from "../../shared/words";
import type { Grouping } from "./groupings";

interface Props {
  grouping: Grouping;
  forecast?: Schema<"Forecast">;
  suggested: boolean;
  chosen: boolean;
  onChoose(): void;
}

export function GroupingChoice({ grouping, forecast, suggested, chosen, onChoose }: Props) {
  return (
    <label class={classes("grouping", chosen && "grouping-chosen")}>
      <span class="check">
        <input type="radio" name="grouping" checked={chosen} onChange={onChoose} />
        {grouping.title}
      </span>
      {suggested && (
        <span class="grouping-flag">
          <Badge tone="warn">Suggested</Badge>
        </span>
      )}
      <span class="soft small">{grouping.about}</span>
      {forecast && <Outlook forecast={forecast} />}
    </label>
  );
}

/** What a draw would give: its rematches, ribbons and divisions. */
export function Outlook({ forecast }: { forecast: Schema<"Forecast"> }) {
  const { rematches, place_ribbons, children_alone, family_games, divisions } = forecast;
  return (
    <>
      <span class="outlook">
        <span class={rematches > 0 ? "outlook-warn" : "outlook-good"}>
          <Icon name={rematches > 0 ? "warning" : "check"} />{" "}
          {rematches > 0 ? count(rematches, "rematch", "rematches") : "No rematches"}
        </span>
        <span>
          <Icon name="ribbon" /> {count(place_ribbons, "place ribbon")}
        </span>
        {children_alone > 0 && (
          <span class="outlook-warn">
            <Icon name="warning" /> {childCount(children_alone)} alone
          </span>
        )}
        {family_games > 0 && (
          <span>
            <Icon name="people" /> {count(family_games, "family game")}
          </span>
        )}
      </span>
      <span class="chips">
        {divisions.map(({ name, children }) => (
          <span key={name}>
            <bdi>{name}</bdi>: <b>{children}</b>
          </span>
        ))}
      </span>
    </>
  );
}
