// Builds the site into dist/. Trunk does the same for `make dev`, but compiling Trunk takes longer than all the rest.
import { execFile, execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { promisify } from "node:util";
import { featureFlags } from "../wasm-features.js";
import { write } from "./staging.js";

const TARGET = "wasm32-unknown-unknown";
/** Like functions side by side are what compresses best. */
const PAGE = { bin: "app", glue: "web", passes: ["-Oz", "-ocimfs=0", "--reorder-functions-by-name"] };

/** The page's programs are built for size, and the worker for speed. */
const PROGRAMS = [
  { name: "editor", feature: "app", profile: "editor", ...PAGE },
  { name: "player", feature: "player", profile: "player", ...PAGE },
  { name: "app", feature: "every-screen", profile: "page", ...PAGE },
  { name: "worker", feature: "worker", profile: "release", bin: "worker", glue: "no-modules", passes: ["-O2"] },
];

const run = promisify(execFile);
const { target_directory } = JSON.parse(
  execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" }),
);

/** @param {(typeof PROGRAMS)[number]} program */
async function build({ name, feature, profile, bin, glue, passes }) {
  const choices = [`--bin=${bin}`, `--features=${feature}`, `--profile=${profile}`, `--target=${TARGET}`];
  const compiling = run("cargo", ["build", "--locked", "--no-default-features", ...choices]);
  compiling.child.stderr?.pipe(process.stderr);
  await compiling;
  const [compiled, bound] = [`${target_directory}/${TARGET}/${profile}/${bin}.wasm`, `dist/${name}_bg.wasm`];
  await run("wasm-bindgen", [compiled, `--target=${glue}`, "--out-dir=dist", `--out-name=${name}`, "--no-typescript"]);
  await run("wasm-opt", [bound, "-o", bound, ...featureFlags, ...passes, "--strip-debug", "--strip-producers"]);
}

rmSync("dist", { recursive: true, force: true });
await Promise.all(PROGRAMS.map(build));
write("manifest.json", readFileSync("static/manifest.json"));
write("index.html", readFileSync("index.html", "utf8").replace(/<link\s+data-trunk[^>]*>/g, ""));
await import("./finish.js");
