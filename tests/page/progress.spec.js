// Stars, what is remembered of them, and what comes next.
import { App, DETOUR, EITHER_OR, expect, SAMPLE, SHIELD, test } from "./fixtures.js";

const TWO_WAYS = "8/8/8/8/3p4/6p1/8/7N";
const BEST = ["g3", "e4", "d2"];

const earns = (app, stars) => expect(app.page.locator("[data-stars]")).toHaveAttribute("data-stars", String(stars));

/** Squares are clicked, and anything else is a button. */
async function play(app, steps) {
  for (const step of steps) await (/^[a-p]\d+$/.test(step) ? app.click(step) : app.press(step));
}

async function inNewTab(app, link) {
  const tab = await app.newTab();
  await tab.open(link);
  return tab;
}

for (const [name, link, steps, stars] of [
  ["the fewest at the first try", `board=${TWO_WAYS}`, BEST, 3],
  ["the fewest after a hint", `board=${TWO_WAYS}`, ["hint", ...BEST], 2],
  ["the fewest after taking a move back", `board=${TWO_WAYS}`, ["f2", "undo", ...BEST], 2],
  ["the fewest after a loss", `board=${TWO_WAYS}`, ["f2", "h3", "g5", "restart", ...BEST], 2],
  ["the fewest after giving up", `board=${TWO_WAYS}`, ["give-up", "confirm", "restart", ...BEST], 2],
  ["the fewest after a longer win", `board=${TWO_WAYS}`, ["g3", "e2", "c3", "d1", "restart", ...BEST], 2],
  ["a perfect win played again", `board=${TWO_WAYS}`, [...BEST, "restart", ...BEST], 3],
  ["a longer win", `board=${TWO_WAYS}`, ["g3", "e2", "c3", "d1"], 1],
  ["calling an impossible board", `board=${EITHER_OR}`, ["impossible"], 3],
  ["marks that were right at the first check", `puzzle=chess2&board=${SHIELD}`, ["c5", "c5", "b3", "check"], 3],
  ["marks that were right at the second", `puzzle=chess2&board=${SHIELD}`, ["check", "b3", "check"], 2],
  [
    "marks that were right at the third",
    `puzzle=chess2&board=${SHIELD}`,
    ["check", "c5", "check", "c5", "b3", "check"],
    1,
  ],
]) {
  test(`${name} earns ${stars}, in a later tab too`, async ({ app }) => {
    await app.open(`mode=play&${link}`);
    await play(app, steps);
    await earns(app, stars);
    await earns(await inNewTab(app, `mode=play&${link}`), stars);
  });
}

test("help counts whichever way it came: by another mode, or in another tab", async ({ app }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.button("Build").click();
  await app.press("confirm");
  await app.button("Play").click();
  await app.click("d1", "c3", "a2");
  await earns(app, 2);

  await app.open(`mode=play&board=${TWO_WAYS}`);
  const other = await inNewTab(app, `mode=play&board=${TWO_WAYS}`);
  await other.press("hint");
  await app.page.bringToFront();
  await app.click(...BEST);
  await earns(app, 2);
});

test("two tabs keep each other's puzzles, and a closed tab's game goes on", async ({ app, page }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  const other = await inNewTab(app, `mode=play&board=${DETOUR}`);
  await other.click("g4", "h6");
  await app.click("d1", "c3", "a2");
  await other.page.close();
  await page.goto(`${app.address}#mode=play&board=${DETOUR}`);
  await expect(app.square("h6")).toHaveAttribute("data-piece", "N");
  await earns(await inNewTab(app, `mode=play&board=${SAMPLE}`), 3);
});

test("free play is bounded, and never pushes out a homework", async ({ app, page }) => {
  await app.open(`boards=1&page=worksheet&open=1&mode=play&board=${SAMPLE}`);
  await app.click("d1", "c3", "a2");
  await page.evaluate(() => {
    for (let index = 0; index < 320; index++) {
      localStorage.setItem(`horseplay.1.attempt.runner.${index}`, `shelf=loose at=${Date.now() + 1e8 + index} d1`);
    }
  });
  await app.open(`mode=play&board=${DETOUR}`);
  await app.click("g4");
  const kept = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("attempt")));
  expect(kept).toHaveLength(301);
  expect(kept).toEqual(expect.arrayContaining([SAMPLE, DETOUR, 319].map((end) => `horseplay.1.attempt.runner.${end}`)));
});

test("what a room plays is not the teacher's progress", async ({ app }) => {
  await app.open(`mode=play&present=1&board=${SAMPLE}`);
  await app.click("d1", "c3", "a2");
  await app.stands("won");
  await (await inNewTab(app, `mode=play&board=${SAMPLE}`)).stands("playing");
});

