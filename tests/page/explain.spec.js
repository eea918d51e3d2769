import { cases, DETOUR, EITHER_OR, expect, LONG_CHASE, PHONE, SHIELD, test } from "./fixtures.js";

const SMALL = "8/8/8/8/1p6/4p3/8/7N";
const KRAKEN = `pppppppppppppppp/16/16/6E9${"/16".repeat(12)}`;

/** Opens Explain, and waits for the search. */
async function explain(app, keys) {
  await app.open(`mode=explain&${keys}`);
  await app.page.waitForSelector(".tree, .lanes");
}

const frontier = (page) => page.locator(".frontier li button");
const working = (page) => page.locator(".pseudocode [aria-current=step]");
const costs = (page) => page.locator(".comparison .cost");

test("the search goes forwards and backwards, and ends by tracing the path", async ({ app, page }) => {
  await explain(app, `board=${SMALL}`);
  await app.press("next");
  await expect(app.headline).toHaveText("Step 1: h1, the start, with 2 pawns left");
  expect(await app.squaresWith("[aria-label$='new position']")).toEqual(["g3", "f2"]);
  await expect(frontier(page)).toHaveText([/^g3 no.\s2/, /^f2 no.\s3/]);
  await expect(working(page)).toHaveText(["add it to the frontier2 +"]);
  await app.button("Finish layer").click();
  await expect(app.headline).toHaveText("Step 3: f2, after 1 move, with 2 pawns left");
  expect(await app.squaresWith("[aria-label$='seen before']")).toEqual(["e4", "h1"]);
  await app.press("previous");
  await expect(app.headline).toContainText("Step 2: g3");
  await app.press("speed", "speed", "speed", "animate");
  await expect(app.headline).toHaveText("Wins in 4 moves");
  await expect(app.card).toContainText("g3, e2, c3, b1");
});

test("board, words, code, tree and frontier describe one moment of A*", async ({ app, page }) => {
  await explain(app, `algorithm=astar&step=3&board=${DETOUR}`);
  await expect(app.headline).toHaveText("Step 3: d6, after 2 moves, with at least 3 to go");
  expect(await app.shown()).toBe("8/8/3N4/7p/p1p5/8/8/8");
  expect(await app.squaresWith("[aria-label$='out of reach']")).toEqual(["c8", "e8", "f7"]);
  await expect(working(page)).toHaveText([/out of reach: skip3/, /frontier5/]);
  await expect(page.locator(".strip .current")).toHaveText("d62+3");
  await expect(page.locator(".strip .skipped")).toHaveText("c8∞e8∞f7∞");
  await expect(page.locator(".frontier h3")).toHaveText("Frontier (17)");
  await expect(frontier(page).first()).toHaveText("c5 2 + 3 = 5");
  await app.keys("ArrowRight");
  await expect(app.headline).toContainText("Step 4: c5");
});

test("every search runs to its known path, with its known counts", async ({ app, page }) => {
  const known = cases("searches").filter(
    ([board, , strategy, estimate]) => board === DETOUR && strategy === "repeats" && estimate !== "pawns",
  );
  await explain(app, `board=${DETOUR}`);
  await expect(costs(page)).toHaveText(known.map((row) => `${row[5]} steps holds ${row[6]}`));
  await expect(page.locator(".comparison .bad")).toHaveText(Array(2).fill("7 moves, not fewest"));
  for (const [, algorithm, , , path, steps] of known) {
    await app.press(algorithm);
    await app.keys("End");
    await expect(app.card).toContainText(`The path is ${path.replaceAll(" ", ", ")}, found in ${steps} steps.`);
  }
});

test("a link points at a step of a search with its options", async ({ app, page }) => {
  await explain(app, `board=${DETOUR}`);
  await app.press("astar", "options");
  await expect(page.getByRole("button", { name: "Try everything" })).toContainText("28 steps");
  await page.getByRole("button", { name: "By pawns" }).click();
  await page.getByRole("button", { name: "Try everything" }).click();
  await expect(costs(page).last()).toHaveText("66 steps holds 334");
  await page.getByRole("slider").fill("40");
  await expect(app.headline).toContainText("Step 40");
  const [headline, board] = [await app.headline.textContent(), await app.shown()];
  await expect.poll(() => page.url()).toContain("algorithm=astar&strategy=everything&estimate=pawns&step=40");
  await page.reload();
  await expect(app.headline).toHaveText(headline);
  expect(await app.shown()).toBe(board);
});

