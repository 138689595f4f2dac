import { mount } from "../shared/mount";
import { Reference } from "./Reference";

mount(<Reference />);
