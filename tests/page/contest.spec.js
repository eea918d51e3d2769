import { execFileSync } from "node:child_process";
import { closeSync, ftruncateSync, openSync } from "node:fs";
import { expect, SAMPLE, test } from "./fixtures.js";

const RUNNER = "1 1 11\n1 60 1\n2 33 60 54\n0\n";
const input = (page) => page.locator("[data-input=judge]");
const output = (page) => page.locator("[data-output=judge]");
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
  const theirs = page.locator("[data-input=compare]");
  await theirs.fill("Case #1: 4\r\n  1 \r\n<b>2</b>");
  await expect(page.locator("[data-output=comparison]")).toHaveText("2 answers differ.1 line is missing at the end.");
  await expect(page.locator(".list button")).toHaveText([/Case 3.*yours: <b>2<\/b>/, /Case 1.*yours: 4/]);
  await page.locator(".list button").last().click();
  await app.press("open-case");
  await app.has(SAMPLE);
  await page.goBack();
  await theirs.fill("3\n1\nimpossible\n1");
  await expect(page.locator("[data-output=comparison]")).toHaveText("Every answer matches.");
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
    await outputIs(page, execFileSync("target/release/horseplay", [puzzle], { input: made, encoding: "utf8" }));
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
  await page.fill("[data-input=compare]", "1 Impossible\n3");
  await page.reload();
  await expect(page.locator(".list button")).toHaveText([/Case 2.*yours: Impossible/]);
  await page.click("summary");
  await app.press("make-input", "make-input");
  await app.button("Put my input back").click();
  await expect(input(page)).toHaveValue(RUNNER);
});
