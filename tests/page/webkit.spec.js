// Safari's engine, as WebKitGTK.
import { missingForWebKit } from "../../scripts/browsers.js";
import { listen, underPath } from "../../scripts/serve.js";
import { checkExports } from "./exports.js";
import { test as base, checkPieces, expect, FOLDER, SAMPLE } from "./fixtures.js";
import { launchWebKit } from "./webkit.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use, { title }) => {
    const missing = missingForWebKit().join(" and ");
    if (missing && process.env.REQUIRE_WEBKIT) throw new Error(`WebKit is required, and needs ${missing}`);
    if (missing) console.log(`SKIPPED, since this machine lacks ${missing}: ${title}`);
    test.skip(Boolean(missing));
    test.slow();
    const webkit = await launchWebKit();
    await use(webkit);
    await webkit.close();
  },
});

/** Wins the sample board, and has the worker make the next puzzle. */
async function playAndGoOn({ find, press, evaluate }) {
  await find("[data-outcome=playing]");
  for (const square of ["d1", "c3", "a2"]) {
    await press(`[data-square=${square}]`);
    await find(`[data-square=${square}][data-piece=N]`);
  }
  await find("[data-outcome=won]");
  await press("[data-action=new]");
  await find("[data-outcome=playing]");
  await expect.poll(() => evaluate(() => location.hash)).not.toContain(SAMPLE);
}

test("WebKit: the main job and the exports", async ({ site, webkit }) => {
  const { driver, find, press, evaluate } = webkit;
  await driver.get(`${site}#lang=en&board=8/8/8/8/8/8/5N2/3p4`);
  await press("[data-square=a4]");
  await find("[data-answer='3']");
  await expect.poll(() => evaluate(() => location.hash)).toContain(SAMPLE);
  await press("[data-action=animate]");
  await find("[data-square=a2][data-piece=N]");
  await checkExports(webkit);
  await checkPieces(evaluate);
});

test("WebKit: Play, and the worker's puzzles and contest answers", async ({ site, webkit }) => {
  const { driver, find, evaluate } = webkit;
  await driver.get(`${site}#lang=en&mode=play&board=${SAMPLE}`);
  await playAndGoOn(webkit);
  await evaluate(() => location.assign("#lang=en&page=contest"));
  await find("[data-input=judge]").sendKeys("2 33 60 54");
  await expect.poll(() => evaluate(() => document.querySelector("[data-output=judge]")?.textContent)).toBe("3\n");
});

test("WebKit: a sandboxed frame plays, translates and uses the worker", async ({ site, webkit }) => {
  const frame = `<iframe sandbox="allow-scripts" width="1200" height="740" src="${site}#lang=pt&mode=play&board=${SAMPLE}"></iframe>`;
  const host = await listen((_, response) => response.setHeader("content-type", "text/html").end(frame));
  await webkit.driver.get(host.origin);
  await webkit.driver.switchTo().frame(0);
  await webkit.find("html[lang=pt]");
  await playAndGoOn(webkit);
  host.close();
});

test("WebKit: the first load fetches the wasm once", async ({ webkit }) => {
  const [files, requested] = [underPath("dist", FOLDER), []];
  const host = await listen((request, response) => {
    requested.push(request.url);
    // The service worker would ask for every file again.
    if (request.url.endsWith("offline.js")) response.writeHead(404).end();
    else files(request, response);
  });
  await webkit.driver.get(`${host.origin}${FOLDER}/#board=${SAMPLE}`);
  await webkit.find("[data-answer='3']");
  host.close();
  expect(requested.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});
