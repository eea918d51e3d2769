import { execFileSync } from "node:child_process";
import { closeSync, ftruncateSync, openSync } from "node:fs";
import { expect, PHONE, SAMPLE, test } from "./fixtures.js";

const COMMAND = "target/release/horseplay";
const RUNNER = "1 1 11\n1 60 1\n2 33 60 54\n0\n";
const input = (page) => page.locator("[data-input=judge]");
const output = (page) => page.locator("[data-output=judge]");
const theirs = (page) => page.locator("[data-input=compare]");
const comparison = (page) => page.locator("[data-output=comparison]");
const outputIs = (page, text) => expect.poll(() => output(page).textContent()).toBe(text);
const open = (page, buffer) =>
  page.locator("input[type=file]").first().setInputFiles({ name: "cases.txt", mimeType: "text/plain", buffer });

test.beforeEach(({ app }) => app.open("page=contest"));

test("the output follows the typing, for whichever puzzle it is", async ({ app, page }) => {
  await input(page).pressSequentially(RUNNER);
  await outputIs(page, "1\nimpossible\n3\n");
  await input(page).fill("Sample Input\n1\n3 s 1 1 K 2 3 S 3 5\nthanks");
  await page.getByLabel("Case #1:").check();
  await outputIs(page, "Case #1: 1\n");
  await expect(page.locator(".texts")).toContainText(/skipped “Sample Input”.*stopped reading.*1 case of Chess 2/s);
  await app.press("copy-output");
  await expect.poll(app.clipboard).toBe("Case #1: 1\n");
  expect(String(await app.download("download-output"))).toBe("Case #1: 1\n");
});

test("files are opened or dropped, as people save them", async ({ page }) => {
  const saved = `\uFEFF${RUNNER.replaceAll("\n", "\r\n").replaceAll(" ", "\u00A0;")}`;
  for (const buffer of [Buffer.from(saved), Buffer.from(saved, "utf16le"), Buffer.from(saved, "utf16le").swap16()]) {
    await input(page).fill("1 1 11");
    await outputIs(page, "1\n");
    await open(page, buffer);
    await outputIs(page, "1\nimpossible\n3\n");
    await expect(input(page)).toHaveValue(/^1\s;1/);
  }
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1 60 1"], "dropped.txt"));
    return transfer;
  });
  await input(page).dispatchEvent("drop", { dataTransfer });
  await outputIs(page, "impossible\n");
});

