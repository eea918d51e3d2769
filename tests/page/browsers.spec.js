// Other people's browsers, keyboards and settings.
import { DETOUR, expect, LONG_CHASE, PHONE, SAMPLE, SHIELD, test } from "./fixtures.js";

/** As Chrome translates: each text node, now or later, makes way for a `<font>` with a new one. */
function translate() {
  const wrap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((node) => !node.parentElement.closest("font, textarea, noscript"))) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
  };
  wrap();
  new MutationObserver(wrap).observe(document.body, { subtree: true, childList: true });
}

const TOUR = [
  (app) => app.click("d1", "h8", "h8", "d1"),
  (app) => app.press("next", "speed", "size-16", "undo"),
  (app) => app.choose("Square labels", "Contest numbers"),
  (app) => app.button("Play").click(),
  (app) => app.click("a8", "d1"),
  (app) => app.press("hint", "hint", "give-up"),
  (app) => app.button("Keep trying").click(),
  (app) => app.click("c3", "a2"),
  (app) => app.button("Explain").click(),
  (app) => app.press("next", "next"),
  (app) => app.press("present", "reveal", "exit"),
  (app) => app.button("Chess 2").click(),
  (app) => app.enter(`#puzzle=chess2&title=Shield&board=${SHIELD}`),
  (app) => app.square("b3").hover(),
  (app) => app.enter("8/8"),
  (app) =>
    app.page.evaluate((link) => location.assign(link), `#boards=2&page=worksheet&board=${SAMPLE}&board=${DETOUR}`),
  (app) => app.page.getByLabel("Title").fill("Monday"),
  (app) => app.action("remove").first().click(),
  (app) => app.button("Contest files").click(),
  (app) => app.page.fill("[data-input=judge]", "1 1 11\n1 60 1"),
  (app) => app.page.fill("[data-input=compare]", "1\nimpossible"),
  (app) => app.page.fill("[data-input=compare]", "2\nimpossible"),
  (app) => app.page.fill("[data-input=judge]", "2 33 60 54\n1 99 1"),
  async (app) => {
    await app.choose("Language", "Español");
    await expect(app.page.locator("html")).toHaveAttribute("lang", "es");
  },
];

test("a page that the browser has translated stays right through every mode and page", async ({ app, page }) => {
  test.slow();
  const text = async () => {
    await expect(page.locator(".busy")).toHaveCount(0);
    // Notices pass by themselves, so they may be gone in one tour and not yet in the other.
    return page.locator("header, main, dialog, .problem").allTextContents();
  };
  const tour = async (prepare) => {
    await app.open(`board=${SAMPLE}`);
    await page.evaluate(prepare);
    const texts = [];
    for (const step of TOUR) {
      await step(app);
      texts.push(await text());
    }
    await page.evaluate(() =>
      addEventListener("visibilitychange", () => [localStorage, sessionStorage].map((storage) => storage.clear())),
    );
    return texts;
  };
  const [plain, translated] = [await tour(() => {}), await tour(translate)];
  expect(await page.locator("font").count()).toBeGreaterThan(20);
  expect(plain.at(-3).join()).toContain("1 answer differs");
  expect(translated).toEqual(plain);
});

test("shortcuts work on other layouts, and where a sign needs AltGr or Option", async ({ app, page }) => {
  const press = (key, code, modifiers) => page.locator("body").dispatchEvent("keydown", { key, code, ...modifiers });
  const board = "2p5/1p6/p7/8/2p1p3/8/p7/2N5";
  await app.open(`board=${board}`);
  for (const [z, p] of ["яз", "ζπ", "ئح"]) {
    await app.pick("erase");
    await press(p, "KeyP");
    await app.click("h8");
    await app.answers("impossible");
    await press(z, "KeyZ", { ctrlKey: true });
    await app.has(board);
  }
  await press("]", "Digit9", { ctrlKey: true, altKey: true });
  await press("]", "Digit6", { altKey: true });
  await expect(app.card).toContainText("Solution 3 of 6");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no field is small enough for iOS to zoom in on it", async ({ app, page }) => {
    for (const link of ["", `mode=play&board=${SAMPLE}`, "page=worksheet", "page=contest"]) {
      await app.open(link);
      const sizes = await page
        .locator("select, textarea, input[type=text], input[type=number]")
        .evaluateAll((fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)));
      expect(Math.min(...sizes), link).toBeGreaterThanOrEqual(16);
    }
    expect(await page.content()).toContain("-webkit-text-size-adjust:100%");
  });

  for (const [width, textSize] of [
    [320, "100%"],
    [360, "115%"],
  ]) {
    test(`the player's buttons are whole at ${width} pixels with text at ${textSize}`, async ({ app, page }) => {
      await page.setViewportSize({ width, height: 640 });
      for (const link of ["pt", "es"].flatMap((lang) =>
        ["build", "explain"].map((mode) => `lang=${lang}&mode=${mode}`),
      )) {
        await app.open(`${link}&board=${SAMPLE}`);
        await page.addStyleTag({ content: `:root { font-size: ${textSize} }` });
        for (const key of ["Home", "End"]) {
          await app.keys(key);
          const overflow = await app.action("animate").evaluate((button) => {
            const [{ left, right }, ...parts] = [button, ...button.children].map((it) => it.getBoundingClientRect());
            return Math.max(right - innerWidth, ...parts.flatMap((part) => [left - part.left, part.right - right]));
          });
          expect(overflow, link).toBeLessThanOrEqual(0);
        }
      }
    });
  }

  test("zoomed in, the coordinates stay in view beside their squares", async ({ app, page }) => {
    await app.open(`board=${LONG_CHASE}`);
    await app.action("zoom").tap();
    await page.locator(".board-frame").evaluate((frame) => frame.scrollTo(250, 60));
    const [frame, { x, y }] = [await page.locator(".board-frame").boundingBox(), await app.centre("j12")];
    const [rank, file] = await Promise.all(
      ["12", "j"].map((text) => page.locator(".rulers").getByText(text, { exact: true }).boundingBox()),
    );
    expect([rank.y + rank.height / 2 - y, file.x + file.width / 2 - x].map(Math.abs).every((off) => off < 2)).toBe(
      true,
    );
    expect(rank.x).toBeGreaterThanOrEqual(frame.x);
    expect(file.y + file.height).toBeLessThanOrEqual(frame.y + frame.height);
  });
});