test("steps taken while the search is on its way count, and the player keeps the focus", async ({ app, page }) => {
  let allow;
  const allowed = new Promise((resolve) => {
    allow = resolve;
  });
  await page.context().route("**/worker-*.js", (route) => allowed.then(() => route.continue()));
  await app.open(`mode=explain&board=${SMALL}`);
  await app.press("next", "next");
  allow();
  await expect(app.headline).toContainText("Step 2: g3");
  await expect(app.action("next")).toBeFocused();
});

test("the won position never joins the frontier", async ({ app, page }) => {
  await explain(app, "step=1&board=p7/2N5/8/8/8/8/8/8");
  await expect(page.locator(".frontier h3")).toHaveText("Frontier (0)");
  await expect(page.locator(".strip .won")).toHaveText("a8★");
});

test("the count of a search's steps is the step at which it ends", async ({ app, page }) => {
  await explain(app, "algorithm=dfs&board=16/16/16/16/16/16/15p/2Q3p9/16/16/16/6p9/16/16/16/16");
  await app.press("next-chapter");
  await expect(app.card).toContainText("catches the last pawn");
  const [, step] = (await app.headline.textContent()).match(/Step ([\d,]+)/);
  await expect(costs(page).nth(1)).toContainText(`${step} steps`);
});

test("a picked position has the screen and the link to itself, until Escape", async ({ app, page }) => {
  await explain(app, `step=3&board=${DETOUR}`);
  const [headline, board] = [await app.headline.textContent(), await app.shown()];
  await frontier(page).first().click();
  await expect(app.headline).toHaveText("Looking at d3, after 1 move, with 4 pawns left");
  await expect(working(page)).toHaveCount(0);
  await expect.poll(() => app.link().get("node")).toBe("4");
  await page.reload();
  await expect(app.card).toContainText("Reached by d3. It is waiting in the frontier.");
  await page.click(".tree [data-node='3']");
  await expect(app.card).toContainText("Reached by g4. It was taken in step 3.");
  await app.keys("Escape");
  await expect(app.headline).toHaveText(headline);
  expect(await app.shown()).toBe(board);
});

for (const [screen, options, keys] of [
  ["a laptop", {}, ""],
  ["a projector", { viewport: { width: 1024, height: 768 } }, "present=1&lang=es&"],
  ["a phone", PHONE, "lang=pt&"],
]) {
  test.describe(`on ${screen}`, () => {
    test.use(options);
    test("labels keep apart, the current one is in sight, and the slider is usable", async ({ app, page }) => {
      for (const search of [
        `step=300&board=${DETOUR}`,
        `algorithm=astar&step=9&board=${LONG_CHASE}`,
        `algorithm=dfs&step=12&board=${KRAKEN}`,
      ]) {
        await explain(app, keys + search);
        const boxes = (selector) =>
          page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
        const [labels, [current], [tree]] = await Promise.all([".strip rect", ".current rect", ".tree"].map(boxes));
        const overlap = (a, b) =>
          a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        expect(labels.filter((a) => labels.some((b) => overlap(a, b)))).toEqual([]);
        expect(current.left >= tree.left && current.right <= tree.right, search).toBe(true);
        expect((await page.getByRole("slider").boundingBox()).width).toBeGreaterThan(150);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
      }
    });
  });
}

test("the tree zooms out to its whole shape, and back in where it is clicked", async ({ app, page }) => {
  await explain(app, `step=300&board=${DETOUR}`);
  await expect(page.locator("[data-node='2']")).toHaveCount(1);
  await app.press("whole-tree");
  await expect(page.locator("[data-node]")).toHaveCount(0);
  await page.locator("[data-row]").last().click();
  await expect(page.locator(".strip")).toBeVisible();
  await expect(page.locator("[data-node='2']")).toHaveCount(0);
  await app.press("next");
  await expect(page.locator(".strip .current")).toContainText("b1");
});

