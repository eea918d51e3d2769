// A gesture does one thing, to what the person could see when it began.
import { EITHER_OR, expect, PHONE, SAMPLE, SHIELD, test } from "./fixtures.js";

const notice = (page) => page.getByRole("status");

test("a double click on an example only opens it", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("examples");
  await app.action("example").nth(1).dblclick();
  await app.has("8/8/8/8/1p6/4p3/8/7N");
  await expect(app.action("redo")).toBeDisabled();
  await app.press("undo");
  await app.has(SAMPLE);
});

test("a double click on Share leaves it open", async ({ app }) => {
  await app.open();
  await app.action("share").dblclick();
  await expect(app.dialog).toBeVisible();
});

test("a click or a drag on a later position edits nothing, and leads back to the start", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  for (const [steps, gesture] of [
    [["next"], () => app.click("a3")],
    [["next", "next", "next"], () => app.drag("a2", "h8")],
    [["next"], () => app.square("a3").click({ button: "right" })],
  ]) {
    await app.press(...steps);
    await gesture();
    await app.has(SAMPLE);
    await expect(notice(page)).toContainText("starting position");
    await expect(app.action("undo")).toBeDisabled();
  }
  await app.press("next", "edit");
  await app.click("a4");
  await app.has("8/8/8/8/8/8/5N2/3p4");
});

for (const [mode, from] of [
  ["build", "a4"],
  ["play", "f2"],
]) {
  for (const [interruption, interrupt] of Object.entries({
    "a right click": async ({ mouse }) => {
      await mouse.down({ button: "right" });
      await mouse.up({ button: "right" });
    },
    Escape: ({ keyboard }) => keyboard.press("Escape"),
  })) {
    test(`${interruption} cancels a drag in ${mode}`, async ({ app, page }) => {
      await app.open(`mode=${mode}&board=${SAMPLE}`);
      const [start, end] = [await app.centre(from), await app.centre("d1")];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 4 });
      await expect(page.locator("#carried img")).toBeVisible();
      await interrupt(page);
      await expect(page.locator("#carried img")).toHaveCount(0);
      await page.mouse.up();
      await expect(app.action("undo")).toBeDisabled();
      await app.has(SAMPLE);
    });
  }
}

test("Safari's Ctrl+click, which is a menu and then a click, only removes", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.square("a4").hover();
  await page.mouse.down();
  await app.square("a4").dispatchEvent("contextmenu", { ctrlKey: true });
  await page.mouse.up();
  await app.has("8/8/8/8/8/8/5N2/3p4");
});

test("Safari's Ctrl+click places nothing while presenting", async ({ app, page }) => {
  await app.open(`present=1&board=${SAMPLE}`);
  await app.square("h7").hover();
  await page.mouse.down();
  await app.square("h7").dispatchEvent("contextmenu", { ctrlKey: true });
  await page.mouse.up();
  await app.click("g7");
  await app.has("8/6p1/8/8/p7/8/5N2/3p4");
});

test("dropping the hunter on a pawn offers Undo", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.drag("f2", "a4");
  await expect(notice(page)).toContainText("The pawn on a4 was removed.");
  await notice(page).getByRole("button", { name: "Undo" }).click();
  await app.has(SAMPLE);
  await expect(notice(page)).toBeEmpty();
});

test("the focus and the cursor are one square when the board changes size", async ({ app }) => {
  await app.open(`puzzle=chess2&board=${Array(16).fill(16).join("/")}`);
  await app.press("size-8");
  await app.square("a1").focus();
  await app.keys("Control+z");
  await expect(app.square("p16")).toBeVisible();
  await expect(app.square("a1")).toBeFocused();
  await app.keys("r");
  await app.has(`${"16/".repeat(15)}R15`);
  await app.press("size-8");
  await app.press("undo");
  await app.square("m12").focus();
  await app.keys("Control+y");
  await expect(app.square("h8")).toBeFocused();
  await app.keys("k");
  await app.has("7K/8/8/8/8/8/8/R7");
});

test("Enter twice on going back does it once", async ({ app }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.click("d1", "e3", "g4", "h6");
  await app.action("rewind").focus();
  await app.keys("Enter", "Enter");
  await app.stands("playing");
  await expect(app.headline).toBeFocused();
  expect(await app.shown()).toBe("8/8/8/8/8/4N3/p7/8");
});

