import { acceptTokenInLinks } from "../shared/api/session";
import { mount } from "../shared/mount";
import { Gate } from "../shared/organizer/Gate";
import { Projector } from "./Projector";

acceptTokenInLinks();
mount(<Gate>{(id, fragment) => <Projector id={id} fragment={fragment} />}</Gate>);
