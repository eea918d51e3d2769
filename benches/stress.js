// The figures of `horseplay stress`, `cases` and `check`. Needs `cargo build --release`.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bestOf } from "./contest/measure.js";
import { ms, row, seed } from "./figure.js";

/** @typedef {import("./figure.js").Figure} Figure */

const path = (/** @type {string} */ name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const horseplay = path("target/release/horseplay");
const program = (/** @type {string} */ puzzle) => path(`tests/programs/${puzzle}.js`);
const AT_FAULT = 3;
const CASES = 10_000;

/** @type {(status: number, command: string[], input?: string) => string} */
function outputOf(status, [name, ...parameters], input) {
  const run = spawnSync(name, parameters, { input, encoding: "utf8", maxBuffer: 1 << 26 });
  if (run.status !== status) throw new Error(`${parameters.join(" ")} ended with status ${run.status}`);
  return run.stdout;
}

/** @type {(...run: Parameters<typeof outputOf>) => string} */
const timed = (...run) => ms(bestOf(3, () => outputOf(...run))[0]);

/** @returns {Figure[]} */
export function stressFigures() {
  const stress = [
    ["runner", "no-last-chance", "catch, shrink and name a misreading"],
    ["chess2", "never-blocked", "catch, shrink and name a misreading"],
    ["runner", "never-clears", "catch and shrink a fault of two cases"],
    ["chess2", "never-clears", "catch and shrink a fault of two cases"],
    ["runner", "none", "pass 1,000 cases"],
    ["chess2", "none", "pass 1,000 cases"],
  ].map(([puzzle, fault, work]) => {
    const command = [horseplay, "stress", puzzle, "--seed", seed, "--", process.execPath, program(puzzle), fault];
    const [status, goal] = fault === "none" ? [0, ""] : [AT_FAULT, "Under 3 s"];
    return row(`Stress, a Node program for ${puzzle}: ${work}`, timed(status, command), goal);
  });
  return [...stress, ...files()];
}

/** @returns {Figure[]} */
function files() {
  const cases = (/** @type {string} */ puzzle) => [horseplay, "cases", puzzle, "--seed", seed, "--count", `${CASES}`];
  const [many, text] = [CASES.toLocaleString("en"), outputOf(0, cases("runner"))];
  const folder = mkdtempSync(join(tmpdir(), "horseplay-"));
  try {
    const input = join(folder, "input");
    writeFileSync(input, text);
    const wrong = outputOf(0, [process.execPath, program("runner"), "wraps"], text);
    return [
      ...["runner", "chess2"].map((puzzle) => row(`Cases: write ${many} for ${puzzle}`, timed(0, cases(puzzle)))),
      row(`Check: ${many} cases, with a diagnosis`, timed(AT_FAULT, [horseplay, "check", "runner", input, "-"], wrong)),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
