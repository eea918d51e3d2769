// The check of Share's pictures, for the browsers whose drivers cannot catch a download.
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expect } from "./fixtures.js";

/** Runs in the page. Downloads are caught on their way out, and their bytes kept under their names. */
function catchDownloads() {
  const [blobs, { createObjectURL }] = [new Map(), URL];
  URL.createObjectURL = (blob) => [...blobs.set(createObjectURL(blob), blob).keys()].pop();
  HTMLAnchorElement.prototype.click = async function () {
    const blob = blobs.get(this.href);
    window[this.download] = blob ? [...new Uint8Array(await blob.arrayBuffer())] : this.href.split(",")[1];
  };
}

/** Exports the sample board, solved, from the board screen. `evaluate` runs a function in the page. */
export async function checkExports({ press, evaluate }) {
  await evaluate(catchDownloads);
  await press("[data-action=share]");
  await expect.poll(() => evaluate(() => Boolean(document.querySelector("dialog[open]")))).toBe(true);
  await evaluate(() => {
    for (const details of document.querySelectorAll("dialog details")) details.open = true;
  });
  const exported = async (type) => {
    await press(`[data-action=export-${type}]`);
    const name = `horseplay.${type}`;
    await expect.poll(() => evaluate((name) => name in window, name), { timeout: 60_000 }).toBe(true);
    return Buffer.from(await evaluate((name) => window[name], name), "base64");
  };
  expect(String(await exported("svg"))).toContain("Wins in 3 moves");
  const { data, width, height } = PNG.sync.read(await exported("png"));
  const inC5 = 4 * (Math.round(height / 2) * width + Math.round(width / 3));
  expect([...data.subarray(inC5, inC5 + 3)]).toEqual([0xb9, 0xc7, 0xb0]);
  expect(new GifReader(await exported("gif")).numFrames()).toBe(20);
}
