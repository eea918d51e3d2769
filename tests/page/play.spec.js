import { cases, DETOUR, EITHER_OR, expect, PHONE, SAMPLE, SHIELD, test } from "./fixtures.js";

test("a challenge gives nothing away, and asks before it does", async ({ app, page }) => {
  for (const link of [`board=${DETOUR}`, `board=${EITHER_OR}`, `puzzle=chess2&board=${SHIELD}`]) {
    await app.open(`mode=play&${link}`);
    await expect(page.locator("[data-answer], [data-threatened]")).toHaveCount(0);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(
      /Yes, in|[Ii]mpossible|\d threatened|, threatened|highlighted|Move \d:/,
    );
    await app.button("Build").click();
    await app.button("Keep trying").click();
    await app.stands("playing");
    await app.button("Explain").click();
    await app.press("confirm");
    await expect(app.answer).toBeVisible();
  }
});

test("a win by click, drag and keyboard", async ({ app }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  expect(await app.squaresWith("[aria-label$='legal move']")).toEqual(["e4", "g4", "d3", "h3", "d1", "h1"]);
  await app.click("a8");
  await expect(app.page.getByRole("status")).toHaveText("The knight cannot move to a8.");
  await app.click("d1");
  await app.drag("d1", "c3");
  await app.square("a2").focus();
  await app.keys("Enter");
  await app.stands("won");
  await expect(app.headline).toHaveText("Solved in 3, the fewest");
  expect(app.link().get("board")).toBe(SAMPLE);
});

test("every shortest solution counts, and a longer one is told apart", async ({ app }) => {
  const board = "8/8/8/8/3p4/6p1/8/7N";
  for (const path of [
    ["g3", "e4", "d2"],
    ["g3", "f1", "d2"],
  ]) {
    await app.open(`mode=play&board=${board}`);
    await app.click(...path);
    await expect(app.headline).toHaveText("Solved in 3, the fewest");
    await app.press("restart");
  }
  await app.click("g3", "e2", "c3", "d1");
  await app.stands("won");
  await expect(app.card).toContainText(/Solved in 4 moves.*It can be done in 3/);
});

test("a loss names the pawn, and leads back to the last position that could be won", async ({ app }) => {
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.click("d1", "e3", "g4", "h6");
  await app.stands("lost");
  await expect(app.card).toContainText("The pawn on a1 reached the last row");
  await app.press("rewind");
  await app.stands("playing");
  expect(await app.shown()).toBe("8/8/8/8/8/4N3/p7/8");
  await app.press("undo", "undo");
  expect(await app.shown()).toBe(SAMPLE);

  await app.open("mode=play&board=8/8/8/8/8/p7/8/R7");
  await app.click("a2");
  await expect(app.card).toContainText("The pawn on a3 steps down onto you.");
});

test("hints come in three steps, from the current position, and survive a reload", async ({ app, page }) => {
  await app.open(`mode=play&board=${DETOUR}`);
  await app.click("g4", "h6");
  await app.press("hint", "hint");
  await page.reload();
  await app.press("hint");
  await expect(page.locator(".hints p")).toHaveText([
    "It takes 4 moves from here.",
    "Go for the pawn on d5.",
    "Move to f5.",
  ]);
  await app.click("g8");
  await app.press("hint");
  await expect(page.locator(".hints p")).toHaveText(["It can't be won from here."]);
  await app.press("rewind");
  await expect(app.square("h6")).toHaveAttribute("data-piece", "N");
});

test("“It can't be done” is right or wrong, and giving up shows the solution", async ({ app }) => {
  await app.open(`mode=play&board=${EITHER_OR}`);
  await app.press("impossible");
  await app.stands("won");
  await expect(app.card).toContainText("exclude each other");

  await app.open(`mode=play&board=${SAMPLE}`);
  await app.press("impossible");
  await app.stands("lost");
  await app.press("give-up", "confirm");
  await app.answers(3);
  await expect.poll(app.shown).toBe("8/8/8/8/8/8/N7/8");
});

test("Chess 2 shows each mistake, takes hints, and can be won", async ({ app, page }) => {
  await app.open(`puzzle=chess2&mode=play&board=${SHIELD}`);
  await app.click("c5", "h8");
  await app.press("check");
  await app.stands("lost");
  await expect(app.card).toContainText("The bishop on c5 is safe: the king on b3 blocks the nightrider on a1.");
  await expect(app.card).toContainText("The king on b3 is attacked by the nightrider on a1.");
  await app.press("undo", "undo", "hint", "hint");
  expect(await app.squaresWith("[data-marked]")).toEqual([]);
  await expect(page.locator(".hints p")).toHaveText(["1 piece is threatened.", "Look again at the king on b3."]);
  await app.click("b3");
  await app.press("check");
  await app.stands("won");
  expect(await app.squaresWith("[data-threatened]")).toEqual(["b3"]);
});

test("New opens a fresh challenge of the chosen sort, in a link that holds its board", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("new");
  await app.stands("playing");
  await app.choose("Size", "16×16");
  await app.choose("Level", "Hard");
  await app.press("new");
  await expect(app.square("p16")).toBeVisible();
  await app.has(await app.shown());
  await app.press("give-up", "confirm");
  await expect(app.card).toContainText("The only shortest solution");
  expect(Number(await app.answer.getAttribute("data-answer"))).toBeGreaterThanOrEqual(10);
  await page.goBack();
  await page.goBack();
  await app.has(SAMPLE);
});

