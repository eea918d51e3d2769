// A contestant's Runner Pawns. The argument names its fault, and without one it is right.
import { readFileSync, writeSync } from "node:fs";

const fault = process.argv[2];
const print = (/** @type {unknown} */ line) => writeSync(1, `${line}\n`);
const forgets = (/** @type {string} */ part) => fault === `forgets-${part}` || fault === "forgets-both";
const DOWN = [-2, -2, -1, -1, 1, 1, 2, 2];
const RIGHT = [-1, 1, -2, 2, -2, 2, -1, 1];
const visited = new Set();

/** @type {(pawns: number[], start: number) => number | "impossible"} */
function solve(pawns, start) {
  if (fault !== "never-clears") visited.clear();
  if (fault === "seven-slots") pawns = pawns.slice(0, 7);
  if (fault === "assumes-sorted" && pawns[0] > pawns[1]) return "impossible";
  if (fault === "crashes" && pawns.length > 2) throw new RangeError("three pawns");
  while (fault === "hangs" && pawns.some((pawn) => pawn >= 56));
  while (fault === "endless" && pawns.length > 1) print("again ".repeat(100));
  if (fault === "debugs" && pawns.length > 1) print(`pawns: ${pawns}`);
  const lastRow = fault === "no-last-chance" ? 48 : 56;
  const queue = [{ knight: start, left: pawns, round: 0 }];
  for (const { knight, left, round } of queue) {
    for (const [move, down] of DOWN.entries()) {
      const [to, column] = [knight + 8 * down + RIGHT[move], (knight & 7) + RIGHT[move]];
      if (to < (fault === "steps-off-the-top" ? -8 : 0) || to > 63) continue;
      if (fault !== "wraps" && (column < 0 || column > 7)) continue;
      if (fault === "marks-on-landing" && visited.has(`${to} ${left}`)) continue;
      visited.add(`${to} ${left}`);
      const rest = left.filter((pawn) => pawn + 8 * round !== to);
      if (rest.length === 0) return fault === "counts-rounds" ? round : round + 1;
      if (rest.some((pawn) => pawn + 8 * round >= lastRow)) continue;
      if (fault !== "ignores-trampling" && rest.includes(to - 8 * (round + 1))) continue;
      const key = [to, forgets("round") || round, forgets("pawns") || rest].join();
      if (!visited.has(key)) queue.push({ knight: to, left: rest, round: round + 1 });
      visited.add(key);
    }
  }
  return "impossible";
}

const numbers = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
for (let count = numbers.shift(); count; count = numbers.shift()) {
  const squares = numbers.splice(0, count + 1).map((square) => square - 1);
  const answer = solve(squares.slice(0, count), squares[count]);
  if (fault !== "silent-when-lost" || answer !== "impossible") print(answer);
}
