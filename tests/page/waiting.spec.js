// Every wait shows itself and can end. A failed part is said once, spoils nothing else, and is tried again.
import { DETOUR, expect, hold, PHONE, SAMPLE, test } from "./fixtures.js";

test.use({ serviceWorkers: "block", tolerated: /Failed to (load|fetch)|HTTP status code is not ok/ });

const progress = (page) => page.getByRole("progressbar");

test("a missing language leaves the worker's jobs alone", async ({ app, context }) => {
  await context.route(/words-/, (route) => route.abort());
  await app.open("lang=es&page=worksheet");
  await expect(app.alert).toHaveText("Español failed to load. Check your connection.");
  await expect(app.action("print")).toBeEnabled();
});

for (const [fault, reply] of Object.entries({
  "the site's own page": { path: "dist/index.html" },
  "other JSON": { json: { error: "Not found" } },
  404: { status: 404 },
})) {
  test(`a language file that is ${fault} gives English, and can be tried again`, async ({ app, context }) => {
    await context.route(/words-/, (route) => route.fulfill(reply));
    await app.open(`lang=es&board=${SAMPLE}`);
    await expect(app.headline).toHaveText("Yes, in 3 moves");
    await context.unrouteAll();
    await app.button("Try again").click();
    await expect(app.headline).toHaveText("Sí, en 3 jugadas");
    await expect(app.alert).toHaveCount(0);
  });
}

test("a language that hangs gives English until it comes", async ({ app, page, context }) => {
  const release = await hold(context, /words-/);
  await page.goto(`${app.address}#lang=es&board=${SAMPLE}`, { waitUntil: "commit" });
  await expect(app.headline).toHaveText("Yes, in 3 moves");
  await expect(app.alert).toContainText("Español failed to load", { timeout: 30_000 });
  release();
  await expect(app.headline).toHaveText("Sí, en 3 jugadas");
  await expect(app.alert).toHaveCount(0);
});

test("the order of a translation's keys makes no difference", async ({ app, context }) => {
  await context.route(/words-/, async (route) => {
    const messages = await (await route.fetch()).json();
    await route.fulfill({ json: Object.fromEntries(Object.entries(messages).reverse()) });
  });
  await app.open(`lang=pt&board=${SAMPLE}`);
  await expect(app.headline).toHaveText("Sim, em 3 lances");
  await expect(app.action("share")).toHaveText("Compartilhar");
});

for (const part of ["js", "wasm"]) {
  test(`a worker whose ${part} is missing is said once, and tried again`, async ({ app, page, context }) => {
    await context.route(new RegExp(`worker-\\w+\\.${part}`), (route) => route.fulfill({ status: 404 }));
    await app.open("page=worksheet");
    await expect(app.alert).toContainText("failed to load");
    await expect(progress(page)).toHaveCount(0);
    await context.unrouteAll();
    await app.button("Try again").click();
    await expect(app.action("print")).toBeEnabled();
    await expect(app.alert).toHaveCount(0);
  });
}

test("the wait for a new puzzle shows, and once cancelled brings none", async ({ app, page, context }) => {
  const release = await hold(context, /worker-/);
  await app.open(`board=${SAMPLE}`);
  await app.press("new");
  await expect(page.getByRole("progressbar", { name: "Making a puzzle" })).toBeVisible();
  await app.press("cancel");
  await expect(progress(page)).toHaveCount(0);
  release();
  // The worker has answered this by the time that it shows, so it would have answered the other.
  await app.press("size-16");
  await app.choose("Map", "If a pawn were added here");
  await expect(app.square("c4")).toHaveAttribute("aria-label", "c4, empty, 3");
  expect(app.link().has("mode")).toBe(false);
});

test("a worksheet that is undone while it is being made stops the worker", async ({ app, page }) => {
  await app.open("page=worksheet");
  await expect(app.action("print")).toBeEnabled();
  const [worker] = page.workers();
  const stopped = worker.waitForEvent("close");
  // The next job never arrives, so it outlasts the test on a machine of any speed.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => Object.assign(Worker.prototype, { postMessage });
  });
  await app.choose("Versions", "20");
  await expect(progress(page)).toBeVisible();
  await app.press("undo");
  await stopped;
  await expect(app.action("print")).toBeEnabled();
  await expect(page.getByLabel("Versions")).toHaveValue("1");
  await app.button("Contest files").click();
  await page.fill("[data-input=judge]", "1 1 11");
  await expect(page.locator("[data-output=judge]")).toHaveText("1");
});

test("a link with too many boards is refused", async ({ app, page }) => {
  await app.open(`boards=900&page=worksheet${`&board=${DETOUR}`.repeat(900)}`);
  await expect(app.alert).toContainText("at most 24 puzzles");
  await expect(page.locator(".task")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a notice keeps clear of the header and the board, and leaves", async ({ app, page }) => {
    await page.clock.install();
    await app.open(`mode=play&board=${SAMPLE}`);
    await app.square("a8").tap();
    const [notice, board] = [await page.locator(".notice").boundingBox(), await page.getByRole("grid").boundingBox()];
    expect(notice.y).toBeGreaterThan(board.y + board.height);
    await page.clock.runFor(6000);
    await expect(page.getByRole("status")).toBeEmpty();
  });
});
