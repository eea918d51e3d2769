// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/browsers.js";
import { checkExports } from "./exports.js";
import { test as base, checkPieces, DETOUR, expect, readQr, SAMPLE } from "./fixtures.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  firefox: async ({}, use, testInfo) => {
    test.slow();
    // Ubuntu's Firefox is a snap, which cannot read a profile in /tmp.
    const userDataDir = testInfo.outputPath("profile");
    mkdirSync(userDataDir);
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: firefoxPath(),
      userDataDir,
      defaultViewport: { width: 1366, height: 768 },
    });
    const [page, errors] = [await browser.newPage(), []];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    const press = async (selector) => (await page.waitForSelector(`${selector}:not([aria-disabled])`)).click();
    await use({ page, press, evaluate: (...call) => page.evaluate(...call) });
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test("Firefox: the main job, the worker and the exports", async ({ site, firefox }) => {
  const { page, press } = firefox;
  await page.goto(`${site}#lang=en&board=8/8/8/8/8/8/5N2/3p4`);
  await press("[data-square=a4]");
  await page.waitForSelector("[data-answer='3']");
  await expect.poll(() => page.evaluate(() => location.hash)).toContain(SAMPLE);
  await press("[data-action=animate]");
  await page.waitForSelector("[data-square=a2][data-piece=N]");
  await checkExports(firefox);
  await press("[data-action=close]");

  await press("[data-action=new]");
  await page.waitForSelector("[data-outcome=playing]");
  await checkPieces(firefox.evaluate);
  await page.evaluate(() => location.assign("#lang=en&page=contest"));
  await (await page.waitForSelector("[data-input=judge]")).type("2 33 60 54");
  await page.waitForFunction(() => document.querySelector("[data-output=judge]")?.textContent === "3\n");
});

test("Firefox: a worksheet prints with its key, and its QR code scans", async ({ site, firefox: { page } }) => {
  await page.goto(`${site}#lang=en&page=worksheet&title=Monday&boards=2&board=${SAMPLE}&board=${DETOUR}`);
  await page.waitForSelector("[data-action=print]:not([aria-disabled], [disabled])");
  const input = await page.pdf({ format: "A4" });
  const pages = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
  expect(pages).toHaveLength(2);
  expect(pages[0]).toContain("Monday");
  expect(pages[0]).not.toMatch(/Horseplay…|Print|3 moves/);
  expect(pages[1]).toContain("3 moves");
  const leftHalf = execFileSync("pdftoppm", ["-png", "-r", "200", "-l", "1", "-W", "830"], { input });
  expect(readQr(leftHalf)).toContain(SAMPLE);
});
