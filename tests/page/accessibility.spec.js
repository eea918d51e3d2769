import AxeBuilder from "@axe-core/playwright";
import { DETOUR, EITHER_OR, expect, LONG_CHASE, PHONE, SAMPLE, SHIELD, test } from "./fixtures.js";

const named = (name) => (app) => app.button(name).dispatchEvent("click");
const STATES = {
  Build: [`title=Hi&board=${DETOUR}`, (app) => app.press("hunters", "what-if", "board-text")],
  "an error": ["", (app) => app.enter("8/8")],
  "a broken link": ["board=8/8"],
  "a notice": [`board=${SAMPLE}`, (app) => app.drag("f2", "a4")],
  "a hidden answer": [`answer=hidden&board=${SAMPLE}`],
  "Chess 2": ["", (app) => app.enter("5 R 2 2 N 1 2 N 2 1 N 16 2 N 2 16").then(() => app.answers(4))],
  Play: [`mode=play&board=${EITHER_OR}`, (app) => app.press("hint", "hint")],
  "a won game": [
    `mode=play&board=${SAMPLE}`,
    (app) => app.click("d1", "c3", "a2").then(() => app.press("share-result")),
  ],
  "a homework": [`boards=2&page=worksheet&open=1&mode=play&par=1&title=Hi&note=Ho&board=${SAMPLE}&board=${DETOUR}`],
  "a lost game": [`puzzle=chess2&mode=play&board=${SHIELD}`, (app) => app.press("check")],
  Explain: [`mode=explain&step=9&board=${DETOUR}`],
  "a search's options": [`mode=explain&algorithm=astar&step=3&board=${DETOUR}`, (app) => app.press("options")],
  "a search's quiz": [`mode=explain&step=9&board=${DETOUR}`, (app) => app.press("quiz", "quiz-show")],
  "all searches at once": [`mode=explain&algorithm=all&step=25&board=${DETOUR}`, (app) => app.press("next")],
  "the solver's layers": [`mode=explain&algorithm=layers&step=9&board=${DETOUR}`, (app) => app.press("next")],
  "Explain in Chess 2": [`puzzle=chess2&mode=explain&step=3&board=${SHIELD}`],
  "the spoiler question": [`mode=play&board=${SAMPLE}`, named("Build")],
  Share: ["", (app) => app.sharePictures()],
  Examples: ["", (app) => app.press("examples")],
  Rules: ["", (app) => app.page.locator("header button", { hasText: "Rules" }).dispatchEvent("click")],
  Keys: ["", (app) => app.keys("?")],
  Present: ["", (app) => app.keys("f", "r")],
  "the QR code": ["", (app) => app.keys("f", "q")],
  embedded: [`embed=1&board=${SAMPLE}`],
  "a lesson": [`boards=1&page=worksheet&open=1&board=${SAMPLE}`],
  Worksheets: ["page=worksheet", (app) => expect(app.action("print")).toBeEnabled()],
  "Contest files": [
    "page=contest",
    async (app) => {
      await app.page.fill("[data-input=judge]", "Title\n1 1 11\n1 60 1\n1 99 1");
      await app.page.fill("[data-input=compare]", "2");
      await app.page.click("summary");
      await expect(app.page.locator(".list")).toContainText("yours");
    },
  ],
};

for (const [setting, options] of Object.entries({ light: {}, dark: { colorScheme: "dark" }, "on a phone": PHONE })) {
  test.describe(setting, () => {
    test.use(options);
    for (const [state, [link, prepare]] of Object.entries(STATES)) {
      test(`axe finds nothing in ${state}`, async ({ app, page }) => {
        await app.open(link);
        await prepare?.(app);
        const { violations } = await new AxeBuilder({ page })
          .options({ rules: { "target-size": { enabled: true } } })
          .analyze();
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes.length}× ${nodes[0].html} ${nodes[0].failureSummary}`),
        ).toEqual([]);
      });
    }
  });
}

/** Presses Tab until the focus is on the element. */
async function tabTo(app, locator) {
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await app.keys("Tab");
  }
  throw new Error("Tab never gets there");
}

test("the keyboard alone builds, solves, plays, explains, shares and prints", async ({ app, page }) => {
  const use = async (locator) => {
    await tabTo(app, locator);
    await app.keys("Enter");
  };
  await app.open("board=8/8/8/8/8/8/8/N7");
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
  await tabTo(app, app.square("a1"));
  await app.keys("m", "ArrowUp", "Enter", "ArrowUp", "ArrowRight", "ArrowRight", "p", "End", "Enter", "Delete");
  await app.has("8/8/8/8/8/2p5/N7/8");
  await expect(app.spoken).toHaveText("Yes, in 1 move. The only shortest solution · Easy");
  await expect(app.square("a2")).toHaveAccessibleName("a2, knight, hunter");

  await use(app.button("Play"));
  await app.stands("playing");
  await tabTo(app, app.square("a2"));
  await app.keys("ArrowUp", "ArrowRight", "ArrowRight", "Space");
  await expect(app.spoken).toHaveText("Solved in 1, the fewest. 3 of 3 stars.");
  await use(app.button("Explain"));
  await app.keys("ArrowRight");
  await expect(app.spoken).toContainText("The move to c3 catches the last pawn");

  await use(app.action("share"));
  await expect(app.dialog.locator(":focus")).toHaveCount(1);
  await app.keys("Escape");
  await expect(app.action("share")).toBeFocused();

  await use(app.button("Classroom"));
  await expect(app.action("print")).toBeEnabled();
  await page.evaluate(() => {
    window.print = () => Object.assign(window, { printed: true });
  });
  await use(app.action("print"));
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(true);
});

test("the focus stays in the page when its control goes away", async ({ app }) => {
  await app.open(`mode=play&board=${EITHER_OR}`);
  await app.action("impossible").focus();
  await app.keys("Enter");
  await expect(app.headline).toBeFocused();
});

test("each move is spoken once, and a running animation is silent", async ({ app }) => {
  await app.open(`board=${LONG_CHASE}`);
  await app.press("next");
  await expect(app.spoken).toHaveText("Move 1: a catch on l6.");
  await app.press("animate");
  await expect(app.spoken).toBeEmpty();
});

test("letter shortcuts can be turned off", async ({ app, page }) => {
  await app.open();
  await app.keys("?");
  await page.getByLabel("Single letters are shortcuts").uncheck();
  await page.reload();
  await app.answers(6);
  await app.keys("x");
  await expect(page.locator("[data-tool=erase]")).toHaveAttribute("aria-pressed", "false");
});

test("with reduced motion the rounds step without sliding", async ({ app, page }) => {
  const duration = () =>
    page.locator(".pieces .figure").evaluate((piece) => getComputedStyle(piece).transitionDuration);
  await app.open(`board=${SAMPLE}`);
  await app.press("next");
  expect(await duration()).not.toBe("0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await duration()).toBe("0s");
});

test("in forced colours the board and the chosen tool still show", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open();
  await expect(page.locator(".board .dark")).toHaveCSS("stroke", "rgb(185, 199, 176)");
  await expect(page.locator("[data-tool=p]")).toHaveCSS("outline-style", "solid");
  await expect(page.locator("[data-tool=N]")).toHaveCSS("outline-style", "none");
});
