// Starts the app. It runs inline as a classic script, so that a browser too old for the app can still say so.

/** @param {string} name */
const preloaded = (name) => document.querySelector(`link[data-app=${name}]`)?.getAttribute("href") ?? "";

/** Links to one of the files that the build has named. @type {(name: string, attributes: object) => void} */
function link(name, attributes) {
  const href = document.querySelector(`meta[name="${name}"]`)?.getAttribute("content");
  if (href) document.head.append(Object.assign(document.createElement("link"), { href }, attributes));
}

const addLaterStyles = () => link("later-styles", { rel: "stylesheet" });
const opensOnEditor = !/page=|explain/.test(location.hash);

function afterFirstAnswer() {
  if (opensOnEditor) addLaterStyles();
  // Plain http has no service workers, and a sandboxed frame throws at the mere mention.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("./offline.js"))
    .catch(() => {});
}

if (!opensOnEditor) addLaterStyles();
// The app chooses its language itself; a good guess saves it a round trip.
link(`words-${navigator.language.slice(0, 2)}`, { rel: "preload", as: "fetch", crossOrigin: "" });

import(preloaded("script"))
  .then((app) => app.default({ module_or_path: preloaded("wasm") }))
  .then(
    () => setTimeout(afterFirstAnswer, 50),
    () => document.getElementById("unsupported")?.removeAttribute("hidden"),
  );
