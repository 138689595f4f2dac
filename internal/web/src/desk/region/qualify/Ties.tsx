import { api } from "../../../shared/api/session";
import { ActionButton } from "../../../shared/forms/actions";
import { Card } from "../../../shared/page/blocks";
import { byDivision, type Qualifier, type SchoolResults } from "../../../shared/schools/labels";
import { Name } from "../../../shared/ui/Name";
import { Paged } from "../../../shared/ui/Paged";
import { count, isolated } from "../../../shared/words";
import { useRegion } from "../region";

interface Tie {
  school: SchoolResults;
  division: string;
  tied: Qualifier[];
  places: number;
}

export function tiesOf(schools: SchoolResults[]): Tie[] {
  return schools.flatMap((school) =>
    byDivision(school.results).flatMap(([division, children]) => {
      const tied = children.filter(({ status }) => status === "tied");
      const places = school.quota - children.filter(({ status }) => status === "qualified").length;
      return tied.length > 0 ? [{ school, division, tied, places }] : [];
    }),
  );
}

export function Ties() {
  const { overview, change } = useRegion();
  const ties = tiesOf(overview.items);
  if (ties.length === 0) return null;
  const choose = (id: string) => change(api.patch("/qualifiers/{id}", { path: { id }, body: { status: "qualified" } }));
  return (
    <Card
      class="card-attention"
      icon="warning"
      title={`${count(ties.length, "tie")} to settle`}
      about="These children are level for a school's last place. Ask the school, and choose who comes."
    >
      <Paged items={ties} size={5} what="ties">
        {(page) => (
          <ul class="lines">
            {page.map(({ school, division, tied, places }) => (
              <li key={school.id + division} class="spread">
                <p>
                  <Name of={school} />, {division}: {tied.length} children for {count(places, "place")}
                </p>
                <div class="row tight">
                  {tied.map(({ id, name }) => (
                    <ActionButton key={id} size="small" kind="sunny" work={() => choose(id)}>
                      Choose {isolated(name)}
                    </ActionButton>
                  ))}
                </div>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
