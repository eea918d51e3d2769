// Builds the npm package into pkg/: wasm-pack's output, the entry points in npm/package/, and a manifest.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { featureFlags } from "../scripts/wasm-features.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const wasm = "pkg/horseplay_bg.wasm";

/** @type {(command: string, ...parts: string[][]) => unknown} */
const run = (command, ...parts) => execFileSync(command, parts.flat(), { stdio: "inherit" });

rmSync("pkg", { recursive: true, force: true });
run(
  "wasm-pack",
  ["build", "--mode", "no-install", "--target", "web", "--release", "--no-pack", "--no-opt", "--no-typescript"],
  ["--", "--locked", "--no-default-features", "--features", "js"],
);
run("wasm-opt", ["-O3", "--reorder-functions-by-name", "--strip-producers", wasm, "-o", wasm], featureFlags);
buildSync({ entryPoints: ["pkg/horseplay.js"], outdir: "pkg", allowOverwrite: true, minify: true });
// npm would obey wasm-pack's .gitignore, which ignores everything.
rmSync("pkg/.gitignore");
cpSync("npm/package", "pkg", { recursive: true, filter: (path) => !path.endsWith("horseplay.d.ts") });
cpSync("LICENSE", "pkg/LICENSE");

const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"], { encoding: "utf8" });
const [{ name, version, description, license, keywords }] = JSON.parse(metadata).packages;
const manifest = {
  ...{ name, version, description, license, keywords },
  type: "module",
  types: "./index.d.ts",
  exports: { types: "./index.d.ts", node: "./node.js", default: "./index.js" },
  engines: { node: ">=18" },
};
writeFileSync("pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);
