// An answer shows only when its reader asks for it.
import { DETOUR, EITHER_OR, expect, SAMPLE, SHIELD, test } from "./fixtures.js";

const SET = `boards=2&page=worksheet&board=${SAMPLE}&board=${DETOUR}`;

async function givesNothingAway(app) {
  await expect(app.page.locator("[data-answer], [data-threatened], .key")).toHaveCount(0);
  await expect(app.page.locator("body")).not.toContainText(
    /Wins in|The answer:|Yes, in|Impossible|s impossible|Solved in|tempting/,
  );
}

test("a worksheet is shared as the pupil's link, unless the key is asked for", async ({ app }) => {
  await app.open(SET);
  await app.press("share");
  await expect.poll(app.clipboard).toContain("open=1&mode=play");
  await app.button("Worksheet and key").click();
  await expect.poll(app.clipboard).not.toContain("open=");
});

for (const link of [`mode=explain&board=${DETOUR}`, `puzzle=chess2&board=${SHIELD}`, `open=1&${SET}`]) {
  test(`a presenting link hides its answer from the first frame, and after Esc: ${link}`, async ({ app, page }) => {
    await page.addInitScript(() => {
      new MutationObserver(() => {
        window.leaked ||= Boolean(document.querySelector("[data-answer], [data-threatened]"));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await app.open(link.startsWith("open") ? `${link}&present=1` : `present=1&${link}`);
    await expect(app.action("exit")).toBeVisible();
    await app.keys("Escape");
    await expect(page.locator("header")).toBeVisible();
    expect(await page.evaluate(() => window.leaked)).toBe(false);
    await page.reload();
    await expect(app.action("reveal")).toBeVisible();
    await givesNothingAway(app);
    await app.press("reveal");
    await expect(app.answer).toBeVisible();
  });
}

test("a board that was won earlier is presented afresh, and the win is kept", async ({ app }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.click("d1", "c3", "a2");
  await app.press("present");
  await app.stands("playing");
  await givesNothingAway(app);
  await app.has(SAMPLE);
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.stands("won");
});

test("a homework's next puzzle is a challenge, even after Build and a reload", async ({ app, page }) => {
  await app.open(`${SET}&open=1&mode=play`);
  await app.click("d1", "c3", "a2");
  await app.button("Build").click();
  await page.reload();
  await app.answers(3);
  await app.press("next-puzzle");
  await app.stands("playing");
  await givesNothingAway(app);
});

test("a challenge that is added to a worksheet turns its key off", async ({ app, page }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.button("Classroom").click();
  await expect(page.locator(".key")).toBeVisible();
  await app.press("add-current");
  await expect(page.locator(".task")).toHaveCount(7);
  await givesNothingAway(app);
  await page.reload();
  await expect(page.locator(".task")).toHaveCount(7);
  await givesNothingAway(app);
  await page.getByLabel("Print the answer key").check();
  await expect(page.locator(".key")).toContainText("7) Wins in 3 moves");
});

test("from a challenge, the other puzzle opens as one too", async ({ app }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.button("Chess 2").click();
  await expect(app.headline).toHaveText("Who is in danger?");
  await givesNothingAway(app);
});

test("going back after a loss does not tell whether the board can be won", async ({ app, page }) => {
  await app.open(`mode=play&board=${EITHER_OR}`);
  const atTheStart = await page.locator("body").ariaSnapshot();
  await app.click("b1", "d2", "b1", "d2");
  await app.stands("lost");
  await app.press("rewind");
  await app.stands("playing");
  expect(await page.locator("body").ariaSnapshot()).toBe(atTheStart);
});

test("giving up asks first", async ({ app }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.press("give-up");
  await givesNothingAway(app);
  await app.button("Keep trying").click();
  await app.stands("playing");
});

test("a cut link to a challenge shows no answer, to it or to any other board", async ({ app }) => {
  await app.open(`mode=play&board=${DETOUR.slice(0, -3)}`);
  await expect(app.alert).toContainText("cut short");
  await givesNothingAway(app);
});

test("Back from a presentation does not ask for the key", async ({ app, page }) => {
  await app.open(SET);
  await expect(page.locator(".key")).toHaveCount(1);
  await app.press("present");
  await expect(app.action("exit")).toBeVisible();
  await page.goBack();
  await expect(app.action("print")).toBeVisible();
  await givesNothingAway(app);
});