test("a search that is too long can still be followed to where it stops", async ({ app, page }) => {
  await explain(app, `strategy=everything&step=999999&board=${LONG_CHASE}`);
  await expect(app.headline).toHaveText("Stopped after 100,000 steps");
  await expect(costs(page).first()).toContainText("100,000+ steps");
  await app.keys("ArrowLeft");
  await expect(app.headline).toContainText("Step 100,000");
});

test("an empty frontier shows that there is no solution", async ({ app }) => {
  await explain(app, `board=${EITHER_OR}`);
  await app.keys("End");
  await expect(app.headline).toHaveText("Impossible");
  await expect(app.card).toContainText("Frontier (0)");
});

test("the quiz asks, says why, and scores", async ({ app, page }) => {
  await explain(app, `algorithm=astar&step=3&board=${DETOUR}`);
  await app.press("quiz");
  await expect(app.headline).toHaveText("Which position does step 4 take?");
  await expect(page.getByText("Frontier (")).toHaveCount(0);
  await page.locator("[data-choice]", { hasText: "c5" }).click();
  await expect(app.spoken).toContainText("Right! It takes c5: no sum is lower than 2 + 3 = 5.");
  await app.keys("ArrowRight");
  await expect(app.headline).toContainText("What becomes of the move to");
  // The first choice is that the move wins.
  await app.keys("1");
  await expect(app.headline).toHaveText("Not this time");
  await expect(page.locator("[data-mark]")).toHaveCount(2);
  await app.keys(...Array(9).fill("ArrowRight"));
  await expect(app.headline).toHaveText("1 of 2 right");
  await expect(app.card).toContainText("4 answers were shown");
  await app.press("quiz-stop");
  await expect(app.headline).toContainText("Step 9");
});

test("all five run step for step, and the board follows the chosen one", async ({ app, page }) => {
  await explain(app, `algorithm=all&step=3&board=${DETOUR}`);
  await page.locator(".lanes button").last().click();
  await expect.poll(app.shown).toBe("8/8/3N4/7p/p1p5/8/8/8");
  await app.press("next-chapter");
  await expect(app.headline).toHaveText("Step 22: 4 are still searching");
  await expect(page.locator(".lanes .done")).toHaveText(["A*22 steps, 6 moves"]);
  await app.keys("End");
  await expect(app.headline).toHaveText("Step 640: all five have stopped");
});

test("the solver's layers light many squares at once, and walk back to the path", async ({ app }) => {
  await explain(app, `algorithm=layers&step=2&board=${SMALL}`);
  expect(await app.squaresWith("[data-piece=N]")).toEqual(["g3", "f2"]);
  await app.press("next-chapter");
  await expect(app.card).toContainText("the first stage with no pawn left");
  await app.press("next");
  await expect(app.headline).toContainText("Walking back: after 3 moves");
  await app.keys("End");
  await expect(app.card).toContainText("give the path: g3, e2, c3, b1.");
});

test("a clicker alone steps, takes a quiz, and at last reveals the figures", async ({ app, page }) => {
  await explain(app, `algorithm=astar&present=1&step=999&board=${SMALL}`);
  await expect(app.headline).toHaveText("A* search");
  await app.press("quiz");
  await app.keys("PageDown");
  await expect(app.headline).toHaveText("This is step 1");
  await app.keys("Escape");
  await expect(app.action("exit")).toBeVisible();
  while (!(await app.card.textContent()).includes("g3, e2, c3, b1")) await app.keys("PageDown");
  await expect(costs(page)).toHaveText(Array(5).fill("?"));
  await app.keys("PageDown");
  await expect(costs(page)).toHaveText(Array(5).fill(/\d+ steps/));
});

test("an example about a search opens on that search", async ({ app, page }) => {
  await app.open(`board=${DETOUR}`);
  await app.press("examples");
  await page.getByRole("button", { name: "Greedy search" }).click();
  await expect(app.headline).toHaveText("Greedy search");
  await app.keys("End");
  await expect(app.headline).toHaveText("Wins in 8 moves, where 3 would do");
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
