// A real panic: Yew gives up when the browser will not make it an element.
import { listen } from "../../scripts/serve.js";
import { App, expect, SAMPLE, test } from "./fixtures.js";

test.use({ tolerated: /panicked at|unreachable|Clipboard API/ });

function refuseElements() {
  for (const method of ["createElement", "createElementNS"]) {
    document[method] = () => {
      throw new Error("No more elements");
    };
  }
  // Yew makes most elements by copying one that it has made before.
  Element.prototype.cloneNode = document.createElement;
}

for (const [language, message, reload] of [
  ["en", "Horseplay has stopped", "Reload"],
  ["pt", "O Horseplay parou", "Recarregar"],
  ["es", "Horseplay se detuvo", "Recargar"],
]) {
  test(`a panic is told in the reader's language, and Reload keeps the board: ${language}`, async ({ app, page }) => {
    await app.open(`lang=${language}&board=8/8/8/8/8/8/5N2/3p4`);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await app.click("a4");
    await app.has(SAMPLE);
    await page.evaluate(refuseElements);
    await app.press("share");
    await expect(app.alert).toContainText(message);
    await app.keys("Escape", "Escape");
    await app.button(reload).click();
    await expect(app.alert).toHaveCount(0);
    await app.has(SAMPLE);
    await app.answers(3);
  });
}

test("the notice goes above an open dialog", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("share");
  await expect(page.locator("dialog:modal")).toHaveCount(1);
  await page.evaluate(refuseElements);
  await page.evaluate(() => location.assign("#page=contest"));
  await expect(app.alert).toContainText("Horseplay has stopped");
  await expect(app.action("reload")).toBeFocused();
  await app.press("reload");
  await expect(page.locator("[data-input=judge]")).toBeVisible();
});

test("a panic is told in a sandboxed frame", async ({ app, page }) => {
  const frame = `<iframe sandbox="allow-scripts" width="1200" height="740" src="${app.address}#board=${SAMPLE}"></iframe>`;
  const host = await listen((_, response) => response.setHeader("content-type", "text/html").end(frame));
  await page.goto(host.origin);
  const framed = new App(page.frameLocator("iframe"));
  await framed.answers(3);
  await page.frames()[1].evaluate(refuseElements);
  await framed.press("share");
  await expect(framed.alert).toContainText("Horseplay has stopped");
  host.close();
});

test("an error in another script, such as an extension's, is not a panic", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await page.evaluate(() => reportError(new Error("unreachable")));
  await expect(app.alert).toHaveCount(0);
});
