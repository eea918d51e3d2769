// Runs after Trunk: names every file by its contents, completes the page, and writes the service worker.
import { readFileSync } from "node:fs";
import { buildSync, transformSync } from "esbuild";
import { writeIcons } from "./icons.js";
import { optimised, withNumberedImports } from "./shrink.js";
import { files, publish, read, sha256, take, write } from "./staging.js";
import { translations } from "./words.js";

const BROWSERS = ["chrome111", "firefox114", "safari16.4"];

/** @type {(code: string | Buffer, target?: string[]) => string} */
const script = (code, target = BROWSERS) =>
  transformSync(code, { minify: true, target, supported: { "dynamic-import": true, destructuring: true } }).code;

/** @param {string} name */
const styles = (name) =>
  buildSync({ entryPoints: [`static/styles/${name}.css`], bundle: true, minify: true, write: false, target: BROWSERS })
    .outputFiles[0].text;

const [glue, wasm] = [take(/^app.*\.js$/), take(/^app.*\.wasm$/)];
const [appScript, appWasm] =
  process.env.TRUNK_PROFILE === "debug" ? [glue, wasm] : withNumberedImports([glue, optimised(wasm)]);
const [workerScript, workerWasm] = [take(/^worker\.js$/), take(/^worker_bg\.wasm$/)];

/** @param {string} wasmAddress */
const worker = (wasmAddress) =>
  script(`${workerScript}\nwasm_bindgen({ module_or_path: "${wasmAddress}" }).catch(reportError);`);

const languages = translations().map(([code, messages]) => [`words-${code}`, messages]);

/** The whole app as one classic script, for a page that may fetch nothing: see `static/boot.js`. */
function selfContained() {
  /** @type {(type: string, contents: string | Buffer) => string} */
  const inline = (type, contents) => `data:${type};base64,${Buffer.from(contents).toString("base64")}`;
  const whole = {
    wasm: inline("application/wasm", appWasm),
    worker: worker(inline("application/wasm", workerWasm)),
    languages: languages.map(([name, messages]) => [name, inline("text/plain", messages)]),
  };
  const { code } = transformSync(appScript, { format: "iife", globalName: "app", minify: true, logLevel: "silent" });
  return `${code}window.wholeApp = { ...${JSON.stringify(whole)}, start: app.default };`;
}

/** The files that the page fetches when it needs them, by name. */
const laterFiles = [
  ["worker", publish("worker.js", worker(publish("worker.wasm", workerWasm)))],
  ["later-styles", publish("later.css", styles("later"))],
  ["whole-app", publish("whole.js", selfContained())],
  ...languages.map(([name, messages]) => [name, publish(`${name}.json`, messages)]),
];

writeIcons();
// Everything small goes inline, so that the first answer waits for two round trips and no more.
const boot = script(readFileSync("static/boot.js"), ["es2017"]);
const head = [
  `<link rel="preload" href="${publish("app.wasm", appWasm)}" as="fetch" crossorigin data-app="wasm">`,
  `<link rel="modulepreload" href="${publish("app.js", script(appScript))}" data-app="script">`,
  ...laterFiles.map(([name, address]) => `<meta name="${name}" content="${address}">`),
  `<style>${styles("first")}</style>`,
];
const page = String(take(/^index\.html$/))
  .replace(/\s+/g, " ")
  .replace("BOOT_HASH", `'sha256-${sha256(boot).toString("base64")}'`)
  .replace(/<!--.*?-->/, () => head.join(""))
  .replace("</body>", () => `<script>${boot}</script></body>`);

const build = {
  name: sha256(Buffer.concat([Buffer.from(page), ...files().map(read)])).toString("hex", 0, 8),
  files: files().filter((name) => !name.startsWith("whole")),
};
write("index.html", page.replace("</head>", `<meta name="build" content="${build.name}"></head>`));
write(
  "offline.js",
  readFileSync("static/offline/offline.js", "utf8").replace('"BUILD"', JSON.stringify(JSON.stringify(build))),
);
