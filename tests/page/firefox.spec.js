// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/browsers.js";
import { expect, SAMPLE, test } from "./fixtures.js";

test("Firefox: the main job, the worker and the exports", async ({ site }) => {
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    defaultViewport: { width: 1366, height: 768 },
  });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    const press = async (selector) => (await page.waitForSelector(`${selector}:not([aria-disabled])`)).click();

    await page.goto(`${site}#lang=en&board=8/8/8/8/8/8/5N2/3p4`);
    await press("[data-square=a4]");
    await page.waitForSelector("[data-answer='3']");
    expect(await page.evaluate(() => location.hash)).toContain(SAMPLE);
    await press("[data-action=animate]");
    await page.waitForSelector("[data-square=a2][data-piece=N]");

    // Downloads are caught on their way out, and their bytes read back.
    await page.evaluate(() => {
      const [blobs, { createObjectURL }] = [new Map(), URL];
      URL.createObjectURL = (blob) => [...blobs.set(createObjectURL(blob), blob).keys()].pop();
      HTMLAnchorElement.prototype.click = async function () {
        const blob = blobs.get(this.href);
        window[this.download] = blob ? [...new Uint8Array(await blob.arrayBuffer())] : this.href.split(",")[1];
      };
    });
    const exported = async (type) => {
      await press(`[data-action=export-${type}]`);
      return Buffer.from(
        await (await page.waitForFunction((name) => window[name], {}, `horseplay.${type}`)).jsonValue(),
        "base64",
      );
    };
    await press("[data-action=share]");
    expect(String(await exported("svg"))).toContain("Wins in 3 moves");
    const { data, width, height } = PNG.sync.read(await exported("png"));
    const inC5 = 4 * (Math.round(height / 2) * width + Math.round(width / 3));
    expect([...data.subarray(inC5, inC5 + 3)]).toEqual([0xb9, 0xc7, 0xb0]);
    expect(new GifReader(await exported("gif")).numFrames()).toBe(20);
    await press("[data-action=close]");

    await press("[data-action=new]");
    await page.waitForSelector("[data-outcome=playing]");
    await press("nav button:last-child");
    await (await page.waitForSelector("[data-input=judge]")).type("2 33 60 54");
    await page.waitForFunction(() => document.querySelector("[data-output=judge]").textContent === "3\n");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
