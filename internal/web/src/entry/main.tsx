import { mount } from "../shared/mount";
import "../shared/page/layout.css";
import { App } from "./App";

mount(<App />);
