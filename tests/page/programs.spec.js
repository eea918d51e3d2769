// The small programs, and their handing over to the whole one.
import { DETOUR, expect, hold, SAMPLE, test } from "./fixtures.js";

const WHOLE = /\/app-\w+\.wasm/;

test.use({ serviceWorkers: "block", tolerated: /ERR_FAILED/ });

function programsOf(page) {
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(request.url().match(/(?<=\/)(editor|player|app)(?=-\w+\.wasm)/) ?? []).slice(1)),
  );
  return fetched;
}

test("a link loads only the program that it needs", async ({ app, page }) => {
  const fetched = programsOf(page);
  for (const [link, program] of [
    ["", "editor"],
    [`mode=play&board=${SAMPLE}`, "player"],
    [`boards=1&page=worksheet&open=1&mode=play&board=${SAMPLE}`, "player"],
    [`mode=explain&board=${SAMPLE}`, "app"],
    ["page=daily", "app"],
    ["page=worksheet", "app"],
  ]) {
    await app.open(link);
    expect(fetched.splice(0), link).toEqual([program]);
  }
  await app.open("page%3Dcontest");
  await expect(page.locator("[data-input=judge]")).toBeVisible();
  expect(fetched).toEqual(["editor", "app"]);
});

for (const storage of ["allowed", "denied"]) {
  test(`boards, undo, hidden answers, the language and Back outlast the change, with storage ${storage}`, async ({
    app,
    page,
  }) => {
    if (storage === "denied") {
      await page.addInitScript(() => {
        const get = () => {
          throw new DOMException("Denied", "SecurityError");
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      });
    }
    await app.open(`answer=hidden&board=${SAMPLE}`);
    await app.choose("Language", "Español");
    await app.click("h8");
    await app.button("Explicar").focus();
    await app.keys("Enter");
    await expect(page.locator(".comparison")).toContainText("?");
    await expect(app.headline).toBeFocused();
    await expect(page.locator("header")).toHaveCount(1);
    await app.button("Aprender").click();
    await page.goBack();
    await app.button("Montar").click();
    await app.keys("ControlOrMeta+z");
    await app.has(SAMPLE);
    await expect(app.answer).toHaveCount(0);
  });
}

test("another page gets a history entry of its own", async ({ app, page }) => {
  await app.open(`board=${DETOUR}`);
  await app.button("Contest files").click();
  await expect(page.locator("[data-input=judge]")).toBeVisible();
  await page.goBack();
  await app.has(DETOUR);
});

test("a whole program that fails to load costs nothing, and can be tried again", async ({ app, page }) => {
  for (const file of [WHOLE, /\/app-\w+\.js/, /\/app-\w+\.css/]) {
    await app.open(`board=${SAMPLE}`);
    await page.route(file, (route) => route.abort());
    await app.button("Learn").click();
    await expect(app.alert).toContainText("your board is kept");
    expect(await app.shown()).toBe(SAMPLE);
    await page.unroute(file);
    await app.press("retry");
    await expect(app.action("continue")).toBeVisible();
  }
});

test("while it is on its way the address has moved on, the old screen is still, and keys wait", async ({
  app,
  page,
}) => {
  const letThrough = await hold(page, WHOLE);
  await app.open(`board=${DETOUR}`);
  const square = await app.centre("h8");
  await app.button("Explain").click();
  expect(app.link().get("mode")).toBe("explain");
  await page.mouse.click(square.x, square.y);
  await app.keys("ArrowRight", "ArrowRight");
  letThrough();
  await expect(page.getByRole("slider")).toHaveValue("2");
  expect(app.link().get("board")).toBe(DETOUR);
});

test("a reader who stops waiting for it is left alone", async ({ app, page }) => {
  const letThrough = await hold(page, WHOLE);
  await app.open(`board=${SAMPLE}`);
  await app.button("Learn").click();
  await app.press("cancel");
  await app.click("h8");
  letThrough();
  await page.evaluate(() => window.horseplay.fetchWhole().then(() => new Promise(requestAnimationFrame)));
  await app.has("7p/8/8/8/p7/8/5N2/3p4");
  await app.button("Learn").click();
  await expect(app.action("continue")).toBeVisible();
});
