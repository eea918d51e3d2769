import { DETOUR, EITHER_OR, expect, LONG_CHASE, SHIELD, test } from "./fixtures.js";

const SMALL = "8/8/8/8/1p6/4p3/8/7N";

test("the search goes forwards and backwards, and ends by tracing the path", async ({ app, page }) => {
  await app.open(`mode=explain&board=${SMALL}`);
  await app.press("next");
  await expect(app.headline).toHaveText("From h1, with 2 pawns left");
  expect(await app.squaresWith("[aria-label$='new position']")).toEqual(["g3", "f2"]);
  await expect(page.locator(".queue button")).toHaveText(["g3 · 2 pawns", "f2 · 2 pawns"]);
  await expect(page.locator("[aria-current=step]")).toContainText("add it to the queue");
  await app.press("next-chapter");
  await expect(app.headline).toHaveText("From f2, with 2 pawns left");
  expect(await app.squaresWith("[aria-label$='seen before']")).toEqual(["e4", "h1"]);
  await app.press("previous");
  await expect(app.headline).toHaveText("From g3, with 2 pawns left");
  await app.press("speed", "speed", "speed", "animate");
  await expect(app.headline).toHaveText("Wins in 4 moves");
  await expect(app.card).toContainText("g3, e2, c3, b1");
});

test("a link points at a step of a strategy", async ({ app, page }) => {
  await app.open(`mode=explain&board=${DETOUR}`);
  await page.getByRole("button", { name: "Also check deadlines" }).click();
  await page.getByRole("slider").fill("40");
  const [headline, board] = [await app.headline.textContent(), await app.shown()];
  expect([app.link().get("strategy"), app.link().get("step")]).toEqual(["deadlines", "40"]);
  await page.reload();
  await expect(app.headline).toHaveText(headline);
  expect(await app.shown()).toBe(board);
});

test("the strategies' counts stand side by side, with a cap", async ({ app, page }) => {
  await app.open(`mode=explain&board=${DETOUR}`);
  await expect(page.locator(".strategies span")).toHaveText(["8,615", "375", "211"]);
  await app.open(`mode=explain&step=99999&board=${LONG_CHASE}`);
  await expect(page.locator(".strategies span").first()).toHaveText("more than 100,000");
  await expect(page.locator(".footer")).toContainText("too large to draw");
  await expect(app.headline).toHaveText("Wins in 10 moves");
});

test("clicking a node shows its position", async ({ app, page }) => {
  await app.open(`mode=explain&step=5&board=${SMALL}`);
  const { width, height } = await page.locator(".tree").boundingBox();
  await page.locator(".tree").click({ position: { x: 0.3 * width, y: 0.55 * height } });
  await expect(app.card).toContainText("Reached by f2.");
  expect(await app.shown()).toBe("8/8/8/8/8/1p6/4pN2/8");
});

test("an empty queue shows that there is no solution", async ({ app }) => {
  await app.open(`mode=explain&board=${EITHER_OR}`);
  await app.keys("End");
  await expect(app.card).toContainText("The queue is empty");
  await expect(app.card).toContainText("Queue (0)");
});

test("Chess 2 goes line by line, and says why each stops", async ({ app }) => {
  await app.open(`puzzle=chess2&mode=explain&board=${SHIELD}`);
  await app.press("next");
  await expect(app.card).toContainText("The rook on d7 gets as far as d8, and then the board ends.");
  await app.press("next-chapter", "next-chapter", "next-chapter");
  await expect(app.headline).toHaveText("0 threatened so far");
  await app.press("next");
  await expect(app.card).toContainText("The nightrider on a1 stops at the king on b3, which is threatened.");
  await app.keys("End");
  await expect(app.headline).toHaveText("1 threatened");
});
