// Whether the page keeps up: dropped frames, long tasks, and a long sitting.
import { ms, row } from "../figure.js";
import { action, percentile } from "./bench.js";
import { army, costlyBoards, hardBoards } from "./boards.js";

/** @typedef {import("./responses.js").Benchmark} Benchmark */
/** @typedef {import("./bench.js").Page} Page */

/** The share of 60 Hz frames that the page misses during an activity. @type {(page: Page, activity: () => Promise<unknown>) => Promise<string>} */
async function droppedFrames(page, activity) {
  const frames = await page.evaluateHandle(() => {
    const times = /** @type {number[]} */ ([]);
    requestAnimationFrame(function count(time) {
      times.push(time);
      requestAnimationFrame(count);
    });
    return times;
  });
  await activity();
  const times = await frames.jsonValue();
  const due = Math.round((times[times.length - 1] - times[0]) / (1000 / 60));
  return `${((100 * Math.max(0, due + 1 - times.length)) / due).toFixed(1)}% of ${due} frames`;
}

/** @type {Benchmark} */
export async function frames(bench) {
  const figures = [];
  const longChase = `board=${costlyBoards()[0]}`;
  for (const [work, link, speeds] of /** @type {const} */ ([
    ["Animation, 16×16", longChase, 0],
    ["Explain running, 16×16", `mode=explain&step=100&${longChase}`, 0],
    ["Explain running at 16×, 16×16", `mode=explain&step=100&${longChase}`, 3],
  ])) {
    const page = await bench.open(link, 4);
    for (let press = 0; press < speeds; press++) await page.click(action("speed"));
    await page.click(action("animate"));
    figures.push(
      row(`Frames dropped: ${work}, CPU ÷ 4`, await droppedFrames(page, () => page.waitForTimeout(10_000)), "under 1%"),
    );
  }
  const { board, squares } = army(64);
  const page = await bench.open(`puzzle=chess2&board=${board}`, 4);
  await page.hover(`[data-square=${squares[0]}]`);
  await page.mouse.down();
  const dragging = await droppedFrames(page, async () => {
    for (let turn = 0; turn < 480; turn++)
      await page.mouse.move(540 + 250 * Math.cos(turn / 20), 400 + 250 * Math.sin(turn / 20));
  });
  return [...figures, row("Frames dropped: dragging among 64 pieces, CPU ÷ 4", dragging, "under 1%")];
}

/** @type {Benchmark} */
export async function longTasks(bench) {
  const boards = [...costlyBoards().slice(0, 16), ...hardBoards(16, 1, "Q")];
  const page = await bench.open(`board=${boards[0]}`);
  const tasks = await page.evaluateHandle(() => {
    const durations = /** @type {number[]} */ ([]);
    new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  for (const board of boards) {
    await page.evaluate((board) => location.assign(`#board=${board}`), board);
    await page.click("[data-action=what-if]");
    await page.getByLabel("Map", { exact: true }).selectOption("If a pawn were added here");
    await page.waitForSelector("[role=gridcell][aria-label*='empty, ']");
    await page.click("[data-square=h13]");
    for (const name of ["Explain", "Finish layer", "Play", "Hint", "New puzzle"]) await press(name);
    await page.waitForFunction(() => !document.querySelector(".hints > *"));
  }
  const durations = await tasks.jsonValue();
  const figure = durations.length ? `${durations.length}, the longest ${ms(Math.max(...durations))}` : "none";
  return [row("Tasks over 50 ms: every hunter through maps, Explain, hints and New", figure, "none")];
}

/** @type {Benchmark} */
export async function longSitting(bench) {
  const { page, devtools } = await bench.blank();
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parameters) => {
      const made = await instantiate(...parameters);
      return Object.assign(window, { wasm: made.instance.exports }) && made;
    };
  });
  await page.goto(`${bench.origin}/#puzzle=chess2&board=${army(64).board}`);
  await page.waitForSelector("main");
  const thousands = /** @type {{ time: string, memory: string }[]} */ ([]);
  for (let thousand = 0; thousand < 10; thousand++) {
    const { times, wasmBytes } = await page.evaluate(async () => {
      const cells = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-square]:not([data-piece])")]);
      const times = [];
      for (let edit = 0; edit < 1000; edit++) {
        const start = performance.now();
        cells[((edit >> 1) * 7) % cells.length].click();
        await Promise.resolve().then(() => document.body.offsetHeight);
        times.push(performance.now() - start);
        if (edit % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
      return { times, wasmBytes: Reflect.get(window, "wasm").memory.buffer.byteLength };
    });
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    thousands.push({ time: ms(percentile(times, 0.5)), memory: `${((usedSize + wasmBytes) / 1e6).toFixed(1)} MB` });
  }
  const shown = [1, 4, 9].map((index) => thousands[index]);
  return [
    row(
      "10,000 edits: median in the 2nd, 5th and 10th thousand",
      shown.map(({ time }) => time).join(", "),
      "no slowdown",
    ),
    row(
      "10,000 edits: script and wasm memory after each of those",
      shown.map(({ memory }) => memory).join(", "),
      "levels off",
    ),
  ];
}
