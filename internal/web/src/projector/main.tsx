import { mount } from "../shared/mount";
import { Gate } from "../shared/organizer/Gate";
import { takeTokenFromLink } from "../shared/organizer/token";
import { Projector } from "./Projector";

takeTokenFromLink();
addEventListener("hashchange", takeTokenFromLink);
mount(<Gate>{(id, fragment) => <Projector id={id} fragment={fragment} />}</Gate>);
