import { DETOUR, expect, PHONE, readQr, SAMPLE, SHIELD, test } from "./fixtures.js";

const drawings = (page) => page.locator(".layer path[stroke='#7b1fa2']");

test("the answer waits for the teacher, and a clicker steps through", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("present");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  expect((await page.getByRole("grid").boundingBox()).height).toBeGreaterThan(0.92 * page.viewportSize().height);
  await expect(app.answer).toHaveCount(0);
  await app.keys("PageDown");
  await app.answers(3);
  await app.keys("PageDown", "ArrowRight", "PageUp");
  await expect(app.square("d1")).toHaveAttribute("data-piece", "N");
  await app.square("a1").focus();
  await app.keys("ArrowRight");
  await expect(app.square("b1")).toBeFocused();
  await expect(app.square("d1")).toHaveAttribute("data-piece", "N");
  await app.keys("Escape");
  await expect(page.locator("header")).toBeVisible();
});

test("Chess 2, Play and Explain hide their answers too", async ({ app, page }) => {
  for (const link of [`puzzle=chess2&board=${SHIELD}`, `mode=play&board=${SAMPLE}`, `mode=explain&board=${DETOUR}`]) {
    await app.open(link);
    await app.press("present");
    await expect(page.locator("[data-answer], [data-threatened]")).toHaveCount(0);
    await app.press("reveal");
    await expect(app.answer).toBeVisible();
  }
});

test("the right button only draws, and undo takes drawings back", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("present");
  await app.drag("f2", "d1", "right");
  await app.square("a4").click({ button: "right" });
  await expect(drawings(page)).toHaveCount(2);
  await app.has(SAMPLE);
  await app.press("undo");
  await expect(drawings(page)).toHaveCount(1);
});

test("Q shows a code for the challenge, and warns about localhost", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("present");
  await app.keys("q");
  expect(readQr(await app.dialog.locator(".qr svg").screenshot())).toBe(
    `${app.address}#puzzle=runner&mode=play&board=${SAMPLE}`,
  );
  await expect(app.dialog).toContainText("phones cannot open");
  await app.keys("q");
  await expect(app.dialog).toHaveCount(0);
});

test.describe("on a touch screen", () => {
  test.use({ ...PHONE, viewport: { width: 1200, height: 800 } });

  test("the pen draws", async ({ app, page }) => {
    await app.open(`board=${SAMPLE}`);
    await app.press("present", "pen");
    await app.square("a4").tap();
    await app.swipe(await app.centre("f2"), await app.centre("c3"));
    await expect(drawings(page)).toHaveCount(2);
    await app.has(SAMPLE);
  });
});

test("a clicker's other keys, a drawing and a reload give nothing away and change nothing", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("present");
  await app.square("b3").click({ button: "right" });
  await app.keys("b", "q");
  await page.evaluate(() => document.exitFullscreen());
  await expect(app.dialog).toHaveCount(0);
  await expect(app.answer).toHaveCount(0);
  await app.keys("ArrowRight");
  await app.answers(3);
  await page.reload();
  await expect(app.headline).toHaveText("How many moves?");
  await app.has(SAMPLE);
});
