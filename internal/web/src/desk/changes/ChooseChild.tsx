import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Search } from "../../shared/forms/inputs";
import { byName, matcher } from "../../shared/lists";
import { Dialog } from "../../shared/ui/Dialog";
import { Name } from "../../shared/ui/Name";
import { Paged } from "../../shared/ui/Paged";
import { dotted } from "../../shared/words";
import type { Player } from "../day/day";

interface Props {
  title: string;
  among: Player[];
  /** What to say when there is nobody to choose. */
  nobody: string;
  actions?: ComponentChildren;
  onChoose(child: Player): void;
  onClose(): void;
}

export function ChooseChild({ title, among, nobody, actions, onChoose, onClose }: Props) {
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const found = among.filter(({ name, school }) => matches(name, school)).sort(byName);
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      {among.length > 8 && (
        <div class="row">
          <Search label="Find a child" value={search} onValue={setSearch} />
        </div>
      )}
      {found.length === 0 && <p class="soft">{search ? "Nobody by that name. Try fewer letters." : nobody}</p>}
      <Paged items={found} size={8} what="children" filter={search}>
        {(page) => (
          <ul class="child-choices">
            {page.map((child) => (
              <li key={child.id}>
                <button type="button" onClick={() => onChoose(child)}>
                  <Name of={child} /> <span class="soft small">{dotted(child.division, child.school)}</span>
                </button>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Dialog>
  );
}
