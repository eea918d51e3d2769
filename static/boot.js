// Starts the app. It runs inline as a classic script, so that a browser too old for the app can still say so.

/** @param {string} name */
const preloaded = (name) => document.querySelector(`link[data-app=${name}]`)?.getAttribute("href") ?? "";

/** The tag with the address of a file that the build has named. @type {(name: string) => HTMLMetaElement | null} */
const named = (name) => document.querySelector(`meta[name="${name}"]`);

/** @type {(name: string, attributes: object) => void} */
function link(name, attributes) {
  const href = named(name)?.content;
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

async function start() {
  const app = await import(preloaded("script"));
  await app.default({ module_or_path: preloaded("wasm") });
}

/** A sandboxed frame or a file on disk has no origin, and may load nothing but classic scripts. */
async function startWithoutOrigin() {
  const src = named("whole-app")?.content;
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
  );
  const whole = Reflect.get(window, "wholeApp");
  for (const [name, content] of [
    ["worker", URL.createObjectURL(new Blob([whole.worker], { type: "text/javascript" }))],
    ...whole.languages,
  ]) {
    named(name)?.setAttribute("content", content);
  }
  await whole.start({ module_or_path: whole.wasm });
}

(window.origin === "null" ? startWithoutOrigin() : start()).then(
  () => setTimeout(afterFirstAnswer, 50),
  () => document.getElementById("unsupported")?.removeAttribute("hidden"),
);
