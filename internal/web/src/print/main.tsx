import { acceptTokenInLinks } from "../shared/api/session";
import { mount } from "../shared/mount";
import { Gate } from "../shared/organizer/Gate";
import { Menu } from "./Menu";
import { Preview } from "./Preview";
import { printables } from "./printables";
import "./print.css";

acceptTokenInLinks();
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
