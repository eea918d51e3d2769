// Starts the app. It is bundled inline as a classic script, so that a browser too old for the app can still say so.
import { addMissingSlash } from "./folder.js";
import { reportCrashes, reportFailedStart, reportForbiddenImages } from "./notices.js";
import { restrictToOwnHost } from "./policy.js";
import { start } from "./start.js";

function keepForOffline() {
  // Plain http has no service workers, and a sandboxed frame throws at the mere mention.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("./offline.js"))
    .catch(() => {});
}

document.documentElement.setAttribute("data-scripted", "");
restrictToOwnHost();
addMissingSlash();
reportCrashes();
reportForbiddenImages();
// The wait lets the first answer be painted before the rest is downloaded.
start().then(() => setTimeout(keepForOffline, 50), reportFailedStart);
