// A browser with the built site in it, served compressed as a static host would.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/browsers.js";
import { compressFiles } from "../../scripts/compress.js";
import { listen, underPath } from "../../scripts/serve.js";
import { ms } from "../figure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Awaited<ReturnType<typeof startBench>>} Bench */

export async function startBench() {
  const site = mkdtempSync(join(tmpdir(), "horseplay-"));
  cpSync("dist", site, { recursive: true });
  await compressFiles(site);
  const serve = underPath(site, "");
  const server = await listen(serve);
  const gzipServer = await listen((request, response) => {
    request.headers["accept-encoding"] = "gzip";
    serve(request, response);
  });
  const browser = await chromium.launch(chromiumOptions());

  /** @param {import("@playwright/test").BrowserContextOptions} options */
  async function blank(options = {}) {
    for (const earlier of browser.contexts()) await earlier.close();
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      serviceWorkers: "block",
      locale: "en",
      ...options,
    });
    const page = await context.newPage();
    return { page, devtools: await context.newCDPSession(page) };
  }

  return {
    origin: server.origin,
    /** The same site on a host without Brotli. */
    gzipOrigin: gzipServer.origin,
    blank,
    /** Opens a link in a fresh page, with the CPU so many times slower. */
    async open(/** @type {string} */ fragment, slowdown = 1) {
      const { page, devtools } = await blank();
      await page.goto(`${server.origin}/#${fragment}`);
      await page.waitForSelector("main");
      // Nobody clicks within half a second of arriving.
      await page.waitForTimeout(500);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      return page;
    },
    async close() {
      await browser.close();
      server.close();
      gzipServer.close();
      rmSync(site, { recursive: true });
    },
  };
}

/**
 * Clicks each element at the start of a frame. Times it until the page has changed (`script`), and to the end of that
 * frame's style, layout and paint (`frame`). A step that starts with `=` is board text to enter instead.
 * @type {(page: Page, steps: string[]) => Promise<{ script: number[], frame: number[] }>}
 */
export const timeSteps = (page, steps) =>
  page.evaluate(async (steps) => {
    const times = { script: /** @type {number[]} */ ([]), frame: /** @type {number[]} */ ([]) };
    /** @type {(tell: (value: unknown) => void) => MutationObserver} */
    const watch = (tell) => new MutationObserver((_, observer) => tell(observer.disconnect()));
    for (const step of steps) {
      const folded = /** @type {HTMLElement | null} */ (
        document.querySelector("[data-action=board-text][aria-expanded=false]")
      );
      if (step.startsWith("=") && folded) await new Promise((resolve) => setTimeout(resolve, 50, folded.click()));
      const isText = step.startsWith("=");
      const target = /** @type {HTMLInputElement} */ (document.querySelector(isText ? "[data-input=board]" : step));
      if (isText) {
        target.value = step.slice(1);
        target.dispatchEvent(new InputEvent("input", { bubbles: true }));
      }
      await new Promise((resolve) => setTimeout(resolve, 50));
      const changed = new Promise((resolve, reject) => {
        watch(resolve).observe(document.body, { subtree: true, childList: true, attributes: true });
        setTimeout(reject, 10_000, new Error(`${step} changed nothing`));
      });
      const { port1, port2 } = new MessageChannel();
      const painted = new Promise((resolve) => {
        port1.onmessage = resolve;
      });
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      // Posted first, so that it is the first task after the frame.
      port2.postMessage(0);
      if (isText) target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      else target.click();
      await changed;
      times.script.push(performance.now() - start);
      await painted;
      times.frame.push(performance.now() - start);
    }
    return times;
  }, steps);

/** @type {(page: Page, steps: string[]) => Promise<number[]>} */
export const frameTimes = async (page, steps) => (await timeSteps(page, steps)).frame;

/**
 * Clicks an element, or sets a select, and times it until a selector matches or the address changes.
 * @type {(page: Page, step: { on: string, value?: string, until?: string }) => Promise<number>}
 */
export const timeUntil = (page, step) =>
  page.evaluate(async ({ on, value, until }) => {
    const [target, address] = [/** @type {HTMLSelectElement} */ (document.querySelector(on)), location.href];
    const done = new Promise((resolve, reject) => {
      setTimeout(reject, 30_000, new Error(`${on} did not lead to ${until ?? "a new address"}`));
      const observer = new MutationObserver(() => {
        if (until ? !document.querySelector(until) : location.href === address) return;
        observer.disconnect();
        resolve(document.body.offsetHeight);
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    const start = performance.now();
    if (value) target.value = value;
    target.dispatchEvent(new Event(value ? "change" : "click", { bubbles: true }));
    await done;
    return performance.now() - start;
  }, step);

/** @type {(times: number[], share: number) => number} */
export const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/** @type {(times: number[]) => string} */
export const spread = (times) => `${ms(percentile(times, 0.95))} (median ${ms(percentile(times, 0.5))})`;

/** @type {(name: string) => string} */
export const action = (name) => `[data-action=${name}]`;
