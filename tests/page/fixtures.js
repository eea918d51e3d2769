// Every page test runs against dist/, served from a sub-folder, and fails on any console error.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { listen, underPath } from "../../scripts/serve.js";

export { expect };

export const FOLDER = "/games/horseplay";
export const SAMPLE = "8/8/8/8/p7/8/5N2/3p4";
export const DETOUR = "8/3p3p/p1p5/8/8/8/5N2/8";
export const EITHER_OR = "8/8/8/8/p5p1/8/3N4/8";
export const LONG_CHASE = "1p1p12/16/7p8/p3p1p9/16/8p7/16/16/9p6/16/11p4/9N6/16/16/16/16";
/** A nightrider on a1 attacks the king on b3, which shields the bishop on c5 and the rook on d7. */
export const SHIELD = "8/3R4/8/2B5/8/1K6/8/S7";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const cases = (name) =>
  readFileSync(`tests/cases/${name}.tsv`, "utf8")
    .split("\n")
    .slice(1, -1)
    .map((line) => line.split("\t"));

/** Each Chess 2 piece is an image, which a browser would leave blank without a word if it could not read it. */
export async function checkPieces(evaluate) {
  await evaluate(() => location.assign("#puzzle=chess2&board=KQRBNSAE/8/8/8/8/8/8/8"));
  const decoded = async () =>
    (await Promise.all([...document.querySelectorAll(".pieces img")].map((image) => image.decode()))).length;
  await expect.poll(() => evaluate(decoded)).toBe(8);
}

export function readQr(png) {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** Holds requests back until the returned function is called. */
export async function hold(context, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(pattern, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** The page, in the reader's terms. */
export class App {
  constructor(page, address) {
    Object.assign(this, { page, address });
    this.answer = page.locator("[data-answer]");
    this.alert = page.getByRole("alert");
    this.headline = page.locator("#headline");
    this.card = page.locator(".panel > .card");
    this.field = page.locator("[data-input=board]");
    this.dialog = page.getByRole("dialog");
    this.spoken = page.locator("[aria-live=polite]");
  }

  /** Loads the page afresh. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + (fragment && `#${fragment}`));
    await expect(this.page.locator("main")).toBeVisible();
    await this.page.waitForFunction(() => document.querySelector("link[rel=stylesheet]")?.sheet);
  }

  newTab = async () => new App(await this.page.context().newPage(), this.address);

  square = (name) => this.page.locator(`[role=gridcell][data-square=${name}]`);
  action = (name) => this.page.locator(`[data-action=${name}]`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  link = () => new URLSearchParams(new URL(this.page.url()).hash.slice(1));

  /** Opens what this button folds away, if the screen has it and it is closed. */
  async unfold(action) {
    const closed = this.page.locator(`[data-action=${action}][aria-expanded=false]`);
    if (await closed.count()) await closed.click();
  }

  async pick(tool) {
    const button = this.page.locator(`[data-tool=${tool}]`);
    if (!(await button.count())) await this.unfold("hunters");
    await button.click();
  }

  async choose(label, option) {
    const fold = { Map: "what-if", "Square labels": "board-text" }[label];
    if (fold) await this.unfold(fold);
    await this.page.getByLabel(label, { exact: true }).selectOption(option);
  }

  async click(...squares) {
    for (const square of squares) await this.square(square).click();
  }

  async press(...actions) {
    for (const action of actions) await this.action(action).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(text) {
    await this.field.or(this.action("board-text")).first().waitFor();
    await this.unfold("board-text");
    await this.field.fill(text);
    await this.field.press("Enter");
  }

  async centre(square) {
    const box = await this.square(square).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async drag(from, to, button = "left") {
    const [start, end] = await Promise.all([from, to].map((place) => (place.x ? place : this.centre(place))));
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up({ button });
  }

  async swipe(from, to) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [from]);
    for (let step = 1; step <= 8; step++) {
      await touch("touchMove", [
        { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 },
      ]);
    }
    // A finger that lifts at speed is a fling, and the next tap would only stop it.
    await this.page.waitForTimeout(150);
    await touch("touchMove", [to]);
    await touch("touchEnd", []);
  }

  /** Two taps of a finger, with no pause for the test's own work between them. */
  async doubleTap(place) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const [index, touchPoints] of [[place], [], [place], []].entries()) {
      const type = touchPoints.length ? "touchStart" : "touchEnd";
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index * 0.06 });
    }
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("ControlOrMeta+v");
  }

  /** Opens Share with its pictures unfolded. */
  async sharePictures() {
    await this.press("share");
    await this.dialog.locator("summary").click();
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(action)]);
    return readFileSync(await download.path());
  }

  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  /** The board text of the pieces on screen. */
  shown = () =>
    this.page.locator("[role=row]").evaluateAll((rows) =>
      rows
        .map((row) => [...row.children].map((cell) => cell.dataset.piece ?? ".").join(""))
        .join("/")
        .replace(/\.+/g, (run) => run.length),
    );

  squaresWith = (selector) =>
    this.page.locator(`[role=gridcell]${selector}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.square));

  /** Both the screen and the address hold this board. */
  async has(board) {
    await expect.poll(this.shown).toBe(board);
    await expect.poll(() => this.link().get("board")).toBe(board);
  }

  isAccessible = async () => expect((await new AxeBuilder({ page: this.page }).analyze()).violations).toEqual([]);
  answers = (answer) => expect(this.answer).toHaveAttribute("data-answer", String(answer));
  stands = (outcome) => expect(this.page.locator("[data-outcome]")).toHaveAttribute("data-outcome", outcome);
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await listen(underPath("dist", FOLDER));
      await use(`${server.origin}${FOLDER}/`);
      server.close();
    },
    { scope: "worker" },
  ],
  permissions: ["clipboard-read", "clipboard-write"],
  /** Console errors that a test provokes on purpose. */
  tolerated: [/^$/, { option: true }],
  app: async ({ page, site, tolerated }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new App(page, site));
    expect(errors.filter((error) => !tolerated.test(error))).toEqual([]);
  },
});
