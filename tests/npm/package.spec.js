// The package as its users get it: packed, and installed in an empty folder. Needs `make npm` and the release command.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import sirv from "sirv";

const WON = "#board=8/8/8/8/p7/8/5N2/3p4";
const LINKS = [WON, "#board=N7/8/8/8/8/8/8/3p4", "#puzzle=chess2&board=8/8/8/8/8/8/8/R2K4"];

let folder;
let tarball;

const run = (program, ...parameters) => execFileSync(program, parameters, { cwd: folder, encoding: "utf8" });
const command = (parameters, input) =>
  spawnSync(resolve("target/release/horseplay"), parameters, { input, encoding: "utf8" });
const solvedByCommand = (links) =>
  command(["solve", "--json"], links.join("\n"))
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Calls a function with the installed package, in a Node of its own. */
function inNode(use, input) {
  const call = `console.log(JSON.stringify(await (${use})(horseplay, ${JSON.stringify(input)})));`;
  writeFileSync(join(folder, "use.mjs"), `import * as horseplay from "horseplay";\n${call}`);
  return JSON.parse(run(process.execPath, "use.mjs"));
}

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "horseplay-"));
  tarball = join(folder, run("npm", "pack", "--silent", resolve("pkg")).trim());
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("it grows no further than 65 KB", () => {
  // The goal is 50 KB, and is not met: see docs/performance.md.
  expect(statSync(tarball).size).toBeLessThan(65_000);
});

test("solve returns the command's objects for every known board", () => {
  const links = Object.entries({ runner: "runner", slow: "runner", chess2: "chess2" }).flatMap(([table, puzzle]) => {
    const rows = readFileSync(`tests/cases/${table}.tsv`, "utf8").trim().split("\n").slice(1);
    return rows.map((row) => `https://example.org/#puzzle=${puzzle}&board=${row.split("\t")[0]}`);
  });
  expect(inNode(({ solve }, links) => links.map(solve), links)).toEqual(solvedByCommand(links));
});

test("judge answers files as people save them", () => {
  const files = [
    ["runner", "\ufeffSample Input\r\n1,1,11\r\n1\u00a060 1\r\n".concat("2 33 60 54\n".repeat(5000))],
    ["chess2", "2 3 s 1 1 k 2 3 s 3 5 0 and more"],
  ];
  const outputs = inNode(({ judge }, files) => files.map((file) => judge(...file)), files);
  expect(outputs).toEqual([`1\nimpossible\n${"3\n".repeat(5000)}`, "1\n0\n"]);
});

test("bad input throws the command's message", () => {
  const calls = [
    ["solve", "#board=8/8"],
    ["judge", "runner", "1 1 11\n1 65 1"],
    ["judge", "chess", ""],
    ["solve", 7],
  ];
  const thrown = inNode(
    (horseplay, calls) =>
      calls.map(([name, ...values]) => {
        try {
          return horseplay[name](...values);
        } catch (error) {
          return error instanceof Error && `horseplay: ${error.message}\n`;
        }
      }),
    calls,
  );
  expect(thrown).toEqual([
    command(["solve", "#board=8/8"]).stderr,
    command(["runner"], "1 1 11\n1 65 1").stderr,
    "horseplay: the puzzle can be runner, chess2\n",
    "horseplay: link must be a string\n",
  ]);
});

test("errors leak no memory", () => {
  const [early, late] = inNode(async ({ solve, judge }, link) => {
    const { throws } = await import("node:assert");
    const { memory } = (await import("./node_modules/horseplay/horseplay.js")).initSync();
    return [100, 20_000].map((times) => {
      for (let time = 0; time < times; time++) {
        throws(() => solve(`${link}/8`), /8 or 16 rows/);
        throws(() => judge("runner", "1 1 11\n1 65 1"), /off the board/);
        solve(link);
      }
      return memory.buffer.byteLength;
    });
  }, WON);
  expect(late).toBe(early);
});

test("a plain page imports it", async ({ page }) => {
  const script = `import { judge, solve } from "./node_modules/horseplay/index.js";
    document.querySelector("output").textContent = JSON.stringify([${JSON.stringify(LINKS)}.map(solve), judge("runner", "1 1 11")]);`;
  writeFileSync(join(folder, "index.html"), `<!doctype html><output></output><script type="module">${script}</script>`);
  const server = createServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await expect(page.locator("output")).toHaveText(JSON.stringify([solvedByCommand(LINKS), "1\n"]));
  } finally {
    server.close();
  }
});

const documentedSettings = readFileSync("docs/library.md", "utf8").match(/\/\/ vite\.config\.js\n([^`]+)/)[1];

for (const [version, name, settings] of [
  [6, "vite6", documentedSettings],
  [7, "vite7", documentedSettings],
  [8, "vite", "export default {};"],
]) {
  test(`Vite ${version} serves and builds a page that imports it`, async ({ page }) => {
    const script = `import { solve } from "horseplay";
      document.querySelector("output").textContent = solve("${WON}").path;`;
    writeFileSync(join(folder, "main.js"), script);
    writeFileSync(
      join(folder, "index.html"),
      '<!doctype html><output></output><script type="module" src="main.js"></script>',
    );
    writeFileSync(join(folder, "vite.config.mjs"), settings);
    const vite = await import(name);
    const address = { host: "127.0.0.1", port: 0 };
    const options = () => ({
      root: folder,
      cacheDir: `node_modules/.${name}`,
      logLevel: "error",
      server: address,
      preview: address,
    });
    const check = async (server) => {
      try {
        await page.goto(server.resolvedUrls.local[0]);
        await expect(page.locator("output")).toHaveText("d1,c3,a2");
      } finally {
        await page.goto("about:blank");
        await server.close();
      }
    };
    await check(await (await vite.createServer(options())).listen());
    await vite.build(options());
    await check(await vite.preview(options()));
  });
}

test("its types fit its answers and refuse misuse", () => {
  const source = `import { judge, type Solved, solve } from "horseplay";
    export const real: Solved[] = ${JSON.stringify(solvedByCommand(LINKS))};
    const solved = solve("");
    export const squares: string[] =
      solved.puzzle === "chess2" ? solved.threatened : solved.moves === null ? solved.conflict : solved.path;
    export const output: string = judge("chess2", "");
    // @ts-expect-error: only Runner Pawns has moves
    solved.moves;
    // @ts-expect-error: no such puzzle
    judge("chess", "");`;
  writeFileSync(join(folder, "use.mts"), source);
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022", "use.mts"];
  const { status, stdout } = spawnSync(resolve("node_modules/.bin/tsc"), options, { cwd: folder, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
