// Links that the first release documented, and what it stored, exactly as it wrote them. These never change.
import { DETOUR, EITHER_OR, expect, SAMPLE, SHIELD, test } from "./fixtures.js";

const RING = "8/8/3N4/1N6/4N3/2N5/8/7K";

const LINKS = {
  [`puzzle=runner&mode=play&title=Warm-up&board=${SAMPLE}`]: ["play", SAMPLE, "Warm-up"],
  [`puzzle=runner&mode=play&title=Four+pawns&board=${DETOUR}`]: ["play", DETOUR, "Four pawns"],
  "puzzle=runner&mode=explain&title=A+whole+search&board=8/8/8/8/1p6/4p3/8/7N": ["explain", "8/8/8/8/1p6/4p3/8/7N"],
  [`puzzle=runner&mode=explain&strategy=everything&title=Three+strategies&board=${DETOUR}`]: ["explain", DETOUR],
  [`puzzle=runner&mode=explain&title=An+empty+queue&board=${EITHER_OR}`]: ["explain", EITHER_OR, "An empty queue"],
  [`puzzle=chess2&mode=explain&board=${SHIELD}`]: ["explain", SHIELD],
  [`boards=3&page=worksheet&puzzle=chess2&open=1&title=Who+is+in+danger%3F&board=${RING}&board=3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2&board=${SHIELD}`]:
    ["build", RING, "Who is in danger?"],
  [`boards=4&page=worksheet&puzzle=runner&versions=2&level=hard&own=10&open=4&mode=play&board=${SAMPLE}&board=${DETOUR}&board=${SAMPLE}&board=${EITHER_OR}`]:
    ["play", EITHER_OR],
  "puzzle=runner&mode=explain&step=3&board=8/8/8/8/1p6/4p3/8/7N": ["explain", "8/8/8/8/8/1p6/4pN2/8"],
  [`unknown=1&embed=1&lang=en&board=${SAMPLE.replaceAll("/", "%2F")}`]: ["build", SAMPLE],
  "lang=en": ["build", DETOUR],
};

test("every link to a board opens on it", async ({ app, page }) => {
  for (const [link, [mode, board, title]] of Object.entries(LINKS)) {
    await app.open(link);
    await expect(page.locator("main")).toHaveAttribute("data-mode", mode);
    await expect.poll(app.shown).toBe(board);
    if (title) await expect(page).toHaveTitle(`${title} · Horseplay`);
    await page.evaluate(() => addEventListener("visibilitychange", () => sessionStorage.clear()));
  }
});

test("the links to the other pages open them", async ({ app, page }) => {
  await app.open("page=worksheet");
  await expect(page.locator(".task")).toHaveCount(6);
  await app.open(`boards=2&page=worksheet&puzzle=runner&board=${SAMPLE}&puzzle=chess2&board=8/8/8/8/8/8/8/R2K4`);
  await expect(page.locator(".key")).toContainText(/Wins in 3 moves.*1 threatened/s);
  await app.open("page=contest");
  await expect(page.locator("[data-input=judge]")).toBeVisible();
});

/** Opens a link in a tab that has these values. */
async function openWith(app, link, session, local = {}) {
  const blank = `${app.address}blank.html`;
  await app.page.route(blank, (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await app.page.goto(blank);
  await app.page.evaluate(
    ([session, local]) => {
      for (const [key, value] of Object.entries(session)) sessionStorage.setItem(`horseplay.1.${key}`, value);
      for (const [key, value] of Object.entries(local)) localStorage.setItem(`horseplay.1.${key}`, value);
    },
    [session, local],
  );
  await app.open(link);
}

test("its settings and an attempt are taken up", async ({ app, page }) => {
  const settings = { language: "es", level: "hard", numbering: "contest", "letter-keys": "off" };
  await openWith(app, `mode=play&board=${SAMPLE}`, { [`attempt.runner.${SAMPLE}`]: "d1 hint" }, settings);
  await expect(app.card).toContainText("Jugada 2");
  await expect(app.square("d1")).toHaveAttribute("aria-label", /^60, /);
  await app.keys("h");
  await expect(page.locator(".hints p")).toHaveText(["Desde aquí se gana en 2 jugadas."]);
  await expect(page.getByLabel("Nivel")).toHaveValue("Difícil");
});

test("its boards, worksheet, marks and contest texts are taken up, and outlast a reload", async ({ app, page }) => {
  await openWith(app, "page=contest", {
    belongings: [
      `#puzzle=runner&title=Mine&board=${SAMPLE}`,
      `#puzzle=chess2&mode=play&board=${SHIELD}`,
      `#boards=1&page=worksheet&puzzle=runner&own=1&title=Monday&board=${DETOUR}`,
    ].join(" "),
    [`attempt.chess2.${SHIELD}`]: "c5 c5 b3 submitted",
    input: "1 1 11",
    output: "2",
  });
  await page.reload();
  await expect(page.locator("[data-output=comparison]")).toHaveText("1 answer differs.");
  await app.button("Runner Pawns").click();
  await app.answers(3);
  await expect(page.locator(".caption")).toHaveText("Mine");
  await app.button("Chess 2").click();
  await app.stands("won");
  await app.button("Classroom").click();
  await expect(page.locator(".key")).toContainText(/Monday.*Wins in 6 moves/s);
});

test("a presentation and an address that it could not write are taken up", async ({ app }) => {
  const link = `puzzle=runner&board=${SAMPLE}`;
  await openWith(app, link, { presenting: `#${link}` });
  await expect(app.action("exit")).toBeVisible();
  await expect(app.answer).toHaveCount(0);
  await openWith(app, link, { unwritten: `#${link} #puzzle=runner&board=${DETOUR}` });
  await app.has(DETOUR);
});
