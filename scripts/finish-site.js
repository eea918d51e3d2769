// Runs after Trunk, on its staging folder: names the worker by its contents, makes the icons, completes the page
// and writes the service worker.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { buildSync, transformSync } from "esbuild";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";

/** @param {string} name */
const read = (name) => readFileSync(join(site, name));
/** @type {(name: string, contents: string | Buffer) => void} */
const write = (name, contents) => writeFileSync(join(site, name), contents);
/** @param {(string | Buffer)[]} parts */
const sha256 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
/** @param {(string | Buffer)[]} parts */
const fingerprint = (...parts) => sha256(...parts).toString("hex", 0, 8);
/** @param {RegExp} pattern */
const named = (pattern) => readdirSync(site).find((name) => pattern.test(name)) ?? "";
/** @param {string | Buffer} code */
const minify = (code) => transformSync(code, { minify: true, target: "es2019", supported: { "dynamic-import": true, "import-meta": true, bigint: true } }).code;

/** Trunk never hashes a worker's files, which would let an old worker serve a new page. */
function finishWorker() {
  const name = `worker-${fingerprint(read("worker.js"), read("worker_bg.wasm"))}`;
  const start = `wasm_bindgen({ module_or_path: "./${name}.wasm" }).catch(reportError);`;
  write(`${name}.js`, minify(`${read("worker.js")}\n${start}`));
  renameSync(join(site, "worker_bg.wasm"), join(site, `${name}.wasm`));
  rmSync(join(site, "worker.js"));
  return `${name}.js`;
}

/** Each language as its messages alone, in order, which is how `src/words` reads them. */
function languageTags() {
  return readdirSync("static/words").map((file) => {
    const messages = Object.values(JSON.parse(readFileSync(join("static/words", file), "utf8"))).join("\0");
    const language = `words-${basename(file, ".json")}`;
    const name = `${language}-${fingerprint(messages)}.txt`;
    write(name, messages);
    return `<meta name="${language}" content="./${name}">`;
  });
}

/**
 * wasm-bindgen ends each import's name in sixteen random digits, in both files: 5 KB that gzip cannot shrink.
 * Names of the same length keep the module valid.
 * @param {string[]} files
 */
function numberImports(files) {
  /** @type {Map<string, string>} */
  const names = new Map();
  /** @param {string} name */
  const numbered = (name) => {
    if (!names.has(name)) names.set(name, String(names.size).padStart(name.length, "_"));
    return names.get(name) ?? name;
  };
  for (const file of files) {
    write(file, Buffer.from(read(file).toString("latin1").replace(/__wbg_\w+?_[0-9a-f]{16}/g, numbered), "latin1"));
  }
}

function makeIcons() {
  const knight = readFileSync("static/pieces/knight.svg", "utf8").replace(/<\/?svg[^>]*>/g, "");
  /** @type {(corner: number, scale: number) => string} */
  const icon = (corner, scale) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100"><rect x="-50" y="-50" width="100" height="100" rx="${corner}" fill="#2456c7"/>` +
    `<g transform="scale(${scale}) translate(-47 -50)" fill="#fffdf8" stroke="#12265c" color="#12265c" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">${knight}</g></svg>`;
  mkdirSync(join(site, "icons"), { recursive: true });
  write("icons/icon.svg", icon(20, 1));
  for (const value of [192, 512]) {
    // Launchers crop the icon to a shape of their own, so the knight keeps to the middle.
    const options = { fitTo: { mode: /** @type {const} */ ("width"), value }, font: { loadSystemFonts: false } };
    write(`icons/icon-${value}.png`, new Resvg(icon(0, 0.72), options).render().asPng());
  }
}

const worker = finishWorker();
const [script, wasm] = [named(/^app-.*\.js$/), named(/^app-.*\.wasm$/)];
numberImports([script, wasm]);
write(script, minify(read(script)));
makeIcons();

const styles = buildSync({ entryPoints: ["static/styles/main.css"], bundle: true, minify: true, write: false, target: ["chrome111", "firefox114", "safari16.4"] });
const boot = minify(readFileSync("static/boot.js"));
// Everything small goes inline, so that the first answer waits for two round trips and no more.
const head = `<link rel="preload" href="./${wasm}" as="fetch" crossorigin data-app="wasm">
<link rel="modulepreload" href="./${script}" data-app="script">
<meta name="worker" content="./${worker}">
${languageTags().join("")}
<style>${styles.outputFiles[0].text}</style>`;
const page = String(read("index.html"))
  .replace("BOOT_HASH", `'sha256-${sha256(boot).toString("base64")}'`)
  .replace(/<!--.*?-->/, () => head)
  .replace("</body>", () => `<script>${boot}</script></body>`);

const name = fingerprint(page, read("manifest.json"));
write("index.html", page.replace("</head>", `<meta name="build" content="${name}"></head>`));
const files = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((file) => /\.(js|json|txt|wasm|svg|png)$/.test(file));
const offline = readFileSync("static/offline/offline.js", "utf8");
write("offline.js", offline.replace('"BUILD"', JSON.stringify(JSON.stringify({ name, files }))));
