import { mount } from "../shared/mount";
import { Gate } from "../shared/organizer/Gate";
import { takeTokenFromLink } from "../shared/organizer/token";
import { Menu } from "./Menu";
import { Preview } from "./Preview";
import { printables } from "./printables";
import "./print.css";

takeTokenFromLink();
addEventListener("hashchange", takeTokenFromLink);
mount(
  <Gate>
    {(id, fragment) => {
      const printable = printables.find(({ what }) => what === fragment.get("what"));
      return printable ? (
        <Preview key={printable.what} id={id} printable={printable} fragment={fragment} />
      ) : (
        <Menu id={id} />
      );
    }}
  </Gate>,
);
