import { expect, SAMPLE, test } from "./fixtures.js";

test.use({ locale: "pt-BR" });

test("the browser's language is the default, a choice is remembered, and a link can name one", async ({
  app,
  page,
}) => {
  await app.open(`board=${SAMPLE}`);
  await expect(app.headline).toHaveText("Sim, em 3 lances");
  await expect(page.locator("html")).toHaveAttribute("lang", "pt");
  await app.choose("Idioma", "Español");
  await expect(app.square("f2")).toHaveAccessibleName("f2, caballo, pieza cazadora");
  await page.reload();
  await expect(app.headline).toHaveText("Sí, en 3 jugadas");
  expect(app.link().has("lang")).toBe(false);
  await app.open("lang=en");
  await expect(app.headline).toHaveText("Yes, in 6 moves");
  await app.open();
  await expect(app.headline).toHaveText("Sí, en 6 jugadas");
});

test("errors, genders and worksheets are translated, and letters are not", async ({ app, page }) => {
  await app.open("puzzle=chess2&mode=play&board=8/8/8/8/8/8/8/R2B4");
  await app.click("a1");
  await app.press("check");
  await expect(page.locator(".mistakes li")).toHaveText([
    "Nada ataca a torre em a1.",
    "O bispo em d1 é atacado pela torre em a1.",
  ]);
  await expect(app.square("d1")).toHaveAttribute("data-piece", "B");
  await app.open("board=8/8/8/8/8/8/8/N6Q");
  await expect(app.alert).toContainText("tem 2: cavalo a1, dama h1");
  await app.open("page=contest");
  await page.fill("[data-input=judge]", "1 60 1\n1 65 1");
  await expect(app.alert).toContainText("Linha 2, coluna 3, caso 2: a casa 65 está fora do tabuleiro");
  await expect(page.locator("[data-output=judge]")).toHaveText("impossible");
  await app.open(`boards=1&page=worksheet&board=${SAMPLE}`);
  await expect(page.locator(".paper")).toContainText(/Nome.*Quantos lances\?.*Gabarito.*Vence em 3 lances/s);
});
