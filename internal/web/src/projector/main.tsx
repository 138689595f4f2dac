import { acceptTokenInLinks } from "../shared/api/session";
import { mount } from "../shared/mount";
import { Entrance } from "./Entrance";

acceptTokenInLinks();
mount(<Entrance />);
