// Putting a set together, keeping it, and sending it out.
import { DETOUR, EITHER_OR, expect, LONG_CHASE, PHONE, SAMPLE, test } from "./fixtures.js";

const set = (title, ...boards) =>
  `boards=${boards.length}&page=worksheet&puzzle=runner&own=${"1".repeat(boards.length)}&title=${encodeURIComponent(title)}&board=${boards.join("&board=")}`;
const holds = (app, ...boards) => expect.poll(() => app.link().getAll("board")).toEqual(boards);
const keptSets = (app) => app.page.locator("[data-set]").evaluateAll((sets) => sets.map((set) => set.dataset.set));
const keeps = (app, ...names) => expect.poll(() => keptSets(app)).toEqual(names);
const openFile = (app, buffer) =>
  app.page.locator("[data-input=set-file]").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer });

test("a set starts empty, and takes boards from Share with their titles", async ({ app, page }) => {
  await app.open("page=worksheet");
  await app.press("empty-set");
  await page.reload();
  await expect(page.locator(".empty-set")).toBeVisible();
  await app.enter(DETOUR);
  await holds(app, DETOUR);
  await page.evaluate((link) => location.assign(link), `#title=Warm-up&board=${SAMPLE}`);
  await app.answers(3);
  await app.press("share", "add-to-set");
  await expect(app.dialog).toContainText("Added to your set");
  await app.press("close");
  await page.goBack();
  await holds(app, DETOUR, SAMPLE);
  await expect(page.locator(".task h3")).toHaveText("2) Warm-up");
});

test("a board from Share starts a new set where the one in hand is full", async ({ app, page }) => {
  await app.open(set("Full", ...Array(24).fill(DETOUR)));
  await page.evaluate((link) => location.assign(link), `#board=${SAMPLE}`);
  await app.answers(3);
  await app.press("share", "add-to-set", "open-set");
  await holds(app, SAMPLE);
  await expect(app.alert).toContainText("no room");
  await app.press("undo");
  await expect(app.headline).toHaveText("Full");
});

test("a board with nothing to solve is refused, and one that cannot be won is announced", async ({ app, page }) => {
  const lone = "8/8/8/8/8/8/8/N7";
  await app.open(`board=${lone}`);
  await app.press("share", "add-to-set");
  await expect(app.alert).toContainText("needs a pawn");
  await app.open(set("Old", lone));
  await expect(page.locator(".uses")).toContainText("Puzzle 1 has nothing to solve");
  await app.enter(lone);
  await expect(app.alert).toContainText("needs a pawn");
  await app.enter(EITHER_OR);
  await holds(app, lone, EITHER_OR);
  await expect(page.locator(".brief")).toContainText("may be impossible");
  await page.getByLabel("Include boards that cannot be won").click();
  await expect(app.alert).toContainText("Puzzle 2 is your own and cannot be won");
  await expect(page.getByLabel("Include boards that cannot be won")).toBeChecked();
});

test("the way that one puzzle is presented does not pass to the next", async ({ app }) => {
  await app.open(`boards=2&page=worksheet&open=1&mode=explain&present=1&as=explain&board=${SAMPLE}&board=${DETOUR}`);
  await expect(async () => {
    await app.keys("PageDown");
    expect(app.link().get("open")).toBe("2");
  }).toPass({ intervals: [50] });
  await expect(app.page.locator("main")).toHaveAttribute("data-mode", "build");
});

test("a puzzle is titled, annotated and moved by keyboard, and its words travel", async ({ app, page }) => {
  await app.open(set("Monday", SAMPLE, DETOUR, EITHER_OR));
  await app.action("edit-puzzle").first().press("Enter");
  await app.dialog.getByLabel("Title").pressSequentially("<b>A & B");
  await page.locator("[data-input=note]").pressSequentially("Why? #1");
  await app.dialog.getByLabel("Place in the set").press("ArrowDown");
  await expect(app.dialog.getByRole("heading")).toHaveText("Puzzle 2");
  await app.keys("Escape");
  await holds(app, DETOUR, SAMPLE, EITHER_OR);
  await expect(page.locator(".task").nth(1)).toContainText("2) <b>A & BWhy? #1");
  await app.press("share");
  await expect.poll(app.clipboard).toContain(`&heading=%3Cb%3EA+%26+B&note=Why%3F+%231&board=${SAMPLE}`);
  await app.press("close", "undo");
  await expect(page.locator(".task").first()).toContainText("Why? #1");
  await app.press("undo");
  await expect(page.locator(".remark")).toHaveCount(0);
});

test("a board is dragged to another place", async ({ app, page }) => {
  await app.open(set("Monday", SAMPLE, DETOUR, EITHER_OR));
  await page.locator(".task .diagram").nth(1).dragTo(page.locator(".task").first());
  await holds(app, DETOUR, SAMPLE, EITHER_OR);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle is moved, and one generated board goes into every version", async ({ app }) => {
    await app.open(
      `boards=4&page=worksheet&versions=2&own=10&board=${[SAMPLE, DETOUR, SAMPLE, EITHER_OR].join("&board=")}`,
    );
    await app.action("edit-puzzle").nth(1).tap();
    await app.choose("Place in the set", "1");
    await app.dialog.getByLabel("Always this board").tap();
    await app.action("done").tap();
    await holds(app, DETOUR, SAMPLE, DETOUR, SAMPLE);
  });
});

