import { execFileSync } from "node:child_process";
import { DETOUR, expect, LONG_CHASE, readQr, SAMPLE, SHIELD, test } from "./fixtures.js";

const LESSON = `boards=2&page=worksheet&title=Monday&board=${SAMPLE}&puzzle=chess2&board=${SHIELD}`.replace(
  "&board",
  "&puzzle=runner&board",
);
const ready = (app) => expect(app.action("print")).toBeEnabled();
const boards = (app) => app.link().getAll("board");

async function printed(page, format) {
  const pdf = await page.pdf({ format, printBackground: false });
  const pages = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1);
  const crop = (number, ...area) =>
    execFileSync("pdftoppm", ["-png", "-r", "200", "-f", number, "-l", number, ...area].map(String), { input: pdf });
  return { pages, crop };
}

test("boards are chosen, replaced, removed and added, and the link holds them", async ({ app, page }) => {
  await app.open("page=worksheet");
  await ready(app);
  const first = boards(app);
  expect(new Set(first).size).toBe(6);
  await app.action("replace").nth(1).click();
  await expect.poll(() => boards(app)[1]).not.toBe(first[1]);
  await app.action("remove").nth(0).click();
  await app.enter("2 33 60 54");
  await expect.poll(() => boards(app).slice(1)).toEqual([...first.slice(2), SAMPLE]);
  await app.choose("Puzzle", "Chess 2");
  await expect.poll(() => app.link().getAll("puzzle")).toEqual(["chess2", "runner"]);
  expect(boards(app).at(-1)).toBe(SAMPLE);
  await app.press("undo");
  await expect.poll(() => boards(app)[1]).toBe(first[2]);

  const link = new URL(page.url()).hash.slice(1);
  await ready(app);
  const paper = await page.locator(".paper").innerHTML();
  await app.open(link);
  await ready(app);
  expect(await page.locator(".paper").innerHTML()).toBe(paper);
  await app.open(link.slice(0, link.lastIndexOf("&")));
  await expect(app.alert).toContainText("should hold 6 boards and holds 5");
});

for (const format of ["A4", "Letter"]) {
  test(`40 different versions print on ${format}, one page each, with the key apart`, async ({ app, page }) => {
    await app.open("page=worksheet");
    await app.choose("Versions", "40");
    await expect.poll(() => new Set(boards(app)).size).toBeGreaterThan(235);
    await ready(app);
    const { pages } = await printed(page, format);
    for (const [index, text] of pages.slice(0, 40).entries()) {
      expect(text).toMatch(new RegExp(`Name[^]*Version ${index + 1}\\n`));
      expect(text.match(/How many/g)).toHaveLength(6);
      expect(text).not.toContain("Wins in");
    }
    expect(pages[40]).toContain("Answer key");
    expect(
      pages
        .slice(40)
        .join("")
        .match(/Wins in/g),
    ).toHaveLength(240);
  });

  test(`no large diagram is split across ${format} pages`, async ({ app, page }) => {
    await app.open("page=worksheet");
    await app.choose("Puzzle", "Chess 2");
    await app.choose("Size", "16×16");
    await app.choose("Puzzles", "9");
    await expect.poll(() => boards(app).length).toBe(9);
    await ready(app);
    const { pages } = await printed(page, format);
    const tasks = pages.filter((text) => text.includes("How many"));
    expect(tasks).toHaveLength(3);
    // A whole diagram has its top rank's label, its last file's, and its question.
    for (const text of tasks) {
      const counts = [/\b16\b/g, /\bp\b/g, /How many/g].map((label) => text.match(label).length);
      expect(new Set(counts).size).toBe(1);
    }
  });
}

test("the focus stays on the choice of puzzle while the hunter's comes and goes", async ({ app, page }) => {
  await app.open("page=worksheet");
  const choice = page.getByLabel("Puzzle", { exact: true });
  await choice.press("ArrowDown");
  await expect(page.getByLabel("Hunter")).toHaveCount(0);
  await expect(choice).toBeFocused();
});

const NOTE = "Watch the pawn on the left: WHICH MOVE comes first, and why? Write down every move that you make. ";
const WORDY = { title: "W".repeat(120), heading: "Mind the gap, ".repeat(8), note: NOTE.repeat(3) };

for (const [name, lang, board, words] of [
  ["plain", "en", SAMPLE, {}],
  ["large", "es", LONG_CHASE, {}],
  ["briefly annotated", "pt", DETOUR, { title: "Week 3", heading: "Warm-up", note: "Which pawn first?" }],
  ["wordy", "es", SAMPLE, WORDY],
  ["large and wordy", "en", LONG_CHASE, WORDY],
]) {
  test(`${name} puzzles print on the preview's pages, each with name, title and version`, async ({ app, page }) => {
    const { title = "Monday", ...note } = words;
    const version = (note) => `&${new URLSearchParams(note)}&board=${board}`.repeat(10);
    for (const versions of [1, 3]) {
      const boards = version(note) + version({}).repeat(versions - 1);
      await app.open(
        `boards=${10 * versions}&page=worksheet&versions=${versions}&impossible=1&lang=${lang}&title=${title}${boards}`,
      );
      await ready(app);
      const each = await page.locator(".page:not(.key):visible").count();
      const all = await page.locator(".page").count();
      expect(each).toBeGreaterThan(1);
      for (const format of ["A4", "Letter"]) {
        const { pages } = await printed(page, format);
        expect(pages).toHaveLength(all);
        for (const [index, text] of pages.slice(0, each * versions).entries()) {
          expect(text).toMatch(/^(Name|Nome|Nombre)/);
          expect(text).toContain(title.slice(0, 6));
          expect(text).toMatch(new RegExp(`(Page|Página) ${(index % each) + 1} `));
          if (versions > 1) expect(text).toMatch(new RegExp(`Vers\\S+ ${Math.floor(index / each) + 1}\\s`));
          if (note.note) expect(text).toContain(note.note.slice(0, 14));
        }
      }
    }
  });
}

