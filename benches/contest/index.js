// The figures of the command and the npm package. Needs `cargo build --release` and `make npm`.
// SEED in the environment picks other inputs.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ms, row, seed } from "../figure.js";
import { bestOf, run, streamed } from "./measure.js";
import { workloads } from "./workloads.js";

/** @typedef {import("../figure.js").Figure} Figure */
/** @typedef {import("./workloads.js").Workload} Workload */
/** @typedef {typeof import("../../npm/package/index.js")} Package */

const root = new URL("../../", import.meta.url);
const path = (/** @type {string} */ name) => fileURLToPath(new URL(name, root));
const horseplay = path("target/release/horseplay");
const ROUNDS = 7;

/** @type {(parameters: string[], input?: string) => string} */
const command = (parameters, input) => execFileSync(horseplay, parameters, { input, encoding: "utf8" });

/** @returns {Promise<Figure[]>} */
export async function contestFigures() {
  /** @type {Package} */
  const npm = await import(new URL("pkg/node.js", root).href);
  // These come first: with the workloads in memory, Node is slower to start a process.
  const small = [...smallInputs(npm), ...links(npm), ...generating(), packageSize()];
  const files = workloads(seed);
  return [...contestFiles(files, npm), ...(await scaling(files[0])), ...small];
}

/** @type {(files: Workload[], npm: Package) => Figure[]} */
function contestFiles(files, npm) {
  const folder = mkdtempSync(join(tmpdir(), "horseplay-"));
  const [baseline, input, theirs, ours] = ["baseline", "input", "theirs", "ours"].map((name) => join(folder, name));
  try {
    execFileSync(process.env.CC ?? "cc", ["-O3", path("benches/contest/baseline.c"), "-o", baseline]);
    return files.flatMap(({ name, puzzle, cases, text }) => {
      writeFileSync(input, text);
      const [base, native, wasm] = bestOf(
        ROUNDS,
        () => run([baseline, puzzle], input, theirs),
        () => run([horseplay, puzzle], input, ours),
        () => npm.judge(puzzle, text),
      );
      const expected = readFileSync(theirs, "utf8");
      if (readFileSync(ours, "utf8") !== expected || npm.judge(puzzle, text) !== expected) {
        throw new Error(`${name}: the answers differ from the baseline's`);
      }
      const work = `${name}, ${cases.toLocaleString("en")} cases`;
      const goal = name === "chess2-random" ? "1.5×" : "4×";
      return [
        row(`Command: ${work}`, `${ms(native)}, ${(base / native).toFixed(1)}× the baseline's speed`, goal),
        row(`npm: ${work}`, `${ms(wasm)}, ${(wasm / native).toFixed(1)}× the command's time`, "2× at most"),
      ];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @type {(workload: Workload) => Promise<Figure[]>} */
async function scaling({ puzzle, cases, text }) {
  const withoutClosingZero = Buffer.from(text.slice(0, -"0\n".length));
  const figures = [];
  for (const copies of [1, 10]) {
    const { time, peak } = await streamed([horseplay, puzzle], withoutClosingZero, copies);
    const work = `Command: ${(cases * copies).toLocaleString("en")} cases through a pipe`;
    figures.push(row(work, peak ? `${ms(time)}, ${peak.toFixed(1)} MB at the peak` : ms(time), "Under 16 MB"));
  }
  return figures;
}

/** @type {(npm: Package) => Figure[]} */
function smallInputs(npm) {
  const sample = "1 1 11\n1 60 1\n2 33 60 54\n0\n";
  const [native, wasm] = bestOf(
    50,
    () => command(["runner"], sample),
    () => npm.judge("runner", sample),
  );
  return [row("Command: three cases, with the start of the process", ms(native)), row("npm: three cases", ms(wasm))];
}

/** @type {(npm: Package) => Figure[]} */
function links(npm) {
  const hard = command(["generate", "runner", "--level", "hard", "--seed", seed, "--count", "1000"]);
  const rows = readFileSync(path("tests/cases/slow.tsv"), "utf8").trim().split("\n").slice(1);
  const slow = rows.map((line) => `#board=${line.split("\t")[0]}`);
  /** @type {[string, (links: string[]) => unknown][]} */
  const solvers = [
    ["Command", (all) => command(["solve", "--json"], all.join("\n"))],
    ["npm", (all) => all.map(npm.solve)],
  ];
  return solvers.flatMap(([name, solve]) => [
    row(`${name}: solve 1,000 hard 8×8 links`, ms(bestOf(ROUNDS, () => solve(hard.trim().split("\n")))[0])),
    row(
      `${name}: solve the costliest board`,
      ms(Math.max(...bestOf(ROUNDS, ...slow.map((link) => () => solve([link]))))),
    ),
  ]);
}

/** @returns {Figure[]} */
function generating() {
  const each = [..."KQRBNSAE"].map((hunter) => {
    const order = ["generate", "runner", "--size", "16", "--level", "hard", "--hunter", hunter, "--seed", seed];
    return { hunter, time: bestOf(2, () => command([...order, "--count", "1000"]))[0] / 1000 };
  });
  const slowest = each.reduce((a, b) => (b.time > a.time ? b : a));
  const perPuzzle = `${ms(slowest.time)}, for ${slowest.hunter}`;
  const batches = ["runner", "chess2"].flatMap((puzzle) =>
    ["8", "16"].map((size) => {
      const order = ["generate", puzzle, "--size", size, "--level", "hard", "--seed", seed, "--count", "100"];
      return row(
        `Command: generate 100 hard ${puzzle} puzzles, ${size}×${size}`,
        ms(bestOf(3, () => command(order))[0]),
      );
    }),
  );
  return [...batches, row("Command: one hard 16×16 puzzle, for the slowest hunter", perPuzzle, "10 ms")];
}

/** @returns {Figure} */
function packageSize() {
  const packed = execFileSync("npm", ["pack", "--dry-run", "--json"], { cwd: path("pkg"), encoding: "utf8" });
  return row("npm: the whole package, gzipped", `${(JSON.parse(packed)[0].size / 1000).toFixed(1)} KB`, "Under 50 KB");
}
