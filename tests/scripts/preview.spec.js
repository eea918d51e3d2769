// What a chat app reads of a link: the page's markup, with no script run.
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import { previewTags } from "../../scripts/site/preview.js";

const property = (page, name) => page.match(new RegExp(`property="og:${name}"\\s+content="([^"]*)"`))?.[1];

/** Finishes a site whose programs are empty, and returns a reader of its files. */
function finish(SITE_URL) {
  const staged = (...name) => test.info().outputPath(...name);
  copyFileSync("index.html", staged("index.html"));
  for (const name of ["app.js", "app_bg.wasm", "worker.js", "worker_bg.wasm"]) writeFileSync(staged(name), "");
  const env = { ...process.env, SITE_URL, TRUNK_STAGING_DIR: staged() };
  const { status, stderr } = spawnSync(process.execPath, ["scripts/site/finish.js"], { env, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return (name) => readFileSync(staged(name));
}

test("a link has a title and a sentence, and no picture without a public address", () => {
  const page = String(finish("")("index.html"));
  expect(property(page, "title")).toContain("Horseplay");
  expect(property(page, "description")).toMatch(/chess puzzles.*\.$/);
  expect(property(page, "image")).toBeUndefined();
});

test("with a public address it has a picture, which is not stored for offline use", () => {
  const read = finish("https://example.org/horseplay");
  const page = String(read("index.html"));
  const [, name] = property(page, "image").match(/^https:\/\/example\.org\/horseplay\/([\w-]+\.png)$/);
  const { width, height, data } = PNG.sync.read(read(name));
  expect([width, height].map(String)).toEqual([property(page, "image:width"), property(page, "image:height")]);
  expect(data.includes(Buffer.from("2456c7ff", "hex")), "the knight's blue").toBe(true);
  expect(String(read("offline.js"))).not.toContain(name);
});

test("the address may be the folder's or the page's, and must be whole", () => {
  for (const end of ["", "/", "/index.html", "/#board=8"]) {
    expect(property(previewTags(`https://example.org/a${end}`, "./b.png"), "image")).toBe(
      "https://example.org/a/b.png",
    );
  }
  expect(() => previewTags("example.org/a", "./b.png")).toThrow(/SITE_URL must be/);
});
