// The last step of any build: names every file by its contents, completes the page, and writes the service worker.
import { readFileSync } from "node:fs";
import { buildSync, transformSync } from "esbuild";
import { writeIcons } from "./icons.js";
import { previewPicture, previewTags } from "./preview.js";
import { files, publish, read, sha256, take, write } from "./staging.js";
import { translations } from "./words.js";

const BROWSERS = ["chrome111", "firefox114", "safari16.4"];

/** @param {string | Buffer} code */
const script = (code) =>
  transformSync(code, { minify: true, target: BROWSERS, supported: { destructuring: true } }).code;

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => string} */
const bundle = (entry, options) =>
  buildSync({ entryPoints: [entry], bundle: true, minify: true, target: BROWSERS, ...options, write: false })
    .outputFiles[0].text;

const [appScript, appWasm] = [take(/^app.*\.js$/), take(/^app.*\.wasm$/)];
const [workerScript, workerWasm] = [take(/^worker\.js$/), take(/^worker_bg\.wasm$/)];

/** @param {string} wasmAddress */
const worker = (wasmAddress) =>
  script(`${workerScript}\nwasm_bindgen({ module_or_path: "${wasmAddress}" }).catch(reportError);`);

/** A program's translations, of the messages that it has. @type {(name: string, wasm: Buffer) => string[][]} */
const languages = (name, wasm) =>
  translations((message) => wasm.includes(message)).map(([code, messages]) => [`${name}-words-${code}`, messages]);

/** @type {(name: string, glue: Buffer, wasm: Buffer, styles: string) => string[][]} */
const program = (name, glue, wasm, styles) => [
  [`${name}-wasm`, publish(`${name}.wasm`, wasm)],
  [`${name}-script`, publish(`${name}.js`, script(glue))],
  [`${name}-styles`, publish(`${name}.css`, bundle(`static/styles/${styles}`))],
  ...languages(name, wasm).map(([file, messages]) => [file, publish(`${file}.json`, messages)]),
];

/** The whole app as one classic script, for a page that may fetch nothing: see `static/boot/start.js`. */
function selfContained() {
  /** @type {(type: string, contents: string | Buffer) => string} */
  const inline = (type, contents) => `data:${type};base64,${Buffer.from(contents).toString("base64")}`;
  const whole = {
    wasm: inline("application/wasm", appWasm),
    worker: worker(inline("application/wasm", workerWasm)),
    languages: languages("app", appWasm).map(([name, messages]) => [name, inline("application/json", messages)]),
  };
  const { code } = transformSync(appScript, { format: "iife", globalName: "app", minify: true, logLevel: "silent" });
  return `${code}window.wholeApp = { ...${JSON.stringify(whole)}, run: app.default };`;
}

/** The files that the page fetches, by name. */
const addresses = [
  // `make dev` builds only the whole program.
  ...["editor", "player"]
    .filter((name) => files().includes(`${name}.js`))
    .flatMap((name) => program(name, take(RegExp(`^${name}\\.js$`)), take(RegExp(`^${name}_bg`)), "later.css")),
  ...program("app", appScript, appWasm, "whole.css"),
  ["worker", publish("worker.js", worker(publish("worker.wasm", workerWasm)))],
  ["whole-app", publish("whole.js", selfContained())],
];

writeIcons();
const { SITE_URL } = process.env;
// The boot script goes inline, so that the first answer waits for two round trips and no more.
const head = [
  SITE_URL ? previewTags(SITE_URL, publish("preview.png", previewPicture())) : "",
  ...addresses.map(([name, address]) => `<meta name="${name}" content="${address}">`),
  `<script>${bundle("static/boot/index.js", { target: "es2017", supported: { "dynamic-import": true }, charset: "utf8" })}</script>`,
  `<style>${bundle("static/styles/first.css")}${bundle("static/boot/notices.css")}</style>`,
];
const page = String(take(/^index\.html$/))
  .replace(/\s+/g, " ")
  .replace(/<!--(.*?)-->/g, (_, comment) => (comment.startsWith(" BUILT") ? head.join("") : ""));

const build = {
  name: sha256(Buffer.concat([Buffer.from(page), ...files().map(read)])).toString("hex", 0, 8),
  files: files().filter((name) => !/^(whole|preview)/.test(name)),
};
write("index.html", page.replace("</head>", `<meta name="build" content="${build.name}"></head>`));
write(
  "offline.js",
  readFileSync("static/offline/offline.js", "utf8").replace('"BUILD"', JSON.stringify(JSON.stringify(build))),
);
