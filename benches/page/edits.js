// An edit until it is painted, beside chessground, which is lichess's board.
import { buildSync } from "esbuild";
import { ms, row } from "../figure.js";
import { percentile, spread, timeSteps } from "./bench.js";
import { army, costlyBoards, knightChase, knightWalk, smallChases } from "./boards.js";

/** @typedef {import("./responses.js").Benchmark} Benchmark */
/** @typedef {import("./bench.js").Bench} Bench */
/** @typedef {{ board: string, squares: string[] }} Work */

const [ROUNDS, CLICKS, SLOWDOWN] = [5, 60, 4];

/** Each piece comes off and goes back on. @param {Work} work */
const clicked = ({ squares }) => Array.from({ length: CLICKS }, (_, click) => squares[(click >> 1) % squares.length]);

/** @type {(bench: Bench, puzzle: string, work: Work) => ReturnType<typeof timeSteps>} */
const timeOurs = async (bench, puzzle, work) =>
  timeSteps(
    await bench.open(`puzzle=${puzzle}&board=${work.board}`, SLOWDOWN),
    clicked(work).map((square) => `[data-square=${square}]`),
  );

/** It draws the piece and six arrows, on a board as large as ours. @type {(bench: Bench, work: Work) => ReturnType<typeof timeSteps>} */
async function timeChessground(bench, work) {
  const { page, devtools } = await bench.blank();
  const data = { fen: work.board, edits: clicked(work).map((square) => ({ square, path: knightWalk(6) })) };
  const body = `<!doctype html><div id="board" style="width:648px;height:648px" data-work='${JSON.stringify(data)}'></div>`;
  await page.route("**/chessground", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${bench.origin}/chessground`);
  for (const sheet of ["base", "brown", "cburnett"]) {
    await page.addStyleTag({ path: `node_modules/@lichess-org/chessground/assets/chessground.${sheet}.css` });
  }
  const built = buildSync({ entryPoints: ["benches/page/chessground-page.js"], bundle: true, write: false });
  await page.addScriptTag({ content: built.outputFiles[0].text });
  await page.waitForTimeout(500);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return timeSteps(page, Array(CLICKS).fill("#board"));
}

/** @type {Benchmark} */
export async function edits(bench) {
  const small = smallChases(ROUNDS);
  /** @type {[string, string, (round: number) => ReturnType<typeof timeSteps>][]} */
  const contenders = [
    ["chessground, 8×8, no solving", "", (round) => timeChessground(bench, small[round])],
    ["8×8, a hard board", "1×", (round) => timeOurs(bench, "runner", small[round])],
    ["16×16, a knight and 12 pawns", "1.5×, 16 ms", () => timeOurs(bench, "runner", knightChase())],
    ["16×16, Chess 2 with 64 pieces", "1.5×, 16 ms", () => timeOurs(bench, "chess2", army(64))],
    ["16×16, Chess 2 with 256 pieces", "", () => timeOurs(bench, "chess2", army(256))],
  ];
  const times = contenders.map(() => /** @type {number[]} */ ([]));
  // They take turns, so that a change in the machine's speed falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, , time]] of contenders.entries()) times[index].push(...(await time(round)).frame);
  }
  return contenders.map(([work, goal], index) => {
    const ratio = percentile(times[index], 0.5) / percentile(times[0], 0.5);
    const beside = index > 0 ? `, ${ratio.toFixed(2)}× chessground` : "";
    return row(`An edit until painted, CPU ÷ 4: ${work}`, spread(times[index]) + beside, goal);
  });
}

/** @type {Benchmark} */
export async function costlyEdits(bench) {
  const boards = costlyBoards();
  const steps = boards.map((board) => `=${board}`);
  const { frame } = await timeSteps(await bench.open(`board=${boards.at(-1)}`), steps);
  return [row("The costliest boards until painted, the slowest of 32", ms(Math.max(...frame)), "16 ms")];
}
