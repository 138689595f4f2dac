// biome-ignore-all assist/source/organizeImports: mount brings the shared CSS, which must come first
import { mount } from "../shared/mount";
import { App } from "./App";
import { installWhereAllowed } from "./state/device";
import { stopPullToRefresh } from "./state/stayOpen";

mount(<App />);
installWhereAllowed();
stopPullToRefresh();
