import { mount } from "../shared/mount";
import "../shared/page/layout.css";
import { acceptTokenInLinks } from "../shared/api/session";
import { App } from "./App";
import { followOldAddresses } from "./address";

acceptTokenInLinks();
followOldAddresses();
mount(<App />);