test("sets are kept by name, replaced only when asked, and a deletion is undone", async ({ app, page }) => {
  await app.open(set("", SAMPLE));
  await app.press("keep-set");
  await expect(app.alert).toContainText("Give the set a title");
  await page.keyboard.type("Week 10");
  await app.press("keep-set", "my-sets");
  await expect(app.action("keep-set")).toHaveText("Kept");
  await app.enter(DETOUR);
  await app.press("keep-set");
  await expect(app.alert).toContainText("already keep a set called “Week 10”");
  await app.press("keep-both");
  await expect(app.headline).toHaveText("Week 10 (2)");
  await app.open(set("Week 9", EITHER_OR));
  await app.press("keep-set", "my-sets");
  await keeps(app, "Week 9", "Week 10", "Week 10 (2)");

  await app.action("open-set").nth(1).click();
  await holds(app, SAMPLE);
  await app.press("undo");
  await expect(app.headline).toHaveText("Week 9");
  await app.enter(SAMPLE);
  await app.press("keep-set", "replace-set");
  await expect(page.locator("[data-set='Week 9']")).toHaveText(["Week 92 puzzles"]);
  await app.action("delete-set").first().click();
  await keeps(app, "Week 10", "Week 10 (2)");
  await app.press("accept");
  await page.reload();
  await keeps(app, "Week 9", "Week 10", "Week 10 (2)");
});

test("two tabs see each other's sets, and neither overwrites one unasked", async ({ app }) => {
  const other = await app.newTab();
  await app.open(set("Monday", SAMPLE));
  await other.open(set("Monday", DETOUR));
  await app.press("keep-set");
  await keeps(other, "Monday");
  await other.press("keep-set", "keep-both");
  await keeps(app, "Monday", "Monday (2)");
});

test("a full storage says so, and keeps the set that was to be replaced", async ({ app, page }) => {
  await app.open(set("Monday", SAMPLE));
  await app.press("keep-set");
  await page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(index, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.enter(DETOUR);
  await app.press("keep-set", "replace-set");
  await expect(app.alert).toContainText("the set is not kept");
  await page.reload();
  await app.press("my-sets", "open-set");
  await holds(app, SAMPLE);
});

test("the 51st set is refused", async ({ app, page }) => {
  await app.open(set("Monday", SAMPLE));
  await page.evaluate(
    (sets) => {
      for (const [id, link] of sets.entries()) localStorage.setItem(`horseplay.1.set.${id}`, `#${link}`);
    },
    Array.from({ length: 50 }, (_, week) => set(`Week ${week}`, SAMPLE)),
  );
  await page.reload();
  await app.press("keep-set");
  await expect(app.alert).toContainText("up to 50 sets");
});

test("a set's file opens again however it was saved, or says why not", async ({ app, page }) => {
  await app.open(set("Lição 3", SAMPLE, DETOUR).replace("&board", "&note=Aten%C3%A7%C3%A3o&board"));
  await app.press("my-sets");
  const [address, saving] = [page.url(), page.waitForEvent("download")];
  const text = String(await app.download("save-set"));
  expect((await saving).suggestedFilename()).toBe("Lição-3.horseplay.txt");
  for (const file of [
    Buffer.from(text),
    Buffer.from(text + "Some notes.\n".repeat(9000)),
    Buffer.from(`\ufeffFor 9B, group #1=best\r\n\r\n"${text.trim()}"\r\nThanks`, "utf16le"),
    Buffer.from(`<${text.trim().replace(/.{60}/g, "$&\n")}>`),
  ]) {
    await app.press("empty-set");
    await holds(app);
    await openFile(app, file);
    await expect(page).toHaveURL(address);
  }
  for (const [file, cause] of [
    ["", "holds no set"],
    [`#board=${SAMPLE}`, "holds no set"],
    [text.slice(0, -4), "cut short"],
    [`${text}#${set("Other", SAMPLE)}`, "2 links"],
    ["x".repeat(300_000), "over 256 KB"],
  ]) {
    await openFile(app, Buffer.from(file));
    await expect(app.alert).toContainText(cause);
    await expect(page).toHaveURL(address);
  }
});

test("each version's homework link is a row of a table, in which a title is no formula", async ({ app, page }) => {
  await app.open(`boards=2&page=worksheet&versions=2&title=%3D1%2B1%09%0A%222&board=${SAMPLE}&board=${DETOUR}`);
  await app.press("homework-links", "copy-homework");
  await expect.poll(app.clipboard).toContain("\t");
  const rows = (await app.clipboard()).trimEnd().split("\n");
  expect(rows.map((row) => row.split("\t").slice(0, -1))).toEqual([["Version 1: =1+1  ”2"], ["Version 2: =1+1  ”2"]]);
  await app.open(rows[1].split("#")[1]);
  await app.has(DETOUR);
  await app.stands("playing");
  expect(app.link().has("par")).toBe(false);
  await expect(page.locator("main")).not.toContainText("6 moves");
});

test("Share says when a homework link is too long for a course platform", async ({ app }) => {
  for (const [count, warnings] of [
    [12, 0],
    [24, 1],
  ]) {
    await app.open(set("Monday", ...Array(count).fill(LONG_CHASE)).replace("&board", `&note=${"x".repeat(300)}&board`));
    await app.press("share");
    await expect(app.action("copy-link")).toBeVisible();
    await expect(app.dialog.getByText("Google Classroom")).toHaveCount(warnings);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing with everything unfolded, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open(set("Monday", SAMPLE).replace("&board", "&heading=One&note=Why&board"));
    await app.press("keep-set", "my-sets", "homework-links");
    await app.enter(DETOUR);
    await app.press("keep-set");
    await app.isAccessible();
    await app.action("edit-puzzle").first().click();
    await app.isAccessible();
    await app.press("done", "empty-set");
    await app.isAccessible();
  });
}
