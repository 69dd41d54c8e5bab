import { render } from "preact";
import { backend } from "../kit/backend";
import { HostHelp } from "./HostHelp";
import { connect, request, site } from "./link";
import { Curtain, Status } from "./Status";

backend.fetch = request;
backend.connect = connect;
backend.local = { info: site.info, Status, HostHelp };

render(<Curtain />, document.body.appendChild(document.createElement("div")));
