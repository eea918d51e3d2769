// How soon the page answers.
import { readFileSync } from "node:fs";
import { workloads } from "../contest/workloads.js";
import { ms, row, seed } from "../figure.js";
import { action, frameTimes, spread, timeUntil } from "./bench.js";
import { costlyBoards, hardBoards, knightChase } from "./boards.js";

/** @typedef {(bench: import("./bench.js").Bench) => Promise<import("../figure.js").Figure[]>} Benchmark */

/** @type {Benchmark} */
export async function hinting(bench) {
  const hints = [];
  for (const board of costlyBoards().slice(0, 16)) {
    hints.push(...(await frameTimes(await bench.open(`mode=play&board=${board}`), Array(3).fill(action("hint")))));
  }
  return [row("A hint on the costliest boards", spread(hints), "16 ms")];
}

/** @type {Benchmark} */
export async function maps(bench) {
  const figures = [];
  for (const [size, boards, goal] of /** @type {const} */ ([
    [8, hardBoards(8, 10), "16 ms"],
    [16, [...hardBoards(16, 6), ...Array.from({ length: 4 }, () => knightChase().board)], "250 ms"],
  ])) {
    const times = [];
    for (const board of boards) {
      for (const value of ["If the hunter started here", "If a pawn were added here"]) {
        const page = await bench.open(`board=${board}`);
        await page.click(action("what-if"));
        times.push(
          await timeUntil(page, { on: "[aria-label=Map]", value, until: "[role=gridcell][aria-label$=Impossible]" }),
        );
      }
    }
    figures.push(row(`A knight's map, ${size}×${size}, first use`, spread(times), goal));
  }
  return figures;
}

/** @type {Benchmark} */
export async function costlyMaps(bench) {
  const figures = [];
  const boards = costlyBoards().slice(0, 16);
  for (const value of ["If the hunter started here", "If a pawn were added here", "Pawns that leave one solution"]) {
    const times = [];
    for (const board of boards) {
      const page = await bench.open(`board=${board}`);
      await page.click(action("what-if"));
      await page.waitForSelector("body:not(:has(.busy))");
      times.push(await timeUntil(page, { on: "[aria-label=Map]", value, until: "body:not(:has(.busy))" }));
    }
    figures.push(row(`The map “${value}”, the slowest of 16 costly boards`, ms(Math.max(...times)), "100 ms"));
  }
  return figures;
}

/** @type {Benchmark} */
export async function dailyPuzzles(bench) {
  const times = [];
  for (let day = 0; day < 28; day++) {
    const page = await bench.open("page=results");
    await page.clock.setFixedTime(new Date(2030, 0, 1 + 28 * Number(seed) + day));
    const start = Date.now();
    await page.evaluate(() => location.assign("#page=daily"));
    await page.waitForSelector("[data-outcome]");
    times.push(Date.now() - start);
  }
  return [row("Opening the daily puzzle, on 28 dates, with the driver's round trips", spread(times))];
}

/** @type {Benchmark} */
export async function newPuzzles(bench) {
  const figures = [];
  for (const [size, goal] of /** @type {const} */ ([
    [8, "50 ms"],
    [16, "250 ms"],
  ])) {
    const page = await bench.open(`mode=play&board=${hardBoards(size, 1)[0]}`);
    await page.getByLabel("Level").selectOption("Hard");
    const times = [];
    for (let count = 0; count < 60; count++) times.push(await timeUntil(page, { on: action("new") }));
    figures.push(row(`A hard knight puzzle, ${size}×${size}`, spread(times), goal));
  }
  return figures;
}

/** @type {Benchmark} */
export async function classroom(bench) {
  const ready = `${action("print")}:not([aria-disabled])`;
  const figures = [];
  for (const [Size, Level, Hunter] of [
    ["8×8", "Hard", "Knight"],
    ["16×16", "Hard", "Knight"],
    ["16×16", "Easy", "Queen"],
  ]) {
    const page = await bench.open("page=worksheet");
    for (const [label, value] of Object.entries({ Size, Level, Hunter, Puzzles: "24" })) {
      await page.getByLabel(label, { exact: true }).selectOption(value);
    }
    await page.getByLabel("Include boards that cannot be won").check();
    await page.waitForSelector(ready);
    const value = await page.locator("[aria-label=Versions] option").last().innerText();
    const time = await timeUntil(page, { on: "[aria-label=Versions]", value, until: ready });
    const sort = `${Size} ${Level} ${Hunter}`.toLowerCase();
    figures.push(row(`The largest set, ${sort}, ready to print: ${value} versions of 24`, ms(time), "3 s"));
  }
  for (const [moves, board] of [
    ["8×8", hardBoards(8, 1)[0]],
    ["16×16, 15 moves", costlyBoards()[0]],
  ]) {
    const page = await bench.open(`board=${board}`);
    await page.click(action("share"));
    await page.click("dialog summary");
    const [start, download] = [performance.now(), page.waitForEvent("download")];
    await page.dispatchEvent(action("export-gif"), "click");
    const bytes = readFileSync(await (await download).path()).length;
    figures.push(row(`A GIF, ${moves}`, `${ms(performance.now() - start)}, ${Math.round(bytes / 1000)} KB`, "2 s"));
  }
  return figures;
}

/** @type {Benchmark} */
export async function contestFiles(bench) {
  const figures = [];
  for (const { name, cases, text } of workloads(seed)) {
    const page = await bench.open("page=contest");
    await page.evaluate(() => addEventListener("change", () => performance.mark("opened"), true));
    await page
      .locator("input[type=file]")
      .first()
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    const done = () => document.querySelector(".list") && performance.measure("read", "opened").duration;
    const time = Number(await (await page.waitForFunction(done)).jsonValue());
    figures.push(
      row(`Contest page: ${name}, ${cases.toLocaleString("en")} cases`, ms(time), cases >= 1e6 ? "2 s" : ""),
    );
  }
  return figures;
}
