import { DETOUR, EITHER_OR, expect, SAMPLE, test } from "./fixtures.js";

const HARD = "5p2/8/8/4p1p1/8/2p3p1/8/1N6";
const findings = (app) => app.page.locator(".findings p");

test("the rating stands beside the answer, and follows each edit", async ({ app }) => {
  await app.open(`board=${DETOUR}`);
  await expect(app.card).toContainText("The only shortest solution · Medium");
  await app.enter(HARD);
  await expect(app.card).toContainText("The only shortest solution · Hard");
  await app.enter(SAMPLE);
  await expect(app.card).toContainText("· Easy");
  await app.click("h8");
  await app.answers("impossible");
  await expect(app.card).not.toContainText("·");
});

test("one click shows the traps, in words and on the board", async ({ app }) => {
  await app.open(`board=${DETOUR}`);
  await app.press("what-if");
  await expect(findings(app)).toHaveText([
    "First moves to e4 and d3 are tempting, but cost 1 more move.",
    "Every pawn matters.",
  ]);
  expect(await app.squaresWith("[aria-label$='1 move slower']")).toEqual(["e4", "d3"]);
  await expect(app.spoken).toContainText("First moves to e4 and d3");
  await app.press("close-map");
  expect(await app.squaresWith("[aria-label$=slower]")).toEqual([]);
});

test("a pawn that changes nothing is marked as the board is edited", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("what-if");
  await expect(findings(app)).toContainText(["No first move is tempting and wrong", "Every pawn matters."]);
  await app.click("c4");
  await app.answers(3);
  await expect(findings(app).last()).toContainText("The pawn on c4 changes nothing");
  expect(await app.squaresWith("[aria-label$='changes nothing']")).toEqual(["c4"]);
  await app.enter(EITHER_OR);
  await app.press("what-if");
  await expect(findings(app)).toHaveText(["Without any one pawn, the board could be won."]);
});

for (const size of ["size-8", "size-16"]) {
  test(`a pawn on a numbered square of the map leaves one solution: ${size}`, async ({ app }) => {
    await app.open("board=8/8/3p4/8/8/8/8/3N4");
    await app.press(size);
    await expect(app.card).toContainText("Solution 1 of");
    await app.choose("Map", "Pawns that leave one solution");
    await expect(findings(app)).toContainText(["One more pawn leaves exactly one shortest solution"]);
    const cell = app.page.getByRole("gridcell", { name: /, \d+$/ }).first();
    const moves = (await cell.getAttribute("aria-label")).split(", ").at(-1);
    await cell.click();
    await app.answers(moves);
    await expect(app.card).toContainText("The only shortest solution");
  });
}

test("while the answer is hidden there is no rating, and no map is offered", async ({ app, page }) => {
  await app.open(`board=${DETOUR}`);
  await app.press("what-if");
  await expect(findings(app)).toHaveCount(2);
  await app.press("present", "exit");
  await expect(app.action("reveal")).toBeVisible();
  await expect(app.action("what-if")).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText(/tempting|matters|Medium/);
  expect(await app.squaresWith("[aria-label$=slower]")).toEqual([]);
  await app.press("reveal");
  await expect(findings(app)).toHaveCount(2);
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`axe finds nothing with everything unfolded, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open(`board=${DETOUR}`);
    await app.isAccessible();
    await app.press("hunters", "what-if", "board-text");
    await expect(findings(app)).toHaveCount(2);
    await app.isAccessible();
  });
}
