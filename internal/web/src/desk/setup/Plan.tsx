import type { Schema } from "../../shared/api/types";
import { Notice } from "../../shared/ui/Notice";
import { count } from "../../shared/words";

interface Props {
  forecast: Schema<"Forecast"> & { odd: Schema<"Tournament">["odd_player"] };
  /** How many tables there are. */
  room: number;
  tablets: number;
  standIns: number;
}

/** What the answers come to, and what is short. */
export function Plan({ forecast: { tables, odd, stand_ins, divisions }, room, tablets, standIns }: Props) {
  const leftOver = { stand_in: "plays a stand-in", trio: "joins a table of three", bye: "sits the round out" }[odd];
  return (
    <>
      <Notice tone="good">
        <b>
          You need {count(tables, "table")}: {tablets} with a tablet and {tables - tablets} on paper.
        </b>{" "}
        A child left without a partner {leftOver}.
        {odd === "stand_in" &&
          divisions.length > standIns &&
          ` Whoever is absent, Contig plans for at most ${count(standIns, "stand-in")}, and then for tables of three.`}
      </Notice>
      {tables > room && (
        <Notice tone="warn">
          That is {count(tables - room, "table")} more than you have. Two boards fit on one long table: each gets a
          number of its own.
        </Notice>
      )}
      {stand_ins > standIns && (
        <Notice tone="warn">
          These divisions need {count(stand_ins, "stand-in")}, because a child would have nobody to play.
        </Notice>
      )}
    </>
  );
}
