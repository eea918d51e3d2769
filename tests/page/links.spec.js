import { App, DETOUR, expect, SAMPLE, SHIELD, test } from "./fixtures.js";

test("Share copies a link that opens the same puzzle for someone else", async ({ app, browser }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("share");
  await expect(app.dialog).toContainText("Copied.");
  expect(await app.clipboard()).toBe(`${app.address}#puzzle=runner&board=${SAMPLE}`);
  await app.button("As a challenge").click();
  await app.page.getByLabel("Title").fill("Warm-up & más");
  await expect
    .poll(app.clipboard)
    .toBe(`${app.address}#puzzle=runner&mode=play&title=Warm-up+%26+m%C3%A1s&board=${SAMPLE}`);

  const friend = new App(await browser.newPage(), app.address);
  await friend.page.goto(await app.clipboard());
  await friend.has(SAMPLE);
  await friend.stands("playing");
  await expect(friend.page).toHaveTitle("Warm-up & más · Horseplay");
  await friend.page.close();
});

test("a link that lost its end is an error, and the board stays", async ({ app, page }) => {
  await app.open(`board=${DETOUR}`);
  const link = `puzzle=runner&title=Hi&board=${SAMPLE}`;
  for (const [cut, cause] of [
    [1, "cut short"],
    [4, "cut short"],
    [28, "cut short"],
  ]) {
    await page.evaluate((fragment) => location.assign(`#${fragment}`), link.slice(0, -cut));
    await expect(app.alert).toContainText(cause);
    await app.has(DETOUR);
  }
  await app.open("puzzle=chess3&board=8/8/8/8/8/8/8/8");
  await expect(app.alert).toContainText("puzzle can be runner, chess2");
});

test("a full board makes a short link, and two-digit runs and ranks survive", async ({ app, page }) => {
  const full = Array(16).fill("KQRBNSAEKQRBNSAE").join("/");
  const runs = `9Q6/10R5/16/15K/${"16/".repeat(11)}S15`;
  for (const board of [full, runs]) {
    await app.open(`puzzle=chess2&board=${board.replaceAll("/", "%2F")}`);
    await app.has(board);
    expect(page.url().length).toBeLessThan(500);
    expect(page.url()).toMatch(/[a-z0-9]$/i);
  }
  await expect(app.square("j16")).toHaveAttribute("data-piece", "Q");
});

test("edits replace the history entry, and another puzzle adds one", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await app.click("h8", "g8", "g8");
  const edited = "7p/8/8/8/p7/8/5N2/3p4";
  await app.has(edited);
  expect(await entries()).toBe(before);
  await app.enter(`${app.address}#puzzle=chess2&board=${SHIELD}`);
  await app.has(SHIELD);
  expect(await entries()).toBe(before + 1);
  await page.goBack();
  await app.has(edited);
  await page.goForward();
  await app.has(SHIELD);
  await page.reload();
  await app.has(SHIELD);
});

test("when the browser refuses to change the address, nothing is lost", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await page.evaluate(async () => {
    history.replaceState = () => {
      throw new DOMException("Attempt to use history.replaceState() more than 100 times", "SecurityError");
    };
    for (let edit = 0; edit < 301; edit++) {
      document.querySelector("[data-square=h8]").click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  const edited = "7p/8/8/8/p7/8/5N2/3p4";
  await app.press("share");
  await expect.poll(app.clipboard).toContain(edited);
  await page.reload();
  await app.has(edited);
});

test("without a clipboard, the link is selected and nothing claims a copy", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open(`board=${SAMPLE}`);
  await app.press("share");
  await expect(app.dialog).toContainText("The text is selected");
  await expect(app.dialog).not.toContainText("Copied");
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  expect(selected).toBe(`${app.address}#puzzle=runner&board=${SAMPLE}`);
});

test("the field takes padded FEN, a link and a contest case", async ({ app }) => {
  await app.open();
  for (const [text, board] of [
    ["  8/8/8/8/P7/8/5n2/3P4 w - - 0 1 ", SAMPLE],
    [`https://example.org/#board=${DETOUR}`, DETOUR],
    [`[FEN "${SAMPLE} w - - 0 1"]`, SAMPLE],
    [DETOUR, DETOUR],
    ["2, 33, 60, 54", SAMPLE],
    ["3 s 1 1 K 2 3 S 3 5", `${"16/".repeat(13)}4S11/2K13/S15`],
  ]) {
    await app.enter(text);
    await app.has(board);
  }
  expect(app.link().get("puzzle")).toBe("chess2");
});

test("bad text names its cause, and the board stays", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  for (const [text, cause] of [
    ["8/8/8/8/8/8/8/7X", "“X”"],
    ["8/8/8/8/8/8/8/N6Q", "knight a1, queen h1"],
    ["8/8/8/8/8/8/8/8", "needs a hunter"],
    ["2 33 33 54", "two pieces stand on square 33"],
    [`#title=${"x".repeat(121)}&board=${DETOUR}`, "120 characters"],
    ["8".repeat(70_000), "64 KB"],
  ]) {
    await app.enter(text);
    await expect(app.alert).toContainText(cause);
    await app.has(SAMPLE);
  }
});

test("typing in a field triggers no shortcut", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.click("h8");
  await app.press("board-text");
  await app.field.click();
  await page.keyboard.type("q f?x ]");
  await app.keys("ArrowRight", "Control+z");
  await expect(page.locator("[data-tool=p]")).toHaveAttribute("aria-pressed", "true");
  await expect(app.dialog).toHaveCount(0);
  await expect(page.locator("header")).toBeVisible();
  await app.has("7p/8/8/8/p7/8/5N2/3p4");
});
