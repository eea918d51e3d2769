// Runs after Trunk: names every file by its contents, completes the page, and writes the service worker.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { writeIcons } from "./icons.js";
import { optimised, withNumberedImports } from "./shrink.js";
import { files, publish, read, sha256, take, write } from "./staging.js";

const BROWSERS = ["chrome111", "firefox114", "safari16.4"];

/** @type {(code: string | Buffer, target?: string[]) => string} */
const script = (code, target = BROWSERS) =>
  transformSync(code, { minify: true, target, supported: { "dynamic-import": true, destructuring: true } }).code;

/** @param {string} name */
const styles = (name) =>
  buildSync({ entryPoints: [`static/styles/${name}.css`], bundle: true, minify: true, write: false, target: BROWSERS })
    .outputFiles[0].text;

function appTags() {
  const [glue, wasm] = [take(/^app.*\.js$/), take(/^app.*\.wasm$/)];
  const [code, module] =
    process.env.TRUNK_PROFILE === "debug" ? [glue, wasm] : withNumberedImports([glue, optimised(wasm)]);
  return [
    `<link rel="preload" href="${publish("app.wasm", module)}" as="fetch" crossorigin data-app="wasm">`,
    `<link rel="modulepreload" href="${publish("app.js", script(code))}" data-app="script">`,
  ];
}

/** The files that the page fetches when it needs them, by name. */
function laterFiles() {
  const start = `wasm_bindgen({ module_or_path: "${publish("worker.wasm", take(/^worker_bg\.wasm$/))}" }).catch(reportError);`;
  const languages = readdirSync("static/words").map((file) => {
    // The messages alone, in order, which is how `src/words` reads them.
    const messages = Object.values(JSON.parse(readFileSync(`static/words/${file}`, "utf8"))).join("\0");
    const name = `words-${basename(file, ".json")}`;
    return [name, publish(`${name}.txt`, messages)];
  });
  return [
    ["worker", publish("worker.js", script(`${take(/^worker\.js$/)}\n${start}`))],
    ["later-styles", publish("later.css", styles("later"))],
    ...languages,
  ];
}

writeIcons();
// Everything small goes inline, so that the first answer waits for two round trips and no more.
const boot = script(readFileSync("static/boot.js"), ["es2017"]);
const head = [
  ...appTags(),
  ...laterFiles().map(([name, address]) => `<meta name="${name}" content="${address}">`),
  `<style>${styles("first")}</style>`,
];
const page = String(take(/^index\.html$/))
  .replace(/\s+/g, " ")
  .replace("BOOT_HASH", `'sha256-${sha256(boot).toString("base64")}'`)
  .replace(/<!--.*?-->/, () => head.join(""))
  .replace("</body>", () => `<script>${boot}</script></body>`);

const build = {
  name: sha256(Buffer.concat([Buffer.from(page), ...files().map(read)])).toString("hex", 0, 8),
  files: files(),
};
write("index.html", page.replace("</head>", `<meta name="build" content="${build.name}"></head>`));
write(
  "offline.js",
  readFileSync("static/offline/offline.js", "utf8").replace('"BUILD"', JSON.stringify(JSON.stringify(build))),
);
