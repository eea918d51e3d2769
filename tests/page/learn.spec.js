import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const BOARDS = readFileSync("src/app/course/boards.tsv", "utf8")
  .split("\n")
  .slice(1, -1)
  .map((row) => row.split("\t")[2]);

/** What wins each puzzle: its squares, or nothing where it can't be done. */
const ANSWERS = [
  ["e6", "d4", "c5 e6", "d7 e5", "e5 d3 c1", "b3 c5 e6 g5"],
  ["e5 c6", "e5 d3", "d5 f4", "e3 d5 b6", "f5 d6 e4", "f3 d4 b5"],
  ["e1 d3", "g3 f5", "a3 b1", "d3 e5 f3", "f3 e1 c2", "e4 d2 c4 b2"],
  ["b3 c1 e2", "d2 f1 d2", "e3 d1 f2 h3", "h3 g1 e2 d4", "b5 c3 d1 c3", "e4 c3 e2 g1 h3"],
  [
    "f5 g3 h1 g3 e4",
    "e4 f2 d3 b4 c2",
    "d3 e1 g2 e3 c4 b2",
    "g3 e2 c3 b1 d2 f1",
    "e5 d3 c1 a2 c3 d1 f2",
    "e5 f3 g5 e4 c3 b1 d2",
  ],
  ["", "b5 c3 e2", "", "", "g3 e2 c1", "c3 b1 d2 f1"],
  ["f2 f6", "g5 e7", "e3 d3 e3", "d3 f1 c4", "c2 g4 e3", "f1 c3 c1 g1"],
  ["c6", "f3 f6", "d2 d4 g5", "c3 c4 d5", "d5 f3", "c4 g1 g4 g7"],
];

const FINISHED = { en: "You finished the course!", pt: "Você terminou o curso!", es: "¡Terminaste el curso!" };

const onScreen = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.map((it) => it.getBoundingClientRect()).map((box) => box.top >= 0 && box.bottom <= innerHeight),
    );
const level = (app, name) => app.page.locator(`[data-level="${name}"]`);
const earned = (app) =>
  app.page.locator("[data-level]").evaluateAll((levels) => levels.map((it) => it.dataset.earned).join(""));
const startingWith = (stars) => stars.padEnd(48, "0");

async function winTheFirst(app) {
  await app.open("page=learn");
  await app.press("continue");
  await app.click("e6");
  await app.stands("won");
}

test("a newcomer starts at the first puzzle, and comes back to the next with its stars", async ({ app }) => {
  await app.open("page=learn");
  await expect(app.action("continue")).toHaveText("Start the course");
  expect(await earned(app)).toBe(startingWith(""));
  await app.press("continue");
  await expect(app.page.locator("main")).toContainText("The knight jumps in an L");
  await app.click("e6");
  await app.press("next-puzzle", "hint");
  await app.click("d4");
  await app.stands("won");

  await app.open("page=learn");
  expect(await earned(app)).toBe(startingWith("32"));
  await expect(level(app, "1-2")).toHaveAccessibleName("First jumps, puzzle 2: 2 of 3 stars");
  await expect(level(app, "1-3")).toHaveAttribute("aria-current", "step");
  await expect(app.page.locator(".next-step")).toContainText("Chapter 1 of 8 · 5 of 144");
  await expect(app.action("continue")).toHaveText("Go on with puzzle 3");
  await app.press("continue");
  await expect.poll(app.shown).toBe(BOARDS[2]);
});

test("nothing is locked, a puzzle opens by keyboard with its answer hidden, and Back returns", async ({ app }) => {
  await app.open("page=learn");
  await level(app, "8-6").press("Enter");
  await expect.poll(app.shown).toBe(BOARDS[47]);
  await expect(app.answer).toHaveCount(0);
  expect(app.link().getAll("board")).toEqual(BOARDS.slice(42));
  await app.page.goBack();
  await app.page.locator(".chapter .miniature").nth(2).click();
  await expect.poll(app.shown).toBe(BOARDS[12]);
});

test("the first chapters say at once that a move has lost, and the later ones let it be found", async ({ app }) => {
  await app.open("page=learn");
  await level(app, "4-1").click();
  await app.click("e4");
  await expect(app.page.locator("main")).toContainText("The pawn on c1 has become a king");
  await app.open("page=learn");
  await level(app, "5-1").click();
  await app.click("g6");
  await app.stands("playing");
});

