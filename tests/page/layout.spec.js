import { execFileSync } from "node:child_process";
import { PNG } from "pngjs";
import { DETOUR, expect, LONG_CHASE, PHONE, SAMPLE, SHIELD, test } from "./fixtures.js";

const grey = ({ data }, pixel) => 0.3 * data[4 * pixel] + 0.59 * data[4 * pixel + 1] + 0.11 * data[4 * pixel + 2];

// The last is 1366×768 at 200% zoom.
for (const [width, height] of [
  [360, 640],
  [750, 350],
  [1366, 768],
  [1920, 1080],
  [683, 384],
]) {
  test(`at ${width}×${height} the boards are square and whole, and nothing is cut off`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    const boards = [
      `board=${DETOUR}`,
      `board=${LONG_CHASE}`,
      `puzzle=chess2&board=${SHIELD}`,
      `mode=play&board=${DETOUR}`,
      `mode=explain&step=9&board=${DETOUR}`,
    ];
    for (const link of [...boards, "page=worksheet", "page=contest"].flatMap((link) => [link, `lang=es&${link}`])) {
      await app.open(link);
      const overflow = await page.evaluate(() => {
        const controls = [...document.querySelectorAll("button, select, input")];
        return (
          Math.max(
            document.documentElement.scrollWidth,
            ...controls.map((control) => control.getBoundingClientRect().right),
          ) - innerWidth
        );
      });
      expect(overflow, link).toBeLessThanOrEqual(0);
      if (link.includes("page=")) continue;
      const board = await page.getByRole("grid").boundingBox();
      expect(Math.abs(board.width - board.height), link).toBeLessThan(0.5);
      expect(board.width, link).toBeGreaterThan(250);
      expect(board.y + board.height, link).toBeLessThanOrEqual(height);
    }
  });
}

for (const [width, deviceScaleFactor] of [
  [377, 1],
  [1013, 1.1],
  [1291, 1.75],
]) {
  test.describe(`at ${width} pixels and ${deviceScaleFactor}× zoom`, () => {
    test.use({ viewport: { width, height: 701 }, deviceScaleFactor });

    test("marks and pieces sit within a pixel of their squares", async ({ app, page }) => {
      await app.open(`board=14p1/16/16/16/16/12N3${"/16".repeat(10)}`);
      const offBy = async (locator, square) => {
        const [box, { x, y }] = [await locator.boundingBox(), await app.centre(square)];
        return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
      };
      // The one catch has the only filled badge.
      expect(await offBy(page.locator(".layer path[fill='#2456c7'][stroke]"), "o15")).toBeLessThan(1);
      expect(await offBy(page.locator(".pieces .figure"), "m11")).toBeLessThan(1);
    });
  });
}

test("a threat reads in greyscale on both square colours", async ({ app, page }) => {
  const picture = async (square) => PNG.sync.read(await app.square(square).screenshot());
  await app.open("puzzle=chess2&board=8/8/8/8/8/8/8/RR6");
  const threatened = [await picture("a1"), await picture("b1")];
  await app.open("puzzle=chess2&mode=play&board=8/8/8/8/8/8/8/RR6");
  for (const [index, plain] of [await picture("a1"), await picture("b1")].entries()) {
    const pixels = Array.from({ length: plain.width * plain.height }, (_, pixel) => pixel);
    const different = pixels.filter((pixel) => Math.abs(grey(plain, pixel) - grey(threatened[index], pixel)) > 70);
    expect(different.length / pixels.length).toBeGreaterThan(0.2);
  }
  await expect(page.locator("[data-threatened]")).toHaveCount(0);
});

test("with backgrounds off, the squares, the pieces and the path still print", async ({ app, page }) => {
  await app.open(`board=${DETOUR}`);
  const pdf = await page.pdf({ format: "A4", printBackground: false });
  const { data } = PNG.sync.read(execFileSync("pdftoppm", ["-png", "-r", "60", "-l", "1"], { input: pdf }));
  const count = (wanted) =>
    new Uint32Array(data.buffer, data.byteOffset, data.length / 4).filter((pixel) => (pixel & 0xffffff) === wanted)
      .length;
  expect(count(0xb0c7b9)).toBeGreaterThan(30_000);
  expect(count(0xc75624)).toBeGreaterThan(600);
  expect(execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" })).toMatch(/Yes,\s+in\s+6\s+moves/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe from an empty square scrolls, and a drag from a piece does not", async ({ app, page }) => {
    await app.open(`board=${SAMPLE}`);
    await app.swipe(await app.centre("a4"), await app.centre("a8"));
    await app.has("p7/8/8/8/8/8/5N2/3p4");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await app.swipe(await app.centre("c3"), await app.centre("c7"));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await app.has("p7/8/8/8/8/8/5N2/3p4");
  });

  test("zoomed in, the large board's squares are a fingertip wide", async ({ app, page }) => {
    await app.open(`puzzle=chess2&board=${Array(16).fill(16).join("/")}`);
    await app.action("zoom").tap();
    expect((await app.square("c3").boundingBox()).width).toBeGreaterThan(42);
    await app.square("c3").tap();
    await app.swipe(await app.centre("g2"), await app.centre("b2"));
    await expect.poll(() => page.locator(".board-frame").evaluate((frame) => frame.scrollLeft)).toBeGreaterThan(100);
    await app.has(`${"16/".repeat(13)}2Q13/16/16`);
  });

  test("a map's words stay in sight together with the board", async ({ app, page }) => {
    await app.open(`board=${DETOUR}`);
    await app.action("what-if").tap();
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator(".findings p").last()).toBeInViewport({ ratio: 1 });
    await app.square("a1").tap();
    await app.answers("impossible");
  });

  test("the menu leads everywhere", async ({ app, page }) => {
    await app.open();
    await page.getByRole("button", { name: "Menu" }).tap();
    await app.button("Chess 2").tap();
    await app.answers(3);
    await expect(page.locator("nav")).toBeHidden();
  });

  test("the menu gives the focus back to its button", async ({ app, page }) => {
    await app.open();
    const menu = page.getByRole("button", { name: "Menu" });
    for (const key of ["Escape", "Enter"]) {
      await menu.press("Enter");
      await expect(menu).toHaveAttribute("aria-expanded", "true");
      await app.button("Chess 2").press(key);
      await expect(menu).toBeFocused();
    }
  });
});
