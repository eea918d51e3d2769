// A link on its way to someone else, and whatever they paste.
import { DETOUR, expect, PHONE, SAMPLE, SHIELD, test } from "./fixtures.js";

const CHALLENGE = `mode=play&board=${SAMPLE}`;

test("a link opens in its mode however a chat or a mail has dressed it", async ({ app }) => {
  for (const link of [
    ...[")", ".", ",", ">", "?utm_source=x", ").%20"].map((ending) => CHALLENGE + ending),
    CHALLENGE.replace("&", "&amp;"),
    encodeURIComponent(CHALLENGE),
  ]) {
    await app.open(link);
    await app.has(SAMPLE);
    await app.stands("playing");
  }
});

test("a tracker's mark on the page's address stays out of what is shared", async ({ app, page }) => {
  await page.goto(`${app.address}?fbclid=abc#board=${SAMPLE}`);
  await app.press("share");
  await expect.poll(app.clipboard).toBe(`${app.address}#puzzle=runner&board=${SAMPLE}`);
  await expect(page.locator("#share-embed")).not.toHaveValue(/fbclid/);
});

for (const mode of ["build", "play", "explain"]) {
  test(`pasting anywhere in ${mode} loads a board, whatever holds it`, async ({ app }) => {
    for (const text of [
      `Try this (https://example.org/#board=${SAMPLE}), it's good!`,
      SAMPLE,
      `https://lichess.org/editor/${SAMPLE}_w_-_-_0_1?color=white`,
      `https://www.chess.com/analysis?fen=${encodeURIComponent(`${SAMPLE} w - - 0 1`)}`,
      `[Site "https://example.org/a/b"]\r\n[FEN "${SAMPLE} w - - 0 1"]\r\n[Result "1/2-1/2"]\r\n\r\n1. Nd1 *`,
      `${SAMPLE} w - - bm Nxd1; id "a/b";`,
      "2 33 60 54\n",
    ]) {
      await app.open(`mode=${mode}&board=${DETOUR}`);
      await app.paste(text);
      await app.has(SAMPLE);
    }
  });
}

test("a paste in the board field loads a whole board at once, and leaves a part to be typed on", async ({ app }) => {
  await app.open(`board=${DETOUR}`);
  await app.unfold("board-text");
  await app.field.focus();
  await app.paste(SAMPLE);
  await app.has(SAMPLE);
  await app.field.fill("8/8/8/8/");
  await app.paste("8/8/");
  await expect(app.field).toHaveValue("8/8/8/8/8/8/");
  await expect(app.alert).toHaveCount(0);
});

test("a paste with no board says why, and one into a title is only text", async ({ app, page }) => {
  await app.open(`puzzle=chess2&board=${SHIELD}`);
  await app.paste("Q 1 1 B 3 1");
  await expect(app.alert).toContainText("starts with its number of pieces");
  await app.press("share");
  await page.getByLabel("Title").focus();
  await app.paste(SAMPLE);
  await expect(page.getByLabel("Title")).toHaveValue(SAMPLE);
  await app.has(SHIELD);
});

test("Share leads with the link, says that it is only for this machine, and folds the rest away", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("share");
  await expect(app.dialog.locator("input").first()).toHaveId("share-link");
  await expect(app.dialog).toContainText("opens only on this machine");
  await expect(app.action("export-png")).toBeHidden();
  await expect(app.action("share-sheet")).toHaveCount(0);
});

test.describe("with a share sheet", () => {
  test.use(PHONE);

  test("the link goes to it, and is copied if the sheet fails but not if it is closed", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.share = async (data) => {
        if (window.shared.push(data) > 1)
          throw new DOMException("", ["AbortError", "NotAllowedError"][window.shared.length - 2]);
      };
    });
    await app.open(`title=Hi&${CHALLENGE}`);
    await app.action("share").tap();
    const url = `${app.address}#puzzle=runner&mode=play&title=Hi&board=${SAMPLE}`;
    await expect.poll(app.clipboard).toBe(url);
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await app.press("share-sheet", "share-sheet");
    expect(await page.evaluate(() => window.shared[0])).toEqual({ title: "Hi", url });
    expect(await app.clipboard()).toBe("untouched");
    await app.press("share-sheet");
    await expect.poll(app.clipboard).toBe(url);
  });
});