test("only the chapter with impossible boards keeps the fewest moves to itself", async ({ app }) => {
  for (const [name, claims] of [
    ["5-2", 0],
    ["6-2", 1],
  ]) {
    await app.open("page=learn");
    await level(app, name).click();
    await app.stands("playing");
    await expect(app.button("It can't be done")).toHaveCount(claims);
  }
});

test("a win in another tab shows without a reload", async ({ app }) => {
  await app.open("page=learn");
  await winTheFirst(await app.newTab());
  await expect(level(app, "1-1")).toHaveAttribute("data-earned", "3");
  await expect(app.action("continue")).toHaveText("Go on with puzzle 2");
});

test("a reset asks first, and then erases stars, attempts and the streak but no setting", async ({ app, page }) => {
  await winTheFirst(app);
  await page.evaluate(() => {
    localStorage.setItem("horseplay.1.daily", "0..99999");
    localStorage.setItem("horseplay.1.letter-keys", "off");
  });
  await app.open("page=learn");
  await expect(page.locator(".streak")).toContainText("in a row");
  for (const decline of [() => app.press("keep-progress"), () => app.keys("Escape")]) {
    await app.press("reset-progress");
    await expect(app.dialog).toContainText("cannot be undone");
    await decline();
    await expect(app.action("reset-progress")).toBeFocused();
    expect(await earned(app)).toBe(startingWith("3"));
  }
  await app.press("reset-progress", "confirm-reset");
  await expect(page.getByRole("status")).toContainText("erased");
  await expect.poll(() => earned(app)).toBe(startingWith(""));
  await expect(page.locator(".streak")).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["horseplay.1.letter-keys"]);
  await app.press("continue");
  await app.stands("playing");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await winTheFirst(app);
    await page.evaluate(() => localStorage.setItem("horseplay.1.daily", "0..99999"));
    await app.open("page=learn");
    await expect(level(app, "1-1")).toBeVisible();
    await app.isAccessible();
    await app.press("reset-progress");
    await app.isAccessible();
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  for (const language of ["en", "pt", "es"]) {
    test(`both ways in are on the first screen, and nothing spills, in ${language}`, async ({ app, page }) => {
      await app.open(`page=learn&lang=${language}`);
      for (const width of [390, 320]) {
        await page.setViewportSize({ width, height: 664 });
        for (const action of ["continue", "daily"]) await expect(app.action(action)).toBeInViewport({ ratio: 1 });
        const spilling = (all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML);
        expect(await page.locator("html, .card, .card h2, .card button").evaluateAll(spilling)).toEqual([]);
        const box = await level(app, "1-1").boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      }
    });

    test(`the whole course fits, and is won with Next alone, in ${language}`, async ({ app, page }) => {
      test.setTimeout(240_000);
      await app.open(`page=learn&lang=${language}`);
      await app.press("continue");
      for (const [chapter, answers] of ANSWERS.entries()) {
        for (const [place, answer] of answers.entries()) {
          await expect.poll(app.shown).toBe(BOARDS[6 * chapter + place]);
          expect(await onScreen(page, "header, .set-note, [data-action=hint]")).toEqual([true, true, true]);
          await (answer ? app.click(...answer.split(" ")) : app.press("impossible"));
          if (chapter === 7) await app.press("check");
          await expect(page.locator("[data-stars]")).toHaveAttribute("data-stars", "3");
          await app.press("next-puzzle");
        }
        await app.press(chapter < 7 ? "next-chapter" : "back-to-learn");
      }
      await expect(page.locator(".next-step h2")).toHaveText(FINISHED[language]);
      await expect(page.locator("[data-course-stars]")).toHaveAttribute("data-course-stars", "144");
      await expect(app.action("continue")).toHaveCount(0);
      await app.press("hard-puzzle");
      await expect(app.headline).toHaveText(/ [678] \w+$/);
    });
  }
});

test("a puzzle opened from far down the page starts at its top", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("page=learn");
  await level(app, "7-1").click();
  await expect(page.locator(".set-note")).toBeInViewport({ ratio: 1 });
});