const keyRows = (page) =>
  page
    .locator(".listed > div")
    .evaluateAll((versions) =>
      versions.map((version) => [...version.querySelectorAll("b")].map((line) => line.textContent.slice(3)).join()),
    );

test("30 versions have 30 rows of answers, also with fewer puzzles and with impossible ones", async ({ app, page }) => {
  await app.open("page=worksheet");
  for (const [change, count] of [
    [() => app.choose("Versions", "30"), 180],
    [() => app.action("remove").first().click(), 150],
    [() => page.getByLabel("Include boards that cannot be won").check(), 150],
  ]) {
    const before = page.url();
    await change();
    await expect.poll(() => page.url() !== before && boards(app).length).toBe(count);
    await ready(app);
    expect(new Set(await keyRows(page)).size).toBe(30);
  }
  for (const row of await keyRows(page)) expect(row).toContain("Impossible");
  await expect(page.locator(".page").first()).toContainText("may be impossible");
  await expect(page.locator(".key").first()).toContainText("cannot be won");
});

test("the form offers only what fits in a link, and makes the most that it offers", async ({ app, page }) => {
  test.slow();
  await app.open("page=worksheet");
  const versions = page.getByLabel("Versions", { exact: true });
  await app.choose("Puzzles", "24");
  await expect(versions.locator("option")).toHaveCount(60);
  await app.choose("Versions", "40");
  await app.choose("Size", "16×16");
  await expect(page.getByRole("status")).toContainText("a link holds 35 versions");
  await expect(versions.locator("option")).toHaveCount(35);
  await expect(app.action("print")).toBeEnabled({ timeout: 60_000 });
  expect(boards(app).filter((board) => board.split("/").length === 16)).toHaveLength(24 * 35);
  expect(page.url().length).toBeLessThan(65_536);
  await expect(app.alert).toHaveCount(0);
});

for (const size of ["8×8", "16×16"]) {
  test(`with margins of 25 mm, each ${size} board and code keeps to its own place`, async ({ app, page }) => {
    await app.open("page=worksheet");
    await app.choose("Size", size);
    await ready(app);
    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width: Math.floor((160 / 25.4) * 96), height: 900 });
    const overflows = await page
      .locator(".task")
      .evaluateAll((tasks) =>
        tasks.flatMap((task) =>
          [...task.querySelectorAll("svg")].map(
            (svg) => svg.getBoundingClientRect().right - task.getBoundingClientRect().right,
          ),
        ),
      );
    expect(overflows.length).toBeGreaterThanOrEqual(12);
    expect(Math.max(...overflows)).toBeLessThanOrEqual(0);
  });
}

test("a printed code opens its puzzle as a challenge", async ({ app, page }) => {
  await app.open(`boards=1&page=worksheet&board=${DETOUR}`);
  await ready(app);
  const { crop } = await printed(page, "A4");
  expect(readQr(crop(1, "-W", 900, "-H", 1000))).toBe(`${app.address}#puzzle=runner&mode=play&board=${DETOUR}`);
});

test("one link is a homework, played board after board", async ({ app, page }) => {
  await app.open(LESSON);
  await app.press("share");
  await expect.poll(app.clipboard).toContain("open=1&mode=play");
  await app.open((await app.clipboard()).split("#")[1]);
  await expect(page.locator(".lead")).toContainText("MondayPuzzle 1 of 2");
  await app.click("d1", "c3", "a2");
  await app.press("next-puzzle");
  await expect.poll(app.shown).toBe(SHIELD);
  await app.button("Classroom").click();
  await expect(app.action("print")).toBeEnabled();
  await page.goBack();
  await expect.poll(app.shown).toBe(SHIELD);
  await page.reload();
  await app.press("previous-puzzle");
  await app.stands("won");
});

test("a clicker carries a whole lesson", async ({ app }) => {
  await app.open(LESSON);
  await app.press("present");
  await expect(app.headline).toHaveText("How many moves?");
  await app.keys(...Array(5).fill("PageDown"));
  await expect(app.headline).toHaveText("How many are threatened?");
  await app.keys("PageDown");
  await app.answers(1);
});

test("the teacher's own boards and the level outlast a reload", async ({ app, page }) => {
  await app.open("page=worksheet");
  await app.choose("Level", "Hard");
  await app.enter(SAMPLE);
  await expect.poll(() => boards(app).length).toBe(7);
  await page.reload();
  await expect(page.getByLabel("Level")).toHaveValue("Hard");
  await app.choose("Versions", "2");
  await expect.poll(() => boards(app).filter((board) => board === SAMPLE).length).toBe(2);
  await app.open("page=worksheet");
  await expect.poll(() => boards(app).length).toBe(14);
});

test("a homework keeps its other answers when one puzzle is given up", async ({ app }) => {
  await app.open(LESSON.replace("&title", "&open=1&mode=play&title"));
  await app.press("give-up", "confirm");
  await app.button("Build").click();
  await app.press("next-puzzle");
  await app.stands("playing");
  await app.button("Runner Pawns").click();
  await app.button("Classroom").click();
  await expect(app.page.locator(".uses")).toContainText("The key is off");
  await expect(app.page.locator(".key")).toHaveCount(0);
});
