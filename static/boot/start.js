// Loads the app. No file is a preload in the markup: that would go out before the address is mended, and WebKit would
// fetch the wasm a second time.
import { addToHead, builtFile, hasOrigin, likelyLanguage, parsed } from "./page.js";

/** @param {string} name */
const address = (name) => builtFile(name)?.content ?? "";

/** @type {(tag: string, source: { href: string, rel: string } | { src: string }) => Promise<unknown>} */
const load = (tag, source) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`Cannot load ${"src" in source ? source.src : source.href}`));
    addToHead(tag, { ...source, onload, onerror });
  });

/** @param {string} name */
async function download(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response;
}

async function fromSeparateFiles() {
  // A good guess saves the app a round trip.
  const words = address(`words-${likelyLanguage()}`);
  if (words) addToHead("link", { rel: "preload", as: "fetch", crossOrigin: "", href: words });
  // An import goes by the address that the page came with, before it was mended.
  const scriptAddress = new URL(address("app-script"), location.href).href;
  const [wasm, script] = await Promise.all([download("app-wasm"), import(scriptAddress)]);
  return { wasm, run: script.default };
}

/** A page with no origin may load nothing but classic scripts. */
async function fromOneScript() {
  await load("script", { src: address("whole-app") });
  const { wasm, run, worker, languages } = Reflect.get(window, "wholeApp");
  const workerAddress = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  for (const [name, content] of [["worker", workerAddress], ...languages]) {
    builtFile(name)?.setAttribute("content", content);
  }
  return { wasm, run };
}

export async function start() {
  const [{ wasm, run }] = await Promise.all([
    hasOrigin ? fromSeparateFiles() : fromOneScript(),
    // Added once the inline styles are in the head, since it overrides some of them.
    parsed.then(() => load("link", { rel: "stylesheet", href: address("later-styles") })),
  ]);
  await run({ module_or_path: wasm });
}
