import { useState } from "preact/hooks";
import { api } from "../../../shared/api/session";
import type { Schema } from "../../../shared/api/types";
import { Opens } from "../../../shared/forms/actions";
import { Download } from "../../../shared/forms/Download";
import { Search, Tabs } from "../../../shared/forms/inputs";
import { matcher } from "../../../shared/lists";
import { Card, Heading } from "../../../shared/page/blocks";
import { ChildTable, SchoolTables } from "../../../shared/schools/ChildTable";
import { Files } from "../../../shared/schools/Files";
import { type SchoolResults, Verification } from "../../../shared/schools/labels";
import { longUploadMs } from "../../../shared/schools/useFiles";
import { Dialog } from "../../../shared/ui/Dialog";
import { Icon } from "../../../shared/ui/Icon";
import { Name } from "../../../shared/ui/Name";
import { Paged } from "../../../shared/ui/Paged";
import { childCount, isolated, names } from "../../../shared/words";
import { Next, To } from "../../day/links";
import { useRegion } from "../region";
import { Lookalikes } from "../schools/Merging";

export function ResultsStep() {
  const { path, tournament, schools, overview, change } = useRegion();
  const { items, waiting } = overview;
  const about =
    waiting.length > 0 ? `Still waiting for ${names(waiting)}.` : items.length > 0 && "Every school has reported.";
  return (
    <>
      <Heading title="Results from schools" about={about}>
        {items.length > 0 && <Next page="qualifiers">Qualifiers</Next>}
      </Heading>
      {!tournament.final && (
        <div class="card stack">
          <Files
            schools={schools}
            send={(body, query) =>
              api.post("/tournaments/{id}/school-results", { path, query, body, timeoutMs: longUploadMs })
            }
            onSent={() => change(Promise.resolve())}
          >
            <h3 class="card-title">Drop the schools' files here</h3>
            <p class="soft">
              As many as you like: archives from Contig, or spreadsheets with each child's name, grade and total.
            </p>
          </Files>
          <div class="spread">
            <p class="soft">
              For schools that play on paper, hand out the blank spreadsheet, or{" "}
              <To page="schools">type in their winners</To>.
            </p>
            <Download
              api={api}
              route="/tournaments/{id}/school-results/template"
              path={path}
              name="Blank results spreadsheet"
              what="the blank spreadsheet"
            />
          </div>
        </div>
      )}
      <Lookalikes />
      {items.length > 0 && <Tables />}
    </>
  );
}

function Tables() {
  const { overview } = useRegion();
  const [show, setShow] = useState("");
  const [search, setSearch] = useState("");
  const division = overview.divisions.find(({ name }) => name === show);
  return (
    <Card
      title="The whole region"
      icon="sheet"
      about="A verified total was replayed from its turns. A reported one is the school's word."
    >
      <div class="spread">
        <Tabs
          label="Which results"
          options={[["", "By school"], ...overview.divisions.map(({ name }) => [name, name] as const)]}
          value={division ? show : ""}
          onValue={setShow}
        />
        <Search label="Find a child or a school" value={search} onValue={setSearch} />
      </div>
      {division ? (
        <Division division={division} search={search} />
      ) : (
        <Schools schools={overview.items} search={search} />
      )}
    </Card>
  );
}

function Division({ division, search }: { division: Schema<"DivisionResults">; search: string }) {
  const matches = matcher(search);
  const rows = division.rows.filter(({ name, school }) => matches(name, school));
  if (rows.length === 0) return <p class="soft">Nobody in this division matches. Try fewer letters.</p>;
  return (
    <Paged items={rows} size={50} what="children" filter={division.name + search}>
      {(page) => <ChildTable across rows={page} caption={division.name} />}
    </Paged>
  );
}

function Schools({ schools, search }: { schools: SchoolResults[]; search: string }) {
  const matches = matcher(search);
  const shown = schools.filter((s) => matches(s.name) || s.results.some(({ name }) => matches(name, s.name)));
  if (shown.length === 0) return <p class="soft">No school or child matches. Try fewer letters.</p>;
  return (
    <Paged items={shown} size={25} what="schools" filter={search}>
      {(page) => (
        <ul class="lines">
          {page.map((school) => (
            <SchoolLine key={school.id} school={school} />
          ))}
        </ul>
      )}
    </Paged>
  );
}

function SchoolLine({ school }: { school: SchoolResults }) {
  const unplaced = school.results.filter(({ division }) => !division);
  const notes = new Set(school.results.map(({ note }) => note).filter(Boolean));
  if (unplaced.length > 0) notes.add(`No division takes ${names(unplaced)}.`);
  return (
    <li class="spread">
      <div class="line-text">
        <Name of={school} /> <Verification of={school.verification} />
        {[...notes].map((note) => (
          <p key={note} class="small children-note">
            <Icon name="info" /> {note}
          </p>
        ))}
      </div>
      <Opens
        size="small"
        aria-label={`See ${childCount(school.results.length)} of ${school.name}`}
        dialog={(close) => (
          <Dialog wide title={isolated(school.name)} onClose={close}>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list */}
            <section tabIndex={0} aria-label="Results">
              <SchoolTables results={school.results} />
            </section>
          </Dialog>
        )}
      >
        See {childCount(school.results.length)}
      </Opens>
    </li>
  );
}