test("leaving a presentation does not show the room the teacher's own win", async ({ app }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.click("d1", "c3", "a2");
  await app.open(`mode=play&present=1&board=${SAMPLE}`);
  await app.press("exit");
  await app.stands("playing");
});

test("an answer that was seen counts as help: in front of a room, in the key, or after a longer win", async ({
  app,
  page,
}) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.press("present");
  await app.click("d1", "c3", "a2");
  await app.press("exit");
  await app.stands("playing");
  await app.click("d1", "c3", "a2");
  await earns(app, 2);

  await app.open(`boards=1&page=worksheet&open=1&mode=play&board=${EITHER_OR}`);
  await app.button("Classroom").click();
  await page.getByLabel("Print the answer key").check();
  await page.goBack();
  await app.press("impossible");
  await earns(app, 2);

  await app.open(`mode=play&board=${TWO_WAYS}`);
  await play(app, ["g3", "e2", "c3", "d1", "give-up", "restart", ...BEST]);
  await expect(app.card).toContainText("Saw the answer");
});

test("today's board counts for the streak though it was won from a friend's link", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await app.open("page=daily");
  const board = await app.shown();
  await app.open(`board=${board}`);
  const moves = await page.locator(".moves button > span").allInnerTexts();
  await app.open(`mode=play&par=1&board=${board}`);
  await app.click(...moves.map((move) => move.replace("×", "")));
  await app.open("page=daily");
  await expect(app.card).toContainText("1 day in a row");
});

test("a chapter keeps its other answers, and a reset forgets the pupil's name", async ({ app, page }) => {
  await app.open("page=learn");
  await app.press("continue");
  await app.button("Build").click();
  await app.press("confirm", "next-puzzle");
  await app.stands("playing");
  await app.press("summary");
  await page.click("summary");
  await page.fill("[data-input=name]", "Ana");
  await app.press("back-to-learn", "reset-progress", "confirm-reset", "continue", "summary");
  await expect(page.locator("[data-input=name]")).toHaveValue("");
});

test("a full storage keeps the win that it already had", async ({ app, page }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.click("d1", "c3", "a2");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.press("restart");
  await earns(await inNewTab(app, `mode=play&board=${SAMPLE}`), 3);
});

test("Next starts easy, rises with perfect wins and falls with giving up", async ({ app, page, context }) => {
  test.slow();
  const level = () => page.getByLabel("Level");
  const next = async () => {
    const board = app.link().get("board");
    await app.press("next-puzzle");
    await expect.poll(() => app.link().get("board")).not.toBe(board);
    return Number((await app.headline.innerText()).match(/in (\d+) moves/)[1]);
  };
  const solver = new App(await (await context.browser().newContext()).newPage(), app.address);
  const win = async () => {
    await solver.open(`board=${app.link().get("board")}`);
    const moves = await solver.page.locator(".moves button > span").allInnerTexts();
    await app.click(...moves.map((move) => move.replace("×", "")));
    await earns(app, 3);
  };
  await app.open(`mode=play&board=${SAMPLE}`);
  await expect(level()).toHaveValue("Easy");
  await win();
  expect(await next()).toBeLessThan(4);
  await win();
  expect([4, 5]).toContain(await next());
  await app.press("give-up", "confirm");
  expect(await next()).toBeLessThan(4);
  await solver.page.context().close();
});

test("a shared result gives nothing away, and links to the same challenge", async ({ app, page }) => {
  for (const [link, steps, words] of [
    [`par=1&title=%3Cb%3E&board=${SAMPLE}`, ["hint", "d1", "c3", "a2"], "Horseplay · <b>\n★★☆ 1 hint"],
    [`board=${EITHER_OR}`, ["impossible"], "Horseplay · Runner Pawns\n★★★ First try, no hints"],
    [`board=${DETOUR}`, ["give-up", "confirm"], "Horseplay · Runner Pawns\n☆☆☆ This one beat me. Can you do it?"],
  ]) {
    await app.open(`mode=play&${link}`);
    await play(app, [...steps, "share-result"]);
    const text = `${words}\n${app.address}#puzzle=runner&mode=play&${link}`;
    expect(await page.locator("[data-output=result]").textContent()).toBe(text);
    expect(await app.clipboard()).toBe(text);
  }
});

test("in a set, Next goes to the puzzles that are still open and then to the summary", async ({ app, page }) => {
  await app.open(`boards=3&page=worksheet&open=1&mode=play&board=${SAMPLE}&board=${TWO_WAYS}&board=${EITHER_OR}`);
  await play(app, ["next-puzzle"]);
  await app.click(...BEST);
  await expect(page.getByRole("img", { name: "1 of 3 done" })).toBeVisible();
  await play(app, ["next-puzzle", "impossible", "next-puzzle", "d1", "c3", "a2", "next-puzzle"]);
  await expect(page.locator("[data-input=name]")).toBeVisible();
});
