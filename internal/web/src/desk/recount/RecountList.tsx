import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { href } from "../../shared/fragment";
import { Card } from "../../shared/page/blocks";
import { Paged } from "../../shared/ui/Paged";
import { count, isolated, listed } from "../../shared/words";
import { useDay } from "../day/day";

/** The paper sheets in which a miscount could move a ribbon. Each leaves the list once its turns are typed in. */
export function RecountList() {
  const { path, playKey, sheet, sheets } = useDay();
  const recounts = useLoad([...playKey, "recounts"], () => api.get("/tournaments/{id}/recounts", { path }));
  if (sheets.every(({ status }) => status === "ready")) return null;
  // The server never lists these, since turns cannot say that a seat was empty.
  const byHand = sheets
    .filter((one) => one.status !== "void" && one.did_not_play?.length && one.totals.some(Boolean))
    .map(({ number }) => number);
  const exception =
    byHand.length > 0 &&
    `Contig cannot recount a sheet with a child who did not play, so check ${byHand.length > 1 ? "sheets" : "sheet"} ${listed(byHand)} by hand.`;
  return (
    <Loaded load={recounts} wait="Finding the sheets to recount…">
      {({ items }) =>
        items.length === 0 ? (
          <Card
            icon="check"
            title="Nothing to recount"
            about={exception || "Contig has counted every turn of the children who are near a ribbon."}
          />
        ) : (
          <Card
            title="Sheets to recount"
            about={`A miscount on ${items.length > 1 ? `one of these ${count(items.length, "sheet")}` : "this sheet"} could move a ribbon. Type in the turns to be sure. You can finish without it.`}
          >
            <Paged items={items} size={8} what="sheets">
              {(page) => (
                <ul class="lines">
                  {page.map(({ game_id, sheet: number, totals }) => (
                    <li key={game_id}>
                      <a href={href({ tournament: path.id, page: "paper", type: "turns", sheet: number })}>
                        Sheet {number}
                      </a>
                      <p class="soft small">
                        {sheet
                          .get(game_id)
                          ?.seats.map(({ name }, i) => `${isolated(name)} ${totals[i]}`)
                          .join(", ")}
                      </p>
                    </li>
                  ))}
                </ul>
              )}
            </Paged>
            {exception && <p class="soft small">{exception}</p>}
          </Card>
        )
      }
    </Loaded>
  );
}