test("a seed gives the same puzzles in wasm as natively", async ({ app, page }) => {
  test.slow();
  const names = {
    K: "King",
    Q: "Queen",
    R: "Rook",
    B: "Bishop",
    N: "Knight",
    S: "Nightrider",
    A: "Archbishop",
    E: "Kraken",
  };
  for (const [puzzle, size, level, hunter, seed, board] of cases("generated").filter(
    (row) => row[4] > 0 && row[4] < 2 ** 53,
  )) {
    // The page's first seed follows from its one random number.
    await page.addInitScript((seed) => {
      Math.random = () => (seed - 1) / 2 ** 53;
    }, Number(seed));
    await app.open(`puzzle=${puzzle}&mode=play&board=8/8/8/8/8/8/8/N7`);
    await app.choose("Size", `${size}×${size}`);
    await app.choose("Level", level[0].toUpperCase() + level.slice(1));
    if (puzzle === "runner") await app.choose("Hunter", names[hunter]);
    await app.press("new");
    await app.has(board);
  }
});

test("undo never brings an unsolved challenge back with its answer", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.click("h8");
  await app.press("new");
  await app.stands("playing");
  await page.evaluate(() => history.back());
  await app.answers("impossible");
  await expect(app.action("redo")).toBeDisabled();
  await app.press("undo");
  await app.has(SAMPLE);
});

test("with par the task names the fewest moves, in a link that is shared too", async ({ app, page }) => {
  await app.open(`mode=play&board=${DETOUR}`);
  await expect(app.card).toContainText("the pawns step down");
  await expect(app.card).not.toContainText("6");
  await app.open(`mode=play&par=1&board=${DETOUR}`);
  await expect(app.headline).toHaveText("Catch all 4 pawns in 6 moves");
  await expect(app.action("impossible")).toHaveCount(0);
  await app.click("g4");
  await expect(app.card).toContainText("Move 2 of 6");
  await app.press("share");
  expect(await app.clipboard()).toContain("&par=1&");
  await app.keys("Escape");
  await app.press("new");
  await expect(app.headline).toHaveText(/^Catch .* in [23] moves$/);
  expect(app.link().get("par")).toBe("1");
  await page.goto(`${app.address}#mode=play&par=1&board=${EITHER_OR}`);
  await app.press("impossible");
  await app.stands("won");
});

test("the pawns' next squares can be shown, and the choice is kept", async ({ app, page }) => {
  await app.open(`mode=play&board=${DETOUR}`);
  const board = page.locator(".board");
  const plain = await board.screenshot();
  await page.getByLabel("Show where pawns go").check();
  expect((await board.screenshot()).equals(plain)).toBe(false);
  expect(await app.shown()).toBe(DETOUR);
  await app.open(`mode=play&board=${SAMPLE}`);
  await expect(page.getByLabel("Show where pawns go")).toBeChecked();
});

test("a board with nothing to catch or mark is no win", async ({ app, page }) => {
  for (const link of ["board=8/8/8/8/8/8/8/N7", "puzzle=chess2&board=8/8/8/8/8/8/8/8"]) {
    await app.open(`mode=play&${link}`);
    await expect(app.card).toContainText("not a puzzle yet");
    await expect(page.locator("[data-outcome], [data-stars]")).toHaveCount(0);
  }
});

test("every mistake in Chess 2 can be read", async ({ app, page }) => {
  await app.open("puzzle=chess2&mode=play&board=RRRRRRRR/8/8/8/8/8/8/RRRRRRRR");
  await app.press("check");
  await expect(page.locator(".mistakes li")).toHaveCount(16);
});

test.describe("on a 390×664 phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  const set = `boards=2&page=worksheet&open=1&title=Week+3&board=${SAMPLE}`;
  for (const lang of ["en", "pt", "es"]) {
    test(`the task, the rule, the board and the buttons fit, and the board holds still: ${lang}`, async ({
      app,
      page,
    }) => {
      const fits = async (...actions) => {
        const parts = [app.headline, page.locator(".details"), page.getByRole("grid"), ...actions.map(app.action)];
        for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => scrollY)).toBe(0);
        return page.getByRole("grid").boundingBox();
      };
      for (const link of [`par=1&board=${SAMPLE}`, `board=${SAMPLE}`, `${set}&board=${DETOUR}`]) {
        await app.open(`lang=${lang}&mode=play&${link}`);
        const place = await fits("hint", "undo", "restart", "give-up");
        await app.action("hint").tap();
        await expect(page.locator(".hints p").last()).toBeInViewport({ ratio: 1 });
        for (const square of ["d1", "c3", "a2"]) {
          expect(await fits("hint", "undo")).toEqual(place);
          await app.square(square).tap();
        }
        await fits("next-puzzle", "share-result");
        await app.action("restart").tap();
      }
      await app.open(`lang=${lang}&puzzle=chess2&mode=play&board=${SHIELD}`);
      await fits("hint", "check", "undo");
    });
  }
});

test("the task stops naming a number that can no longer be met", async ({ app }) => {
  await app.open("mode=play&par=1&board=8/8/8/8/3p4/6p1/8/7N");
  await app.click("g3", "e2");
  await expect(app.headline).toHaveText("Catch both pawns in 3 moves");
  await app.click("c3");
  await expect(app.headline).toHaveText("That way is longer");
});
