// The teachers' page's lessons, given with a clicker's two buttons and nothing else.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const links = [...readFileSync("docs/teachers.md", "utf8").matchAll(/\(http:\S+?#(\S*present=1\S*?)\)/g)];

test("the teachers' page has lessons", () => {
  expect(links.length).toBeGreaterThanOrEqual(3);
});

for (const [, link] of links) {
  const keys = new URLSearchParams(link);

  test(`a clicker gives the lesson “${keys.get("title")}”`, async ({ app, page }) => {
    test.slow();
    const place = () => Number(app.link().get("open"));
    const result = page.locator("[data-answer], [data-outcome=won]");
    await app.open(link);
    for (let board = 1; board <= Number(keys.get("boards")); board++) {
      expect(place()).toBe(board);
      await expect(page.locator(".busy, .stage.empty")).toHaveCount(0);
      await expect(page.locator("[data-answer], [data-outcome=won], [data-threatened]")).toHaveCount(0);
      const hasCounts = await page.locator(".comparison").count();
      let [presses, sawResult, sawCounts] = [0, false, false];
      for (; place() === board && presses < 70; presses++) {
        sawResult ||= (await result.count()) > 0;
        sawCounts ||= /\d/.test((await page.locator(".comparison .cost").allInnerTexts()).join());
        await app.keys("PageDown");
      }
      expect({ board, sawResult, sawCounts }).toEqual({ board, sawResult: true, sawCounts: Boolean(hasCounts) });
    }
    for (let presses = 0; place() > 1 && presses < 100; presses++) await app.keys("PageUp");
    expect(place()).toBe(1);
    await expect(result).toHaveCount(0);
    await expect(app.action("exit")).toBeVisible();
  });
}
