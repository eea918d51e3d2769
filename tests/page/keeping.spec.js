// What a person made stays until they discard it.
import { DETOUR, expect, SAMPLE, test } from "./fixtures.js";

const KNIGHT = "8/8/8/8/8/8/5N2/8";
const input = (page) => page.locator("[data-input=judge]");

test("undoing an edit leaves the title, and undoing an opening brings back the old one", async ({ app, page }) => {
  await app.open(`board=${KNIGHT}`);
  await app.click("a4", "d1");
  await app.press("share");
  await page.getByLabel("Title").fill("Mine");
  await app.press("close", "undo");
  await app.has("8/8/8/8/p7/8/5N2/8");
  await expect(page.locator(".caption")).toHaveText("Mine");
  await app.enter(`#title=Theirs&board=${DETOUR}`);
  await expect(page.locator(".caption")).toHaveText("Theirs");
  await app.press("undo");
  await expect(page.locator(".caption")).toHaveText("Mine");
});

test("edits outlast Back and a reload", async ({ app, page }) => {
  await app.open(`board=${KNIGHT}`);
  await app.click("a4");
  await app.button("Chess 2").click();
  await app.button("Runner Pawns").click();
  await app.click("d1", "c4");
  await page.goBack();
  await page.goBack();
  await page.reload();
  await app.has("8/8/8/8/p7/8/5N2/8");
  await app.press("undo");
  await app.has("8/8/8/8/p1p5/8/5N2/3p4");
});

test("going back quickly on a slow machine leaves every history entry as it was", async ({ app, page, context }) => {
  const boards = [1, 2, 3, 4, 5, 6].map((file) => `${file}p${7 - file}/8/8/8/8/8/5N2/8`);
  await app.open(`board=${KNIGHT}`);
  for (const board of boards) await app.enter(board);
  await app.has(boards.at(-1));
  const devtools = await context.newCDPSession(page);
  const entries = async () => (await devtools.send("Page.getNavigationHistory")).entries.map(({ url }) => url);
  const before = await entries();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.evaluate(async (steps) => {
    for (const direction of [-1, 1, -1]) {
      for (let step = 0; step < steps; step++) {
        history.go(direction);
        await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
      }
    }
  }, boards.length);
  await app.has(KNIGHT);
  expect(await entries()).toEqual(before);
});

test("a bad link stays in the address and in a field, to be mended", async ({ app, page }) => {
  const cut = `mode=play&board=${SAMPLE.slice(0, -2)}`;
  await app.open(cut);
  await page.reload();
  await expect(app.alert).toContainText("cut short");
  expect(page.url()).toBe(`${app.address}#${cut}`);
  await app.field.press("End");
  await page.keyboard.type("p\n");
  await expect(app.alert).toHaveCount(1);
  await page.keyboard.type("4\n");
  await app.has(SAMPLE);
  await app.stands("playing");
});

test("a contestant's input outlasts test input, an edit of that, and a reload", async ({ app, page }) => {
  await app.open("page=contest");
  await input(page).fill("1 1 11");
  await page.click("summary");
  await app.press("make-input");
  await expect(app.action("put-back")).toBeVisible();
  await input(page).press("Enter");
  await page.reload();
  await app.press("put-back");
  await expect(input(page)).toHaveValue("1 1 11");
});

test("a paste too long to show outlasts test input", async ({ app, page }) => {
  await app.open("page=contest");
  await input(page).focus();
  await app.paste("1 1 11\n".repeat(50_000));
  await expect(page.locator(".texts")).toContainText("50,000 cases");
  await page.click("summary");
  await app.press("make-input");
  await expect(page.locator(".texts")).toContainText("100 cases");
  await app.press("put-back");
  await expect(page.locator(".texts")).toContainText("50,000 cases");
});

test("a setting in one tab leaves another tab's alone", async ({ app }) => {
  const other = await app.newTab();
  await Promise.all([app.open(), other.open()]);
  await app.choose("Language", "Português");
  await other.choose("Square labels", "Contest numbers");
  await app.page.reload();
  await expect(app.headline).toHaveText("Sim, em 6 lances");
  await expect(app.page.locator(".moves button").first()).toHaveText("139");
});

test("with storage full, the reader is told, and no older input comes back", async ({ app, page }) => {
  await app.open("page=contest");
  await input(page).fill("1 1 11");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        sessionStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await input(page).fill("2 33 60 54\n".repeat(20));
  await expect(app.alert).toContainText("storage is full");
  await page.reload();
  await expect(input(page)).toHaveValue("");
});

for (const [way, leaveAndReturn] of Object.entries({
  "a reload": (app) => app.page.reload(),
  "a change of tab": async (app, tab) => {
    await app.button("Contest files").click();
    await app.button(tab).click();
  },
})) {
  test(`the solution, the step and the key outlast ${way}`, async ({ app, page }) => {
    await app.open("board=2p5/1p6/p7/8/2p1p3/8/p7/2N5");
    await app.press("next-solution", "next-solution");
    await leaveAndReturn(app, "Runner Pawns");
    await expect(app.card).toContainText("Solution 3 of 6");

    await app.open(`mode=explain&strategy=deadlines&board=${DETOUR}`);
    await app.press("next", "next");
    await leaveAndReturn(app, "Runner Pawns");
    await expect(page.getByRole("slider")).toHaveValue("2");
    expect(app.link().get("strategy")).toBe("deadlines");

    await app.open(`boards=1&page=worksheet&board=${SAMPLE}`);
    await page.getByLabel("Print the answer key").uncheck();
    await leaveAndReturn(app, "Classroom");
    await expect(page.locator(".task")).toHaveCount(1);
    await expect(page.getByLabel("Print the answer key")).not.toBeChecked();
  });
}

test("Put back goes round every input that the contestant typed", async ({ app, page }) => {
  await app.open("page=contest");
  await page.click("summary");
  for (const own of ["1 1 11", "1 2 12"]) {
    await input(page).fill(own);
    await app.press("make-input");
    await expect(input(page)).not.toHaveValue(own);
  }
  await input(page).fill("1 3 13");
  await page.reload();
  for (const own of ["1 1 11", "1 2 12", "1 3 13"]) {
    await app.action("put-back").press("Enter");
    await expect(input(page)).toHaveValue(own);
  }
});

test("a paste that is too long to edit outlasts a reload", async ({ app, page }) => {
  await app.open("page=contest");
  await input(page).evaluate((area) => {
    area.value = "1 1 11\n".repeat(50_000);
    area.dispatchEvent(new InputEvent("input", { bubbles: true }));
  });
  await expect(input(page)).toHaveAttribute("placeholder", /341 KB/);
  await page.reload();
  await expect(input(page)).toHaveAttribute("placeholder", /341 KB/);
});

test("Back finds a bad link as it came", async ({ app, page }) => {
  await app.open("board=8/8");
  await app.press("home");
  await app.answers(6);
  await page.goBack();
  await expect(app.field).toHaveValue("#board=8/8");
  expect(page.url()).toBe(`${app.address}#board=8/8`);
});
