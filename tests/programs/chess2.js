// A contestant's Chess 2. The argument names its fault, and without one it is right.
import { readFileSync } from "node:fs";

/** @typedef {{ letter: string, rank: number, file: number }} Piece */

const fault = process.argv[2];
const taken = new Set();

/** @type {(from: Piece, to: Piece) => boolean} */
function attacks(from, to) {
  if (from === to) return from.letter === "E" && fault === "kraken-takes-itself";
  const [up, across] = [to.rank - from.rank, to.file - from.file];
  const [short, long] = [Math.abs(up), Math.abs(across)].sort((a, b) => a - b);
  /** @param {number} steps */
  const isClear = (steps) =>
    Array.from({ length: steps - 1 }, (_, passed) => passed + 1).every(
      (step) => !taken.has(`${from.rank + (up / steps) * step} ${from.file + (across / steps) * step}`),
    );
  const rook = short === 0 && isClear(long);
  const bishop = short === long && isClear(long);
  const knight = short === 1 && long === 2;
  const rider = long === 2 * short && (fault === "never-blocked" || isClear(short));
  const king = long === 1 && (fault !== "king-never-down-left" || up + across > -2);
  const archbishop = bishop || (fault === "archbishop-rides" ? rider : knight);
  const byLetter = { K: king, Q: rook || bishop, R: rook, B: bishop, N: knight, S: rider, A: archbishop, E: true };
  return byLetter[/** @type {keyof typeof byLetter} */ (from.letter)];
}

const words = readFileSync(0, "utf8").trim().split(/\s+/);
const cases = Number(words.shift());
if (cases > 20) throw new RangeError("the statement promises 20 cases");
for (let number = 1; number <= cases; number++) {
  const pieces = Array.from({ length: Number(words.shift()) }, () => {
    const [letter, rank, file] = words.splice(0, 3);
    return { letter, rank: Number(rank), file: Number(file) };
  });
  if (pieces.length < 3 || pieces.length > 64) throw new RangeError("the statement promises 3 to 64 pieces");
  if (fault !== "never-clears") taken.clear();
  for (const { rank, file } of pieces) taken.add(`${rank} ${file}`);
  const counts = pieces.map((to) => pieces.filter((from) => attacks(from, to)).length);
  const answer = fault === "counts-attacks" ? counts.reduce((a, b) => a + b) : counts.filter(Boolean).length;
  console.log(`Case #${number}: ${answer}`);
}
