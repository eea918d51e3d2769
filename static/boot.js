// Starts the app. It runs inline as a classic script, so that a browser too old for the app can still say so.

/** @param {string} name */
const address = (name) => document.querySelector(`link[data-app=${name}]`)?.getAttribute("href") ?? "";

function admitFailure() {
  document.getElementById("unsupported")?.removeAttribute("hidden");
}

function keepForOffline() {
  // Plain http has no service workers, and a sandboxed frame throws at the mere mention.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("./offline.js"))
    .catch(() => {});
}

import(address("script"))
  .then((app) => app.default({ module_or_path: address("wasm") }))
  .then(() => setTimeout(keepForOffline, 300), admitFailure);
