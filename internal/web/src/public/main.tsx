import { mount } from "../shared/mount";
import { PublicPage } from "./PublicPage";

mount(<PublicPage slug={location.pathname.split("/")[2] ?? ""} />);
