import type { Schema } from "../../shared/api/types";
import { Notice } from "../../shared/ui/Notice";
import { To } from "../day/links";

/** Says which rooms are too small, before the draw is refused for it. */
export function RoomWarnings({ forecast }: { forecast: Schema<"Forecast"> }) {
  return (
    <>
      {forecast.warnings?.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning} <To page="settings">Change the rooms</To>
        </Notice>
      ))}
    </>
  );
}
