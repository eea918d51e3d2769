// Writes hand-ins as docs/results.md describes them, apart from the app's own writer.
import { crc32 } from "node:zlib";

/**
 * @typedef {object} Work
 * @property {string} board
 * @property {string} [squares] The moves or marks, with spaces between.
 * @property {boolean} [chess2]
 * @property {boolean} [submitted]
 * @property {number} [hints]
 * @property {number} [retries]
 */

/** @type {(work: Work) => number[]} */
function bytesOf({ board, squares = "", chess2 = false, submitted = false, hints = 0, retries = 0 }) {
  const rows = board.replace(/\d+/g, (run) => ".".repeat(Number(run))).split("/");
  const pieces = rows.flatMap((row, fromTop) =>
    [...row].flatMap((letter, file) =>
      letter === "." ? [] : [16 * (rows.length - 1 - fromTop) + file, letter.charCodeAt(0)],
    ),
  );
  const moves = (squares.match(/\S+/g) ?? []).map((name) => 16 * (Number(name.slice(1)) - 1) + name.charCodeAt(0) - 97);
  const flags = Number(chess2) + 2 * Number(rows.length === 16) + 4 * Number(submitted);
  return [flags, hints, retries, 0, pieces.length / 2, ...pieces, 0, moves.length, ...moves];
}

/** The fragment, without its `#`. @type {(name: string, work: Work[], title?: string) => string} */
export function handIn(name, work, title = "Week 3") {
  const bytes = Buffer.from([...Buffer.from(`${name}\0${title}\0`), ...work.flatMap(bytesOf), 0, 0, 0, 0]);
  bytes.writeUInt32BE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  const letters = bytes
    .toString("base64")
    .replace(/=+$/, "")
    .replace(/[Z+/]/g, (sign) => `Z${"Z+/".indexOf(sign)}`);
  return `handin=1${String(letters.length).padStart(5, "0")}${letters}`;
}

/** @type {(name: string, work: Work[], title?: string) => string} */
export const handInLink = (...parts) => `https://example.org/horseplay/#${handIn(...parts)}`;