test("an error keeps the answers so far, and points at its place", async ({ app, page }) => {
  await open(page, Buffer.from("Três casos\r\n1 1 11\r\n2 33 99 54\r\n"));
  await expect(app.alert).toHaveText(
    "Line 3, column 6, case 2: square 99 is off the board, whose squares are 1 to 64.",
  );
  await outputIs(page, "1\n");
  await app.press("show-error");
  expect(await input(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe("99");
});

test("the cases that differ are listed, the smallest first, and open in the editor", async ({ app, page }) => {
  await input(page).fill("2 33 60 54\n1 1 11\n1 60 1\n1 1 11");
  await theirs(page).fill("Case #1: 4\r\n  1 \r\n<b>2</b>");
  await expect(comparison(page)).toHaveText("2 answers differ.1 line is missing at the end.");
  await expect(page.locator(".list button")).toHaveText([/Case 3.*yours: <b>2<\/b>/, /Case 1.*yours: 4/]);
  await page.locator(".list button").last().click();
  await app.press("open-case");
  await app.has(SAMPLE);
  await page.goBack();
  await theirs(page).fill("3\n1\nimpossible\n1");
  await expect(comparison(page)).toHaveText("Every answer matches.");
});

test("test input is seeded, and the command agrees on its answers", async ({ app, page }) => {
  await page.click("summary");
  for (const [name, puzzle] of [
    ["Runner Pawns", "runner"],
    ["Chess 2", "chess2"],
  ]) {
    await app.choose("Puzzle", name);
    await app.press("make-input");
    await expect(page.locator(".texts")).toContainText(`100 cases of ${name}`);
    const made = await app.download("download-input");
    await outputIs(page, execFileSync(COMMAND, [puzzle], { input: made, encoding: "utf8" }));
    await page.getByLabel("Seed").fill(`${puzzle.length}${name.length}`);
    await app.press("make-input");
    await expect(input(page)).not.toHaveValue(String(made));
  }
});

test("a million cases are answered, paged and downloaded whole", async ({ app, page }) => {
  await open(page, Buffer.from(`${"1 1 11\n".repeat(999_999)}2 33 60 54\n`));
  await expect(page.locator(".texts")).toContainText("1,000,000 cases of Runner Pawns");
  await page.getByLabel("Go to case").fill("1000000");
  await app.keys("Enter");
  await expect(page.locator(".cases")).toContainText("Case 1000000: Wins in 3 moves");
  expect(String(await app.download("download-output"))).toBe(`${"1\n".repeat(999_999)}3\n`);
});

test("a long read shows progress and can be cancelled", async ({ app, page }) => {
  // The real worker reads a real file. The page hears only that it has started and its first two reports, so the read
  // lasts on any machine.
  await page.evaluate(() => {
    const RealWorker = Worker;
    window.Worker = class extends RealWorker {
      constructor(address) {
        super(address);
        window.Worker = RealWorker;
        let messages = 0;
        this.addEventListener("message", (event) => ++messages > 3 && event.stopImmediatePropagation());
      }
    };
  });
  // Reports come after each of its eight megabytes.
  await open(page, Buffer.from("1 1 11\n".repeat(1_150_000)));
  await expect(page.getByRole("progressbar", { name: "Reading" })).toHaveAttribute("value", "25");
  await app.press("cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await input(page).fill("1 1 11");
  await outputIs(page, "1\n");
});

test("a file past 100 MB is refused, and the text stays", async ({ app, page }, testInfo) => {
  await input(page).fill(RUNNER);
  const file = openSync(testInfo.outputPath("huge.txt"), "w");
  ftruncateSync(file, 101 * 2 ** 20);
  closeSync(file);
  await page.locator("input[type=file]").first().setInputFiles(testInfo.outputPath("huge.txt"));
  await expect(app.alert).toContainText("100 MB");
  await expect(input(page)).toHaveValue(RUNNER);
});

test("both texts outlast a reload, and the input outlasts making test input", async ({ app, page }) => {
  await input(page).fill(RUNNER);
  await theirs(page).fill("1 Impossible\n3");
  await page.reload();
  await expect(page.locator(".list button")).toHaveText([/Case 2.*yours: Impossible/]);
  await page.click("summary");
  await app.press("make-input", "make-input");
  await app.button("Put my input back").click();
  await expect(input(page)).toHaveValue(RUNNER);
});

test("an error in the input is not held against the output", async ({ app, page }) => {
  await theirs(page).fill("1\nimpossible\n3");
  await input(page).fill("1 1 11\n1 65 1\n2 33 60 54\n0");
  await expect(app.alert).toContainText("case 2");
  await expect(comparison(page)).toHaveText("The input has an error, so the comparison stops after 1 case.");
  await expect(page.locator(".bug-hunt")).toBeEmpty();
  await input(page).fill("");
  await expect(comparison(page)).toBeEmpty();
});

test("new input takes the old output away, and both come back", async ({ app, page }) => {
  await input(page).fill(RUNNER);
  await theirs(page).fill("1\n2\n3");
  await page.click("summary");
  await app.press("make-input");
  await expect(page.locator(".texts")).toContainText("100 cases");
  await expect(theirs(page)).toHaveValue("");
  await expect(comparison(page)).toBeEmpty();
  await app.press("copy-input");
  await expect.poll(app.clipboard).toBe(await input(page).inputValue());
  await page.reload();
  await app.press("put-back");
  await expect(input(page)).toHaveValue(RUNNER);
  await expect(theirs(page)).toHaveValue("1\n2\n3");
});

test("an output that stops short shows the first case with no line, as text too", async ({ app, page }) => {
  await input(page).fill(`${"1 1 11\n".repeat(137)}2 60 33 54\n${"1 1 11\n".repeat(862)}`);
  await theirs(page).fill("1\n".repeat(137));
  await expect(comparison(page)).toHaveText("863 lines are missing at the end.");
  await expect(page.locator(".list button")).toHaveText([/Case 138.*yours: no line/]);
  await expect(page.locator(".cases")).toContainText("Case 138: Wins in 3 moves");
  await app.press("copy-case");
  await expect.poll(app.clipboard).toBe("2 60 33 54\n0\n");
  expect(await page.locator("[data-output=case-text]").textContent()).toBe("2 60 33 54\n0\n");
});

test("debugging lines are reported as that, and shift no answer", async ({ page }) => {
  await input(page).fill(RUNNER);
  await theirs(page).fill("1\nqueue: <b>4</b>\nimpossible\nqueue: 9\n3");
  await expect(comparison(page)).toHaveText("2 lines are not answers, such as “queue: <b>4</b>”.");
});

test("a case opens with the contest's numbers, and Back finds its place in the list", async ({ app, page }) => {
  await input(page).fill(`${"1 1 11\n".repeat(94)}2 33 60 54\n${"1 1 11\n".repeat(30)}`);
  await page.getByLabel("Case #1:").check();
  await app.button("Next page").click();
  await page.locator(".list button", { hasText: "Case 95" }).click();
  await app.press("open-case");
  await app.has(SAMPLE);
  await expect(page.locator(".moves button").first()).toHaveText(/60$/);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("numbering");
  await page.goBack();
  const chosen = page.locator(".list [aria-pressed=true]");
  await expect(chosen).toContainText("Case 95");
  await expect(chosen).toBeInViewport();
  await expect(output(page)).toContainText("Case #95: 3");
});

/** Runs one of tests/programs on the page's input, and pastes what it writes. */
async function runProgram(page, puzzle, fault) {
  const options = { input: await input(page).inputValue(), encoding: "utf8" };
  await theirs(page).fill(execFileSync("node", [`tests/programs/${puzzle}.js`, fault], options));
}

/** Follows the page's advice to its end, and returns the smallest input. */
async function narrowDown(app, puzzle, fault, mostRuns) {
  const [smallest, next] = [app.page.locator("[data-output=smallest]"), app.button("Try a smaller input")];
  for (let runs = 0; ; runs++) {
    await expect(smallest.or(next)).toBeVisible();
    if (await smallest.isVisible()) return smallest.textContent();
    expect(runs).toBeLessThan(mostRuns);
    await next.press("Enter");
    await expect(app.button("Copy the new input")).toBeFocused();
    await expect(theirs(app.page)).toHaveValue("");
    await runProgram(app.page, puzzle, fault);
  }
}

const cases = (puzzle, count) =>
  execFileSync(COMMAND, ["cases", puzzle, "--seed", "1", "--count", count], { encoding: "utf8" });

test("the search goes on when the program prints nothing", async ({ app, page }) => {
  const [smallest, next] = [page.locator("[data-output=smallest]"), app.button("Try a smaller input")];
  await input(page).fill("2 1 2 64\n1 60 54\n0\n");
  await theirs(page).fill("\n");
  await expect(next).toBeVisible();
  await expect(async () => {
    await next.or(app.action("printed-nothing")).click({ timeout: 1000 });
    await expect(smallest).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
  await expect(smallest).toHaveText(/^1 \d+ \d+\s+0\s*$/);
});

test("the cause is named in each language, and stays while the input shrinks", async ({ app, page }) => {
  const diagnosis = page.locator("[data-output=diagnosis]");
  await input(page).fill(cases("chess2", "20"));
  await runProgram(page, "chess2", "counts-attacks");
  await expect(diagnosis).toHaveText("The program counts attacks, but a piece that is attacked twice counts once.");
  const smallest = await narrowDown(app, "chess2", "counts-attacks", 4);
  expect(smallest).toMatch(/^1\n3\n(. \d+ \d+\n){3}$/);
  await app.press("copy-smallest");
  await expect.poll(app.clipboard).toBe(smallest);
  await app.choose("Language", "Português");
  await expect(diagnosis).toContainText("O programa conta ataques");
  await app.choose("Idioma", "Español");
  await expect(diagnosis).toContainText("El programa cuenta ataques");
  await app.press("put-back");
  await expect(input(page)).toHaveValue(cases("chess2", "20"));
});

test("a fault that needs two cases is shrunk to them, and no cause is guessed", async ({ app, page }) => {
  await input(page).fill(cases("runner", "100"));
  await runProgram(page, "runner", "never-clears");
  expect((await narrowDown(app, "runner", "never-clears", 15)).split("\n")).toHaveLength(4);
  await expect(page.locator(".bug-hunt")).toContainText(/No known cause.*It takes 2 cases to show/);
});

for (const [setting, options] of Object.entries({ light: {}, dark: { colorScheme: "dark" }, "on a phone": PHONE })) {
  test.describe(setting, () => {
    test.use(options);
    test("the findings fit the screen, and axe finds nothing in them", async ({ app, page }) => {
      const isClean = async () => {
        await app.isAccessible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
      };
      await input(page).fill(cases("runner", "100"));
      await runProgram(page, "runner", "forgets-pawns");
      await expect(page.locator("[data-output=diagnosis]")).toContainText("forgets which pawns");
      await isClean();
      await narrowDown(app, "runner", "forgets-pawns", 4);
      await isClean();
    });
  });
}
