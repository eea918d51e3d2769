// Fetching the build's files. None is a preload in the markup: that would go out before the address is mended, and
// WebKit would fetch the wasm a second time.
import { addToHead, builtFile } from "./page.js";

/** @param {string} name */
export const address = (name) => builtFile(name)?.content ?? "";

/** @type {(tag: string, source: { href: string, rel: string } | { src: string }) => Promise<unknown>} */
export const load = (tag, source) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`Cannot load ${"src" in source ? source.src : source.href}`));
    addToHead(tag, { ...source, onload, onerror });
  });

/** @param {string} name */
export async function download(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response;
}
