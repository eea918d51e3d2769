// The page's programs: two small ones for a first screen, and the whole one. src/app/later.rs explains them.
import { address, download, load } from "./loading.js";
import { reportFailedStart } from "./notices.js";
import { addToHead, likelyLanguage, parsed } from "./page.js";

/** @typedef {() => Promise<unknown>} Run */

/** A guess at the smallest that can open the link. Where it is wrong, that program hands over at once. */
export function smallestProgram() {
  const link = location.hash;
  const isGame = link.includes("mode=play") && (!link.includes("page=") || link.includes("open="));
  if (/explain|chapter=|handin=|as=build/.test(link) || (link.includes("page=") && !isGame)) return "app";
  return isGame ? "player" : "editor";
}

/** @type {(program: string, ready?: (wasm: Response) => unknown) => Promise<Run>} */
export async function fetchProgram(program, ready = (/** @type {Response} */ wasm) => /** @type {unknown} */ (wasm)) {
  // A good guess saves the app a round trip.
  const words = address(`${program}-words-${likelyLanguage()}`);
  if (words) addToHead("link", { rel: "preload", as: "fetch", crossOrigin: "", href: words });
  const [wasm, script] = await Promise.all([
    download(`${program}-wasm`).then(ready),
    importAnew(address(`${program}-script`)),
    // Added once the inline styles are in the head, since they override some of those.
    parsed.then(() => load("link", { rel: "stylesheet", href: address(`${program}-styles`) })),
  ]);
  return () => script.default({ module_or_path: wasm });
}

let imports = 0;

/**
 * A browser remembers that an import failed, so each has a fragment of its own. It goes by the address that the page
 * came with, before that was mended, so the address is given whole.
 * @param {string} file
 */
const importAnew = (file) => import(new URL(`${file}#${imports++}`, location.href).href);

/** @type {Promise<Run> | undefined} */
let whole;
/** @type {unknown} */
let memory;
/** Pressed during the wait, and meant for the screen that comes after it. @type {KeyboardEvent[]} */
let keysAhead = [];

/** @param {KeyboardEvent} event */
const keepKey = (event) => keysAhead.push(event);

/** Leaves a picture of the small program's page until the whole one has drawn its own. */
function replaceRoot() {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  const [picture, fresh] = [true, false].map((deep) => /** @type {HTMLElement} */ (root.cloneNode(deep)));
  const hadFocus = root.contains(document.activeElement);
  root.replaceWith(Object.assign(picture, { id: "", inert: true }), fresh);
  new MutationObserver((_, observer) => {
    const headline = /** @type {HTMLElement | null} */ (fresh.querySelector("#headline"));
    if (!headline) return;
    observer.disconnect();
    picture.remove();
    if (hadFocus) headline.focus({ preventScroll: true });
    removeEventListener("keydown", keepKey);
    for (const key of keysAhead) headline.dispatchEvent(new KeyboardEvent("keydown", key));
  }).observe(fresh, { childList: true, subtree: true });
}

/** What src/app/browser/programs.rs calls. */
export const forPrograms = {
  fetchWhole() {
    keysAhead = [];
    addEventListener("keydown", keepKey);
    // All of it has to be here before the small program stops.
    whole ??= fetchProgram("app", async (wasm) => WebAssembly.compile(await wasm.arrayBuffer()));
    whole.catch(() => {
      whole = undefined;
    });
    return whole;
  },
  /** @param {unknown} values */
  handOver(values) {
    memory = values;
    replaceRoot();
    whole?.then((run) => run()).catch(reportFailedStart);
  },
  takeMemory: () => memory,
};
