// The pupil's side: the summary of a set, and the link that it makes.
import { App, DETOUR, expect, PHONE, readQr, SAMPLE, SHIELD, test } from "./fixtures.js";
import { handIn } from "./hand-ins.js";

const BOARDS = `par=1&title=Week+3&board=${SAMPLE}&puzzle=chess2&board=${SHIELD}`;
const HOMEWORK = `boards=2&page=worksheet&puzzle=runner&open=1&mode=play&${BOARDS}`;
const SUMMARY = `boards=2&page=summary&puzzle=runner&${BOARDS}`;
const UNTRIED = [{ board: SAMPLE }, { board: SHIELD, chess2: true }];

const name = (app) => app.page.locator("[data-input=name]");
const output = (app) => app.page.locator("[data-output=hand-in]");
const code = (app) => app.page.locator(".qr svg");

async function handInAs(app, pupil) {
  await name(app).fill(pupil);
  await app.press("hand-in");
}

test("homework goes from the pupil's moves to the teacher's table", async ({ app, browser, site }) => {
  await app.open(HOMEWORK);
  await app.click("d1", "c3", "a2");
  await app.press("summary");
  await expect(app.headline).toHaveText("1 of 2 done");
  await expect(app.page.locator("main")).toContainText("Puzzle 2 is still open.");

  await app.action("open-puzzle").nth(1).click();
  expect(["open", "mode", "par", "title"].map((key) => app.link().get(key))).toEqual(["2", "play", "1", "Week 3"]);
  await app.press("hint");
  await app.click("b3");
  await app.press("check", "next-puzzle");
  await expect(app.headline).toHaveText("2 of 2 done");
  await expect(app.action("open-puzzle").getByRole("img")).toHaveCount(2);

  const pupil = "Maria da Conceição Albuquerque de Araújo Gonçalves";
  await handInAs(app, pupil);
  const link = await output(app).textContent();
  expect(link.length).toBeLessThan(400);
  await expect.poll(app.clipboard).toBe(link);
  expect(readQr(await code(app).screenshot())).toBe(link);

  const teacher = new App(await browser.newPage(), site);
  await teacher.page.goto(link);
  await expect(teacher.page.locator(`[data-pupil="${pupil}"]`)).toHaveAttribute("data-total", "5");
  await expect(teacher.headline).toHaveText("Week 3");
  await teacher.page.close();
});

test("the link needs a name, and follows it", async ({ app, site }) => {
  await app.open(SUMMARY);
  await handInAs(app, "  ");
  await expect(app.alert).toContainText("Type your name first");
  await expect(name(app)).toBeFocused();
  await handInAs(app, "x".repeat(81));
  await expect(app.alert).toContainText("up to 80 characters");

  await name(app).fill("Al");
  await app.keys("Enter");
  await expect(output(app)).toHaveText(`${site}#${handIn("Al", UNTRIED)}`);
  await app.keys("f");
  await expect(output(app)).toHaveText(`${site}#${handIn("Alf", UNTRIED)}`);
  expect(readQr(await code(app).screenshot())).toBe(await output(app).textContent());
  await app.page.reload();
  await expect(name(app)).toHaveValue("Alf");
});

test("the link follows work done in another tab, and its old code goes", async ({ app, site }) => {
  await app.open(SUMMARY);
  await handInAs(app, "Al");
  await expect(code(app)).toBeVisible();
  const other = await app.newTab();
  await other.open(HOMEWORK);
  await other.click("d1", "c3", "a2");
  await expect(output(app)).toHaveText(`${site}#${handIn("Al", [{ board: SAMPLE, squares: "d1 c3 a2" }, UNTRIED[1]])}`);
  await expect(code(app)).toHaveCount(0);
  await expect(app.page.locator("main")).toContainText("Copy it again.");
});

test("a thumbnail is the same before and after its puzzle is solved", async ({ app }) => {
  const thumbnail = () => app.action("open-puzzle").first().locator("svg").innerHTML();
  await app.open(SUMMARY);
  const unsolved = await thumbnail();
  await app.open(HOMEWORK);
  await app.click("d1", "c3", "a2");
  await app.press("summary");
  expect(await thumbnail()).toBe(unsolved);
});

test("a link that is too long for a QR code says so", async ({ app }) => {
  const boards = `&board=${Array(8).fill("KKKKKKKK").join("/")}`.repeat(20);
  await app.open(`boards=20&page=summary&puzzle=chess2${boards}`);
  await handInAs(app, "Al");
  await expect(app.page.locator("main")).toContainText("too long for a QR code");
  await expect(output(app)).toContainText("#handin=");
});

test("a chapter leads on, with handing in folded away", async ({ app }) => {
  await app.open(`boards=1&page=summary&chapter=1&board=${SAMPLE}`);
  await expect(name(app)).toBeHidden();
  await app.page.getByText("Hand it in").click();
  await expect(name(app)).toBeVisible();
  await app.page.click("main .primary");
  expect(["chapter", "open", "mode"].map((key) => app.link().get(key))).toEqual(["2", "1", "play"]);

  await app.open(`boards=1&page=summary&chapter=8&board=${SAMPLE}`);
  await app.page.click("main .primary");
  expect(app.link().get("page")).toBe("learn");
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(`on a small phone, ${colorScheme}`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 568 }, colorScheme });

    test("the summary fits, and axe finds nothing", async ({ app }) => {
      await app.open(`boards=3&page=summary&title=${"W".repeat(100)}${`&board=${DETOUR}`.repeat(3)}`);
      await handInAs(app, "Al");
      await expect(code(app)).toBeVisible();
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await app.isAccessible();
    });
  });
}
