// How soon Explain's searches step, and are counted.
import { ms, row } from "../figure.js";
import { action, spread, timeSteps, timeUntil } from "./bench.js";
import { costlyBoards, hardBoards } from "./boards.js";

/** @typedef {import("./responses.js").Benchmark} Benchmark */

/** Of 250 random boards with up to 120 pawns, those whose five searches took longest. None of them finishes. */
const ENDLESS = [
  `8p1p5/p3p2p8/1p2p11/1p3p1pp5p1/${"16/".repeat(6)}12S3${"/16".repeat(5)}`,
  `ppp1pppp1p1ppppp/1pp2ppp1ppppp1p/16/16/4Q11${"/16".repeat(11)}`,
  `${"pppppppppppppppp/".repeat(7)}6E9${"/16".repeat(8)}`,
];

/** Ten steps back and ten on, since a search may end at any step. */
const TO_AND_FRO = Array.from({ length: 60 }, (_, click) => action(click % 20 < 10 ? "previous" : "next"));

/** @type {Benchmark} */
export async function searchSteps(bench) {
  const [small, large] = [hardBoards(8, 1)[0], hardBoards(16, 1)[0]];
  const figures = [];
  for (const [work, link] of [
    ["breadth-first, 8×8", `step=20&board=${small}`],
    ["A*, 16×16", `algorithm=astar&estimate=pawns&step=20&board=${large}`],
    ["all five at once, 8×8", `algorithm=all&step=20&board=${small}`],
    ["the solver's layers, 16×16", `algorithm=layers&step=10&board=${costlyBoards()[0]}`],
    ["near step 100,000, 16×16", `step=99000&board=${ENDLESS[1]}`],
  ]) {
    const page = await bench.open(`mode=explain&${link}`, 4);
    await page.waitForSelector(".comparison i[style]");
    const { script, frame } = await timeSteps(page, TO_AND_FRO);
    figures.push(
      row(`A step of a search, ${work}, CPU ÷ 4`, spread(script)),
      row("The same, until it is painted", spread(frame), "one frame, 16 ms"),
    );
  }
  return figures;
}

/** @type {Benchmark} */
export async function searchCounts(bench) {
  /** From choosing Explain in a fresh page, so the worker's start and the first tree are included. */
  const timeCounts = async (/** @type {string[]} */ boards) => {
    const times = [];
    for (const board of boards) {
      const page = await bench.open(`board=${board}`);
      times.push(await timeUntil(page, { on: ".lead .segmented button:last-child", until: ".comparison i[style]" }));
    }
    return times;
  };
  const slowest = Math.max(...(await timeCounts([...ENDLESS, ...costlyBoards().slice(0, 5)])));
  return [
    row("All five searches counted, hard 8×8, first use", spread(await timeCounts(hardBoards(8, 20))), "100 ms"),
    row("The same, the slowest of 8 costly 16×16 boards", ms(slowest), "1 s"),
  ];
}
