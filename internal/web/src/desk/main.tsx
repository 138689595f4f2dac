import { mount } from "../shared/mount";
import "./desk.css";
import { App } from "./App";

mount(<App />);
