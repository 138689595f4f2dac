import { api } from "../../shared/api/session";
import { download } from "../../shared/download";
import { ActionButton } from "../../shared/forms/actions";
import { Card } from "../../shared/page/blocks";
import { useDay } from "../day/day";
import { To } from "../day/links";

/** Saves the public's view of the results as one file. */
export function ResultsPage() {
  const { path, tournament } = useDay();
  const save = async () =>
    download(`${tournament.name} results.html`, await api.file("/tournaments/{id}/results-page", { path }));
  return (
    <Card
      title="A results page to post"
      about="One file to e-mail or put on your website. It works after this computer is shut. Names are shortened, and hidden children are left out."
    >
      {tournament.hold_results ? (
        <p>
          The results are held back. Release them under <To page="ribbons">Ribbons</To>, and then save the page.
        </p>
      ) : (
        <div class="row">
          <ActionButton icon="download" work={save}>
            Save the results page
          </ActionButton>
          {!tournament.final && <span class="soft">Until you finish, it says “Provisional”.</span>}
        </div>
      )}
    </Card>
  );
}
