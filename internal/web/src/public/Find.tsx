import { byName } from "../shared/lists";
import { TextField } from "../shared/ui/Field";
import { Icon } from "../shared/ui/Icon";
import { Empty } from "../shared/ui/Notice";
import { count, points } from "../shared/words";
import { type Child, type Day, nextGame } from "./day";
import { search } from "./search";

const mostShown = 60;

interface Props {
  day: Day;
  everyone: Child[];
  query: string;
  onQuery(query: string): void;
}

function Found({ day, child }: { day: Day; child: Child }) {
  const game = nextGame(day, child);
  return (
    <a class="line" href={`#child=${child.player_id}`}>
      <span class="line-name">
        <bdi>{child.name}</bdi> <small>{child.division}</small>
      </span>
      {game ? (
        <span class="table-chip">
          Table {game.table} <small>Round {game.round}</small>
        </span>
      ) : (
        child.place !== null && <strong>{points(child.total)}</strong>
      )}
      <Icon name="next" />
    </a>
  );
}

export function Find({ day, everyone, query, onQuery }: Props) {
  if (everyone.length === 0) {
    return (
      <Empty icon="people" title="No players yet">
        <p>Keep this page open. Names appear as soon as the organizer adds them.</p>
      </Empty>
    );
  }
  const found = search([...everyone].sort(byName), query);
  return (
    <>
      <TextField label="Child's first name" type="search" autocomplete="off" value={query} onValue={onQuery} />
      <p class="soft" role="status">
        {count(found.length, "child", "children")}
        {found.length > mostShown && `. The first ${mostShown} are shown: type a name to see others.`}
      </p>
      {found.length === 0 ? (
        <Empty icon="search" title="Nobody by that name">
          <p>
            Try just the first letter. Some children are shown by their initials, and some families chose not to be
            listed.
          </p>
        </Empty>
      ) : (
        <ul class="lines">
          {found.slice(0, mostShown).map((child) => (
            <li key={child.player_id}>
              <Found day={day} child={child} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
