import { Resvg } from "@resvg/resvg-js";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { listen } from "../../scripts/serve.js";
import { App, DETOUR, expect, SAMPLE, SHIELD, test } from "./fixtures.js";

const MARKUP = `<img src=x onerror=alert(1)>"'&amp;</text></svg><script>alert(1)</script>`;

/** The colour at a square of an exported 8×8 board, so many hundredths of a square from its top left corner. */
function colourAt({ data, width, height }, square, [right, down]) {
  const scale = width / 864;
  const x = Math.round((32 + (square.charCodeAt(0) - 97) * 100 + right) * scale);
  const y = Math.round(height - (32 + square[1] * 100 - down) * scale);
  return [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
}
const isBlue = ([red, , blue]) => blue > 170 && red < 70;
const BODY = [54, 66];
const BADGE = [5, 17];

test("SVG and PNG show the board, with or without the solution, outside a browser too", async ({ app, page }) => {
  await app.open(`board=${DETOUR}`);
  await app.sharePictures();
  for (const hasSolution of [true, false]) {
    await page.getByRole("checkbox", { name: "With the solution" }).setChecked(hasSolution);
    const svg = String(await app.download("export-svg"));
    expect(svg.includes("Wins in 6 moves")).toBe(hasSolution);
    for (const picture of [new Resvg(svg).render().asPng(), await app.download("export-png")].map((png) =>
      PNG.sync.read(png),
    )) {
      expect(colourAt(picture, "b8", [50, 50])).toEqual([0xb9, 0xc7, 0xb0]);
      expect(isBlue(colourAt(picture, "f2", BODY))).toBe(true);
      expect(isBlue(colourAt(picture, "d4", BADGE))).toBe(hasSolution);
    }
  }
});

test("the GIF has the knight on each square of its path in turn", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.sharePictures();
  const gif = new GifReader(await app.download("export-gif"));
  const frame = { width: gif.width, height: gif.height, data: new Uint8Array(gif.width * gif.height * 4) };
  const visited = [];
  for (let index = 0; index < gif.numFrames() - 1; index++) {
    gif.decodeAndBlitFrameRGBA(index, frame.data);
    if (gif.frameInfo(index).delay > 40)
      visited.push(["a2", "c3", "d1", "f2"].find((square) => isBlue(colourAt(frame, square, [52, 62]))));
  }
  expect(visited).toEqual(["f2", "d1", "c3", "a2"]);
  expect(gif.loopCount()).toBe(0);

  await app.open(`puzzle=chess2&board=${SHIELD}`);
  await app.sharePictures();
  expect(new GifReader(await app.download("export-gif")).numFrames()).toBe(3);
});

for (const [kind, title] of [
  ["words", "Week three of the autumn term: which knight can still catch every pawn before it reaches the last row"],
  ["one wide word", "W".repeat(120)],
]) {
  test(`a long title in a picture wraps and keeps its size: ${kind}`, async ({ app, page }) => {
    await app.open(`title=${encodeURIComponent(title)}&board=${SAMPLE}`);
    await app.sharePictures();
    const svg = String(await app.download("export-svg"));
    expect(svg).toContain("last chance");
    await page.goto("about:blank");
    await page.setContent(svg);
    const [heading, verdict] = await page.locator("svg > text").all();
    await expect(heading).toHaveText(title);
    await expect(heading).toHaveAttribute("font-size", "32");
    const [box, below, board] = await Promise.all(
      [heading, verdict, page.locator(".light")].map((it) => it.boundingBox()),
    );
    expect(box.x + box.width).toBeLessThanOrEqual(board.x + board.width);
    expect(box.y + box.height).toBeLessThanOrEqual(below.y);
    expect(below.y + below.height).toBeLessThanOrEqual(board.y);
  });
}

test("a title full of markup stays text wherever it shows", async ({ app, page }) => {
  const parsed = (text, type, selector, read) =>
    page.evaluate(
      ([text, type, selector, read]) =>
        [...new DOMParser().parseFromString(text, type).querySelectorAll(selector)].map((node) => node[read]),
      [text, type, selector, read],
    );
  const title = `title=${encodeURIComponent(MARKUP)}`;
  await app.open(`${title}&board=${SAMPLE}`);
  await expect(page.locator(".caption")).toHaveText(MARKUP);
  await expect(page).toHaveTitle(`${MARKUP} · Horseplay`);
  await app.sharePictures();
  expect(
    await parsed(
      String(await app.download("export-svg")),
      "image/svg+xml",
      "svg > text:first-of-type, script, parsererror",
      "textContent",
    ),
  ).toEqual([MARKUP]);
  expect(PNG.sync.read(await app.download("export-png")).width).toBe(1600);
  expect(await parsed(await page.inputValue("#share-embed"), "text/html", "body *", "title")).toEqual([MARKUP]);
  await app.press("close", "present");
  await expect(page.locator(".caption")).toHaveText(MARKUP);

  await app.open(`embed=1&${title}&board=${SAMPLE}`);
  await expect(page.locator(".caption")).toHaveText(MARKUP);
  await app.open(`boards=1&page=worksheet&${title}&board=${SAMPLE}`);
  await expect(page.locator(".page h2")).toHaveText([MARKUP, `Answer key: ${MARKUP}`]);
  await expect(page.locator("#app img, #app script")).toHaveCount(0);
});

for (const sandbox of ["", 'sandbox="allow-scripts allow-same-origin"']) {
  test(`an embedded board plays at 320 pixels and leaves its host alone ${sandbox}`, async ({ app, page }) => {
    await app.open(`mode=play&board=${SAMPLE}`);
    await app.sharePictures();
    const snippet = (await page.inputValue("#share-embed")).replace("<iframe", `<iframe ${sandbox}`);
    const course = `<!doctype html><link rel="icon" href="data:,"><input autofocus><div style="width:320px">${snippet}</div>`;
    const host = await listen((_, response) => response.setHeader("content-type", "text/html").end(course));
    await page.goto(host.origin);
    const entries = await page.evaluate(() => history.length);
    const embedded = new App(page.frameLocator("iframe"));
    await embedded.stands("playing");
    await expect(page.locator("input")).toBeFocused();
    await embedded.click("d1", "c3", "a2");
    await embedded.stands("won");
    expect(await page.evaluate(() => history.length)).toBe(entries);
    expect(await page.frames()[1].evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    await expect(embedded.page.getByRole("link")).toHaveAttribute(
      "href",
      `${app.address}#puzzle=runner&mode=play&board=${SAMPLE}`,
    );
    host.close();
  });
}
