// Seeded boards for the page's benchmarks.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { JUMPS, seeded } from "../contest/workloads.js";
import { seed } from "../figure.js";

const below = seeded(`page ${seed}`);

/** @type {(parameters: string[]) => string[]} */
const command = (parameters) =>
  execFileSync("target/release/horseplay", parameters, { encoding: "utf8" }).trim().split("\n");

/** Squares count from 0 in reading order. @type {(pieces: Map<number, string>) => string} */
const boardText = (pieces) =>
  Array.from({ length: 16 }, (_, row) => Array.from({ length: 16 }, (_, file) => pieces.get(row * 16 + file) ?? "."))
    .map((row) => row.join("").replace(/\.+/g, (run) => String(run.length)))
    .join("/");

/** @type {(square: number) => string} */
const name = (square) => `${"abcdefghijklmnop"[square % 16]}${16 - (square >> 4)}`;

/** The squares of so many jumps on the small board. @param {number} moves */
export function knightWalk(moves) {
  const walk = [[8 + below(8), below(8)]];
  while (walk.length <= moves) {
    const [[row, file], [down, right]] = [walk[walk.length - 1], JUMPS[below(8)]];
    if ((row + down) >> 3 === 1 && (file + right) >> 3 === 0) walk.push([row + down, file + right]);
  }
  return walk.map(([row, file]) => name(row * 16 + file));
}

/** Hard 8×8 boards, with the pawns' squares to click. @param {number} count */
export const smallChases = (count) =>
  hardBoards(8, count).map((board) => {
    const letters = [...board.replaceAll("/", "").replace(/\d/g, (run) => ".".repeat(Number(run)))];
    const pawns = [...letters.keys()].filter((index) => letters[index] === "p");
    return { board, squares: pawns.map((index) => name((8 + (index >> 3)) * 16 + (index % 8))) };
  });

/** A knight and 12 pawns along a walk of 15 moves, so that it can be won, with the pawns' squares to click. */
export function knightChase() {
  for (;;) {
    let [row, file] = [below(6), below(16)];
    const pieces = new Map([[row * 16 + file, "N"]]);
    for (let move = 0; move < 15 && pieces.size < 13; move++) {
      const [down, right] = JUMPS[below(8)];
      [row, file] = [row + down, file + right];
      if (row < move || row > 15 || file < 0 || file > 15) break;
      if (below(5) > 0 && !pieces.has((row - move) * 16 + file)) pieces.set((row - move) * 16 + file, "p");
    }
    if (pieces.size === 13) return { board: boardText(pieces), squares: [...pieces.keys()].slice(1).map(name) };
  }
}

/** So many Chess 2 pieces, with the queens' squares to click. @param {number} count */
export function army(count) {
  const pieces = new Map();
  while (pieces.size < count) pieces.set(below(256), "KQRBNSA"[below(7)]);
  const queens = [...pieces].filter(([, piece]) => piece === "Q");
  return { board: boardText(pieces), squares: queens.map(([square]) => name(square)) };
}

/** The costliest boards known, and their mirror images, which no search was tuned to. */
export function costlyBoards() {
  const boards = readFileSync("tests/cases/slow.tsv", "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t")[0]);
  /** @param {string} row */
  const reversed = (row) =>
    row
      .match(/\d+|\D/g)
      ?.toReversed()
      .join("");
  return [...boards, ...boards.map((board) => board.split("/").map(reversed).join("/"))];
}

/** @type {(size: number, count: number, hunter?: string) => string[]} */
export const hardBoards = (size, count, hunter = "N") =>
  command([
    "generate",
    "runner",
    "--size",
    `${size}`,
    "--level",
    "hard",
    "--hunter",
    hunter,
    "--seed",
    seed,
    "--count",
    `${count}`,
  ]).map((link) => link.split("board=")[1]);
