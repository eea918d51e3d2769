// Seeded contest files for timing.
import { createCipheriv, createHash } from "node:crypto";

/** @typedef {(limit: number) => number} Dice A whole number below the limit. */
/** @typedef {{ name: string, puzzle: "runner" | "chess2", cases: number, text: string }} Workload */

export const JUMPS = [-2, -1, 1, 2].flatMap((rows) => [-1, 1].map((side) => [rows, side * (3 - Math.abs(rows))]));

/**
 * Node has no seeded generator, but a cipher's key stream is one.
 * @param {string} seed
 * @returns {Dice}
 */
export function seeded(seed) {
  const stream = createCipheriv("aes-256-ctr", createHash("sha256").update(seed).digest(), Buffer.alloc(16));
  let [bytes, used] = [Buffer.alloc(0), 0];
  return (limit) => {
    if (used === bytes.length) [bytes, used] = [stream.update(Buffer.alloc(1 << 16)), 0];
    used += 4;
    return bytes.readUInt32LE(used - 4) % limit;
  };
}

/** @type {(below: Dice, count: number, limit: number) => number[]} */
function distinct(below, count, limit) {
  const numbers = new Set();
  while (numbers.size < count) numbers.add(below(limit));
  return [...numbers];
}

/** @param {number[]} squares The pawns' and then the knight's, from 0. */
const runnerCase = (squares) => `${squares.length - 1} ${squares.map((square) => square + 1).join(" ")}\n`;

/**
 * Pieces anywhere: nearly every case is impossible, and for a plain reason.
 * @param {Dice} below
 */
const runnerRandom = (below) => runnerCase(distinct(below, 2 + below(8), 64));

/**
 * Pawns laid along a knight's walk; in half the cases one is then moved, keeping its colour.
 * @param {Dice} below
 * @returns {string}
 */
function runnerHard(below) {
  const knight = below(64);
  const laid = new Set();
  let [row, column] = [knight >> 3, knight & 7];
  for (let move = 0; move < 8; move++) {
    const targets = JUMPS.map(([rows, columns]) => [row + rows, column + columns]);
    const onBoard = targets.filter((target) => target.every((line) => line >= 0 && line < 8));
    [row, column] = onBoard[below(onBoard.length)];
    if (row >= move && below(100) < 85) laid.add((row - move) * 8 + column);
  }
  if (laid.size < 4) return runnerHard(below);

  const inOrder = [...laid];
  const pawns = distinct(below, laid.size, laid.size).map((index) => inOrder[index]);
  if (below(2)) {
    const colour = (/** @type {number} */ square) => ((square >> 3) + square) % 2;
    const free = [...Array(48).keys()].filter((square) => colour(square) === colour(pawns[0]) && !laid.has(square));
    pawns[0] = free[below(free.length)];
  }
  return runnerCase([...pawns, knight]);
}

/** @type {(letters: string) => (below: Dice) => string} */
const chess2Case = (letters) => (below) => {
  const squares = distinct(below, 3 + below(62), 256);
  const pieces = squares.map(
    (square) => `${letters[below(letters.length)]} ${(square >> 4) + 1} ${(square & 15) + 1}\n`,
  );
  return `${squares.length}\n${pieces.join("")}`;
};

/** @type {[string, Workload["puzzle"], number, (below: Dice) => string][]} */
const KINDS = [
  ["runner-random", "runner", 1_000_000, runnerRandom],
  ["runner-hard", "runner", 200_000, runnerHard],
  ["chess2-random", "chess2", 120_000, chess2Case("KQRBNSAE")],
  ["chess2-no-kraken", "chess2", 120_000, chess2Case("KQRBNSA")],
];

/**
 * The four workloads, each long enough that starting a process hardly counts.
 * @param {string} seed
 * @returns {Workload[]}
 */
export function workloads(seed) {
  return KINDS.map(([name, puzzle, cases, makeCase]) => {
    const below = seeded(seed);
    const lines = Array.from({ length: cases }, () => makeCase(below));
    return { name, puzzle, cases, text: (puzzle === "runner" ? [...lines, "0\n"] : [`${cases}\n`, ...lines]).join("") };
  });
}
