import { mount } from "../shared/mount";
import { Gate } from "./organizer/Gate";
import { takeTokenFromLink } from "./organizer/token";
import { Projector } from "./Projector";

takeTokenFromLink();
addEventListener("hashchange", takeTokenFromLink);
mount(<Gate>{(id, fragment) => <Projector id={id} fragment={fragment} />}</Gate>);
