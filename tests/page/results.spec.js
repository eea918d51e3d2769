// The teacher's side: collecting hand-ins, the table, the replay and the CSV.
import { DETOUR, EITHER_OR, expect, PHONE, SAMPLE, SHIELD, test } from "./fixtures.js";
import { handIn, handInLink } from "./hand-ins.js";

const work = (chase, marks, help = {}) => [
  { board: DETOUR, squares: chase, ...help },
  { board: SHIELD, squares: marks, chess2: true, submitted: marks !== "" },
];
const WIN = "g4 h6 f5 d4 c2 a1";
const ANA = handInLink("Ana", work(WIN, "b3"));
const BO = handInLink("Bo", work("g4 h6 f7", "b3", { hints: 2, retries: 1 }));
const ZOE = handInLink("Zoë", work("", "c5"));
const CLASS = [ANA, BO, ZOE].join("\n");

const box = (app) => app.page.locator("[data-input=results]");
const main = (app) => app.page.locator("main");
const story = (app) => app.page.locator("[data-output=replay]");
const cell = (app, name, number) => app.page.locator(`[data-pupil="${name}"] td button`).nth(number - 1);
const totals = (app) =>
  app.page.$$eval("[data-pupil]", (rows) => rows.map(({ dataset }) => `${dataset.pupil} ${dataset.total}`));
const lists = (app, ...rows) => expect.poll(() => totals(app)).toEqual(rows);

async function collect(app, text = CLASS) {
  await app.open("page=results");
  await box(app).fill(text);
  await expect(app.page.locator("[data-output=added]")).toBeVisible();
}

test("a name is the same however its accent is encoded, and sorts by its letters", async ({ app }) => {
  const names = ["Zoe\u0308", "Zoë", "Émile", "Fay"];
  await collect(app, names.map((name) => handInLink(name, work(WIN, "b3"))).join("\n"));
  await expect(app.page.locator("[data-second]")).toHaveCount(1);
  await expect.poll(async () => (await totals(app)).map((row) => row[0])).toEqual(["É", "F", "Z"]);
});

test("a chat log becomes a table, and nothing in it is dropped in silence", async ({ app }) => {
  await app.open("page=results");
  const changed = ZOE.replace(/.(.{9})$/, "x$1");
  const log = [
    ZOE,
    `Bo: **${BO}**.`,
    "Hello",
    ANA,
    ANA,
    ANA.slice(0, -20),
    changed,
    handInLink(" ANA ", work("", "b3")),
  ];
  await app.paste(log.join("\n"));
  await lists(app, "Ana 6", "Bo 3", "Zoë 0");
  await expect(main(app)).toContainText("4 hand-ins added. 1 repeat was already here");
  await expect(app.page.locator("[data-second=ANA]")).toContainText("Second hand-in, not counted");
  await expect(app.alert.locator("p")).toHaveText([/line 6 was cut short.*from Ana/, /line 7 is broken/]);
  await expect(app.page.locator("tfoot td")).toHaveText(["1 of 3hardest", "2 of 3", ""]);
  await expect(app.page.locator("[data-output=hardest]")).toHaveText("Puzzle 1 was the hardest");

  await box(app).focus();
  await app.paste("I will send it tomorrow morning");
  await expect(app.alert).toHaveText("The pasted text has no hand-in link.");
  await app.page.reload();
  await lists(app, "Ana 6", "Bo 3", "Zoë 0");
});

test("a link that a scanner types is read at Enter", async ({ app }) => {
  await app.open("page=results");
  await box(app).pressSequentially(`#${handIn("Al", [{ board: SAMPLE }], "")}\n`);
  await lists(app, "Al 0");
  await expect(box(app)).toHaveValue("");
});

test("files are read as platforms export them, opened or dropped", async ({ app }) => {
  await app.open("page=results");
  const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer });
  await app.page.setInputFiles("input[type=file]", [
    file("export.csv", Buffer.from(`\ufeffName;Text\r\nAna;"${ANA}"\r\nCy;${BO.slice(0, 80)}\r\n`, "utf16le")),
    file("Bo.html", Buffer.from(`<p>Olá: <a href="https://r.example/?q=${encodeURIComponent(BO)}&amp;s=1">`, "latin1")),
    file("marks.xlsx", Buffer.from("PK\x03\x04")),
  ]);
  await lists(app, "Ana 6", "Bo 3");
  await expect(app.alert.locator("p")).toHaveText([/line 3 of “export.csv” was cut/, /“marks.xlsx” has no hand-in/]);

  const dataTransfer = await app.page.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "mail.eml"));
      return dropped;
    },
    ZOE.replace("=", "=3D").replace(/.{50}/g, "$&=\r\n"),
  );
  await app.page.dispatchEvent("table", "drop", { dataTransfer });
  await lists(app, "Ana 6", "Bo 3", "Zoë 0");
});

