import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { refresh } from "../../shared/data/cache";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm, FormDialog } from "../../shared/forms/actions";
import { Search } from "../../shared/forms/inputs";
import { href } from "../../shared/fragment";
import { matcher } from "../../shared/lists";
import { type Child, knownChildren } from "../../shared/practice/children";
import { Dialog } from "../../shared/ui/Dialog";
import { Name } from "../../shared/ui/Name";
import { Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { count, dotted, isolated } from "../../shared/words";
import { Compare, useChild } from "./Compare";
import { Doubles, Merges, takeBackQuestion, takeBackWords } from "./Doubles";
import "../changes/changes.css";

const about = ({ games, known_from }: Child) => dotted(count(games, "game"), known_from);
const refreshChildren = () => Promise.all([refresh(["children"]), refresh(["report"])]);

/** Merges two children across tournaments, seasons and practice, and opens the report of the one who is kept. */
function MergeChildren({ pair, onClose }: { pair: [Child, Child]; onClose(): void }) {
  const [into, setInto] = useState(pair[0].child_id);
  const [kept, double] = into === pair[0].child_id ? pair : [pair[1], pair[0]];
  const [first, second] = [useChild(pair[0].child_id).data, useChild(pair[1].child_id).data];
  const shared = first?.known.find(
    ({ kind, seated, finished, tournament_id }) =>
      kind === "roster" &&
      seated &&
      !finished &&
      second?.known.some((other) => other.kind === "roster" && other.tournament_id === tournament_id),
  );
  async function merge() {
    await api.post("/children/{id}/merge", { path: { id: double.child_id }, body: { into } });
    location.replace(href({ child: into }));
    void refreshChildren();
  }
  return (
    <FormDialog
      title="Are these one child?"
      submit="Merge them"
      wide
      disabled={!first || !second || shared !== undefined}
      work={merge}
      onClose={onClose}
    >
      <Compare sides={pair.map((child) => ({ ...child, id: child.child_id }))} kept={into} onKept={setInto} />
      {shared ? (
        <Notice tone="warn">
          Both are on the roster of {isolated(shared.known_from)}.{" "}
          <a href={href({ tournament: shared.tournament_id, page: "roster" })}>Merge them there</a>, where you can see
          what happens to their seats.
        </Notice>
      ) : (
        <p>
          All their games go into the report of {isolated(kept.name)}. If either is hidden or has extra seconds, so has
          the one child. No seat, score or ribbon changes, and you can take this back from the report.
        </p>
      )}
    </FormDialog>
  );
}

/** The coach's likely doubles. */
export function ChildDoubles() {
  const doubles = useLoad(["children", "doubles"], () => api.get("/children/doubles"));
  const [pair, setPair] = useState<[Child, Child]>();
  const pairs = (doubles.data?.items ?? []).flatMap(({ children: [a, b] }): [Child, Child][] =>
    a && b ? [[a, b]] : [],
  );
  return (
    <>
      <Doubles pairs={pairs} about={about} onCompare={setPair} />
      {pair && <MergeChildren pair={pair} onClose={() => setPair(undefined)} />}
    </>
  );
}

/** Asks who else a child is, and goes on to merge the two. */
export function SameChild({ child, onClose }: { child: Child; onClose(): void }) {
  const known = useLoad(["children"], () => knownChildren(api));
  const [search, setSearch] = useState("");
  const [other, setOther] = useState<Child>();
  if (other) return <MergeChildren pair={[other, child]} onClose={onClose} />;
  const matches = matcher(search);
  return (
    <Dialog title={`Who else is ${isolated(child.name)}?`} onClose={onClose}>
      <div class="row">
        <Search label="Find a child" value={search} onValue={setSearch} />
      </div>
      <Loaded load={known} wait="Finding the children…">
        {(all) => {
          const found = all.filter(({ child_id, name }) => child_id !== child.child_id && matches(name));
          if (found.length === 0) return <p class="soft">Nobody else by that name. Try fewer letters.</p>;
          return (
            <Paged items={found} size={8} what="children" filter={search}>
              {(page) => (
                <ul class="child-choices">
                  {page.map((one) => (
                    <li key={one.child_id}>
                      <button type="button" onClick={() => setOther(one)}>
                        <Name of={one} /> <span class="soft small">{about(one)}</span>
                      </button>
                    </li>
                  ))}
                </ul>
              )}
            </Paged>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

/** The merges that made one child. One that was made on a roster can move seats, so it is taken back there. */
export function ChildMerges({ id }: { id: string }) {
  return (
    <Merges
      merges={useChild(id).data?.merges ?? []}
      action={(merge) =>
        merge.tournament_id ? (
          <a href={href({ tournament: merge.tournament_id, page: "roster" })}>Take back on the roster</a>
        ) : (
          <Confirm
            size="small"
            icon="undo"
            question={takeBackQuestion}
            about={takeBackWords}
            submit="Make them two"
            work={() => api.post("/merges/{id}/undo", { path: { id: merge.id }, body: {} }).then(refreshChildren)}
          >
            Take back
          </Confirm>
        )
      }
    />
  );
}
