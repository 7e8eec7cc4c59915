import { render } from "preact";
import { wake } from "./data/api";
import { startSendingDrafts } from "./data/drafts";
import { signedIn } from "./data/session";
import { storage } from "./data/storage";
import { screens } from "./screens";
import { App } from "./shell/App";
import { followLinks, goBack, navigate } from "./shell/router";
import { startParam, startTelegram } from "./shell/telegram";

startTelegram(goBack, wake);
followLinks(screens);
if (signedIn.value) startSendingDrafts();
if (signedIn.value && storage.keys("moves:").length) {
  import("./match/board/journal").then((board) => board.sendLeftMoves());
}

// startapp=<kind>_<token> opens /<kind>/<token>. Anyone can edit it, so it is only ever a path.
if (location.pathname === "/" && startParam && /^[a-z][\w-]*$/.test(startParam)) {
  navigate(`/${startParam.replace("_", "/")}`, { replace: true });
}
render(<App />, document.body);