test("a win stays when a piece is tapped after it", async ({ app }) => {
  await app.open(`puzzle=chess2&mode=play&board=${SHIELD}`);
  await app.click("b3");
  await app.press("check");
  await app.click("c5", "b3");
  await expect(app.headline).toHaveText("All correct!");
});

test("a click on a presented worksheet points, and changes neither the puzzle nor its key", async ({ app, page }) => {
  await app.open(`boards=1&page=worksheet&board=${SAMPLE}`);
  await app.press("present");
  await app.click("h8");
  await app.drag("a4", "b5");
  await app.square("d1").focus();
  await app.keys("Delete");
  await expect(page.locator(".layer path[stroke='#7b1fa2']")).toHaveCount(1);
  await app.has(SAMPLE);
  await app.press("reveal", "exit");
  await app.button("Classroom").click();
  await expect(page.locator(".key")).toContainText("Wins in 3 moves");
});

test.describe("by touch", () => {
  test.use(PHONE);

  for (const [what, open] of Object.entries({
    Share: (app) => app.action("share").tap(),
    "the menu": (app) => app.page.getByRole("button", { name: "Menu" }).tap(),
  })) {
    test(`a tap on the board that closes ${what} does nothing else`, async ({ app, page }) => {
      await page.setViewportSize({ width: 820, height: 1180 });
      await app.open(`board=${SAMPLE}`);
      const { x, y } = await app.centre("h8");
      await open(app);
      await page.touchscreen.tap(x, y);
      await expect(page.locator("dialog[open], header.open")).toHaveCount(0);
      await expect(app.action("undo")).toBeDisabled();
      await app.has(SAMPLE);
    });
  }

  test("the first tap on a Chess 2 piece shows its attacks, and only the second edits", async ({ app }) => {
    await app.open(`puzzle=chess2&board=${SHIELD}`);
    await app.square("d7").tap();
    await expect(app.card).toContainText("The rook on d7 attacks nothing");
    await app.square("a1").tap();
    await expect(app.card).toContainText("The nightrider on a1 attacks king b3");
    await app.has(SHIELD);
    await app.square("a1").tap();
    await app.has("8/3R4/8/2B5/8/1K6/8/Q7");
  });

  test("a swipe from a piece past the edge offers Undo", async ({ app, page }) => {
    await app.open(`board=${SAMPLE}`);
    const start = await app.centre("a4");
    await app.swipe(start, { x: start.x, y: 20 });
    await expect(notice(page)).toContainText("The pawn on a4 was removed.");
    await notice(page).getByRole("button", { name: "Undo" }).tap();
    await app.has(SAMPLE);
  });

  for (const [button, link, before, outcome, after] of [
    ["rewind", `board=${SAMPLE}`, (app) => app.click("d1", "e3", "g4", "h6"), "playing", "8/8/8/8/8/4N3/p7/8"],
    ["rewind", `board=${EITHER_OR}`, (app) => app.click("b1", "d2", "b1", "d2"), "playing", EITHER_OR],
    ["keep-trying", `board=${SAMPLE}`, (app) => app.press("impossible"), "playing", SAMPLE],
    ["check", `puzzle=chess2&board=${SHIELD}`, (app) => app.click("c5"), "lost", SHIELD],
    ["check", `puzzle=chess2&board=${SHIELD}`, (app) => app.click("b3"), "won", SHIELD],
  ]) {
    test(`a double tap on ${button} does it once, leaving ${after} ${outcome}`, async ({ app, page }) => {
      await page.setViewportSize({ width: 390, height: 900 });
      // Wherever on the button it lands, the second tap meets something different.
      for (const across of [0.1, 0.5, 0.9]) {
        await app.open(`mode=play&${link}`);
        await before(app);
        const box = await app.action(button).boundingBox();
        await app.doubleTap({ x: box.x + across * box.width, y: box.y + box.height / 2 });
        await app.stands(outcome);
        await expect(page.locator("dialog[open], .hints")).toHaveCount(0);
        expect(await app.shown()).toBe(after);
        await page.evaluate(() => localStorage.clear());
      }
    });
  }
});