test("each opened link is added, whichever tab it opens in", async ({ app }) => {
  const fragment = (link) => link.split("#")[1];
  await app.open(fragment(ANA));
  await expect(app.page).toHaveURL(/#page=results$/);
  const other = await app.newTab();
  await other.open(fragment(BO));
  await lists(app, "Ana 6", "Bo 3");
  await box(app).fill(ZOE);
  await lists(other, "Ana 6", "Bo 3", "Zoë 0");

  await other.open(fragment(BO).slice(0, -3));
  await expect(other.alert).toContainText("The link that you opened was cut short");
  await cell(app, "Bo", 1).click();
  await other.press("delete-table");
  await lists(app);
  await expect(story(app)).toHaveCount(0);
});

test("a cell shows where the attempt went wrong, and why", async ({ app }) => {
  await collect(app, `${CLASS}\n${handInLink("Cy", work("a1", "h8"))}`);
  await cell(app, "Bo", 1).click();
  await expect(story(app)).toContainText(/Lost at move 3, f7: the pawns? from .*a6.* Better was f5\./);
  await expect(app.page.locator(".replay")).toContainText("2 hints · 2 tries");
  await app.press("animate");
  await expect(story(app)).toHaveText("Move 1: to g4.");
  await expect(app.square("g4")).toHaveAttribute("data-piece", "N");

  await cell(app, "Zoë", 2).click();
  await expect(story(app)).toContainText("2 mistakes. The bishop on c5 is safe: the king on b3 blocks");
  await app.keys("ArrowUp");
  await expect(cell(app, "Cy", 2)).toBeFocused();
  await expect(story(app)).toContainText("The mark on h8 is against the rules");
  await app.keys("ArrowLeft");
  await expect(cell(app, "Cy", 1)).toHaveText("against the rules");
  await expect(story(app)).toContainText("Move 1, to a1, is against the rules");
  await app.keys("Escape");
  await expect(story(app)).toHaveCount(0);
  await expect(cell(app, "Cy", 1)).toBeFocused();
});

test("a board that cannot be won is solved by saying so", async ({ app }) => {
  const claims = [EITHER_OR, SAMPLE].map((board) => ({ board, submitted: true }));
  await collect(app, handInLink("Al", claims));
  await lists(app, "Al 3");
  await cell(app, "Al", 1).click();
  await expect(story(app)).toContainText("Said that it can't be done. That is right.");
  await cell(app, "Al", 2).click();
  await expect(story(app)).toHaveText("Said that it can't be done. It can be done in 3 moves.");
});

test("a replay keeps an answer that is hidden in the tab", async ({ app }) => {
  await app.open(`mode=play&board=${DETOUR}`);
  await app.page.goto(`${app.address}#${BO.split("#")[1]}`);
  await cell(app, "Bo", 1).click();
  await expect(story(app)).toHaveText("Stopped after 3 moves.");
  await app.press("reveal");
  await expect(story(app)).toContainText("It can be done in 6 moves.");
});

test("an attempt is presented from a clicker, without any name", async ({ app }) => {
  await collect(app);
  await cell(app, "Bo", 1).click();
  await app.press("present-attempt");
  await expect(app.page.locator("header")).toHaveCount(0);
  await expect(app.page.locator("body")).not.toContainText(/Ana|Bo\b|Zoë|Lost/);
  await app.keys("PageDown", "PageDown", "PageDown");
  await expect(story(app)).toContainText("Lost at move 3");
  await app.keys("PageUp");
  await expect(story(app)).toHaveText("Move 2: a catch on h6.");
  await app.keys("Escape");
  await lists(app, "Ana 6", "Bo 3", "Zoë 0");
});

test("the teacher's set tells its versions from other boards", async ({ app }) => {
  await app.open(`boards=2&page=worksheet&versions=2&title=Week+3&board=${SAMPLE}&board=${DETOUR}`);
  await app.press("results");
  const links = Object.entries({ Al: SAMPLE, Bo: DETOUR, Cy: EITHER_OR }).map(([name, board]) =>
    handInLink(name, [{ board }]),
  );
  await box(app).fill(links.join("\n"));
  await expect(app.page.locator("[data-pupil] th")).toHaveText(["AlVersion 1", "BoVersion 2"]);
  await expect(main(app)).toContainText("For other boards than this set's, so not counted here: Cy.");
  await app.press("show-table");
  await lists(app, "Cy 0");
  await expect(main(app)).toContainText("These are for other boards");
});

test("several sets are shown one at a time, and deleted with a way back", async ({ app }) => {
  await collect(app);
  await box(app).fill(handInLink("Di", [{ board: SAMPLE, squares: "d1 c3 a2" }], "Week 4"));
  await expect(main(app)).toContainText("For other boards, in the table “Week 4”: Di.");
  await cell(app, "Bo", 1).click();
  await app.press("delete-hand-in");
  await lists(app, "Ana 6", "Zoë 0");
  await app.choose("Table", { index: 0 });
  await lists(app, "Di 3");

  await app.press("delete-all");
  await lists(app);
  expect(await app.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("hand-in");
  await app.press("undo", "undo");
  await app.page.reload();
  await app.choose("Table", { index: 1 });
  await lists(app, "Ana 6", "Bo 3", "Zoë 0");
});

test("a full storage says what is unsaved, and room is used once there is some", async ({ app }) => {
  await collect(app, ANA);
  await app.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await box(app).fill(BO);
  await lists(app, "Ana 6", "Bo 3");
  await cell(app, "Ana", 1).click();
  await expect(main(app)).toContainText("1 hand-in is not saved");
  await app.press("delete-hand-in");
  await expect(main(app)).not.toContainText("not saved");
  await app.page.reload();
  await lists(app, "Bo 3");
});

test("names stay text, on the page and in the CSV of each language", async ({ app }) => {
  const names = ['=HYPERLINK("x";1)', "<img src=x onerror=alert(1)>", "Zoë, a"];
  await collect(app, names.map((name) => handInLink(`\u202e${name}`, work(WIN, ""))).join(" "));
  await lists(app, ...names.map((name) => `${name} 3`).sort());
  await expect(app.page.locator("table img")).toHaveCount(0);
  const lines = async () => String(await app.download("export-csv")).split("\r\n");
  expect(await lines()).toEqual([
    '\ufeff"Name","Puzzle 1","Puzzle 2","Stars","Solved","Hints","Extra tries","Notes"',
    `"'<img src=x onerror=alert(1)>",3,"",3,1,0,0,""`,
    `"'=HYPERLINK(""x"";1)",3,"",3,1,0,0,""`,
    '"Zoë, a",3,"",3,1,0,0,""',
    "",
  ]);
  await app.open("page=results&lang=pt");
  await expect(app.action("export-csv")).toHaveText("Baixar CSV");
  expect((await lines())[3]).toBe('"Zoë, a";3;"";3;1;0;0;""');
});

test("300 hand-ins of 24 puzzles make one table with one stop for Tab", async ({ app }) => {
  const solved = (count) => Array.from({ length: 24 }, (_, at) => ({ board: DETOUR, squares: at < count ? WIN : "" }));
  await collect(app, Array.from({ length: 300 }, (_, at) => handInLink(`Pupil ${at + 1}`, solved(at % 25))).join("\n"));
  await expect(app.page.locator("[data-pupil]")).toHaveCount(300);
  await expect(app.page.locator("tbody [tabindex='0']")).toHaveCount(1);
  expect((await totals(app)).slice(8, 10)).toEqual(["Pupil 9 24", "Pupil 10 27"]);
  await cell(app, "Pupil 300", 24).click();
  await expect(story(app)).toBeInViewport();
  await app.page.click("thead th:last-child button");
  expect((await totals(app))[0]).toBe("Pupil 25 72");
});

for (const [colorScheme, screen] of [
  ["light", { ...PHONE, viewport: { width: 320, height: 568 } }],
  ["dark", { viewport: { width: 1366, height: 768 } }],
]) {
  test.describe(`${screen.viewport.width} wide, ${colorScheme}`, () => {
    test.use({ ...screen, colorScheme });

    test("every state fits, and axe finds nothing", async ({ app }) => {
      const isSound = async () => {
        expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.viewport.width);
        await app.isAccessible();
      };
      await app.open("page=results");
      await isSound();
      const long = handInLink("W".repeat(80), work("a1", ""));
      await collect(app, [CLASS, long, handInLink("bo", work("", "")), BO.slice(0, -9)].join("\n"));
      await isSound();
      await cell(app, "W".repeat(80), 1).click();
      await isSound();
      await app.press("present-attempt");
      await isSound();
    });
  });
}

test("trying one version of a homework does not make the other versions strays", async ({ app, page }) => {
  const [tried, other] = [SAMPLE, DETOUR].map((board, index) =>
    handInLink(`P${index}`, [{ board, squares: "" }], "W3"),
  );
  await app.open(`boards=1&page=worksheet&open=1&mode=play&title=W3&board=${SAMPLE}`);
  await app.button("Classroom").click();
  await app.press("results");
  await box(app).fill(`${tried}\n${other}`);
  await expect(page.locator("[data-pupil]")).toHaveCount(2);
});
