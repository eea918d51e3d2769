// Getting the app to people: offline, over a new deploy, and where the browser lacks something.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { listen, underPath } from "../../scripts/serve.js";
import { App, expect, FOLDER, SAMPLE, test } from "./fixtures.js";

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const build = (page) => page.locator("meta[name=build]").getAttribute("content");

/** A copy of the site in which every hashed name is different, as after a change to everything. */
function nextBuild(folder) {
  cpSync("dist", folder, { recursive: true, filter: (path) => !/-[0-9a-f]{8,}/.test(path) });
  const hashes = [...readdirSync("dist"), readFileSync("dist/index.html", "utf8").match(/name="build" content="\w+/)[0]]
    .join(" ")
    .match(/[0-9a-f]{12,}/g);
  const renamed = (text) => hashes.reduce((text, hash) => text.replaceAll(hash, [...hash].reverse().join("")), text);
  for (const name of readdirSync("dist").filter((name) => name.includes("."))) {
    const contents = readFileSync(join("dist", name));
    writeFileSync(join(folder, renamed(name)), name.endsWith(".wasm") ? contents : renamed(String(contents)));
  }
}

test("after one visit everything works with the server gone", async ({ app, page }) => {
  const server = await listen(underPath("dist", FOLDER));
  app.address = `${server.origin}${FOLDER}/`;
  await app.open();
  await cached(page);
  server.close();
  await app.open(`lang=es&mode=explain&board=${SAMPLE}`);
  await expect(app.headline).toHaveText("Búsqueda en anchura");
  await expect(page.locator(".comparison .cost").first()).toHaveText(/\d/);
  await app.open("lang=pt&page=worksheet");
  await expect(app.button("Imprimir")).toBeEnabled();
  await page.goto(`${app.address}index.html?from=class#page=contest`);
  await page.fill("[data-input=judge]", "1 1 11");
  await expect(page.locator("[data-output=judge]")).toHaveText("1");
});

test("a deploy arrives whole on the next reload, keeps the board, and leaves an open tab working", async ({
  app,
  page,
  context,
}, testInfo) => {
  let serve = underPath("dist", FOLDER);
  const server = await listen((request, response) => serve(request, response));
  app.address = `${server.origin}${FOLDER}/`;
  await app.open(`board=${SAMPLE}`);
  await cached(page);
  const oldTab = await context.newPage();
  await oldTab.goto(app.address);
  const before = await build(page);

  nextBuild(testInfo.outputPath("next"));
  serve = underPath(testInfo.outputPath("next"), FOLDER);
  const requested = [];
  page.on("request", (request) => requested.push(request.url().split("/").pop()));
  await page.reload();
  await app.has(SAMPLE);
  const after = await build(page);
  expect(after).not.toBe(before);
  await app.press("new");
  await app.stands("playing");
  expect(requested.filter((name) => /-[0-9a-f]{8,}/.test(name) && readdirSync("dist").includes(name))).toEqual([]);

  const isCached = (name) =>
    page.evaluate(
      async (name) =>
        Boolean(await caches.match("./", { cacheName: (await caches.keys()).find((key) => key.endsWith(name)) ?? "" })),
      name,
    );
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => isCached(after)).toBe(true);
  await expect
    .poll(() =>
      page.evaluate(async () =>
        (({ installing, waiting }) => installing ?? waiting)(await navigator.serviceWorker.ready),
      ),
    )
    .toBeNull();
  server.close();
  await oldTab.click("[data-action=new]");
  await expect(oldTab.locator("[data-outcome]")).toBeVisible();
  await page.reload();
  await app.stands("playing");
  expect(await build(page)).toBe(after);
});

test("it can be installed, and asks nothing of any other origin", async ({ app, page, context }) => {
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  await app.open("page=worksheet");
  await cached(page);
  expect(requested.filter((url) => !url.startsWith(app.address))).toEqual([]);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const { width, height } = PNG.sync.read(readFileSync(join("dist", src)));
    expect(`${width}x${height}`).toBe(sizes);
  }
});

for (const locale of ["en", "pt-BR", "es"]) {
  test.describe(() => {
    test.use({ locale, serviceWorkers: "block" });

    test(`the first load is within 230 KB with Brotli: ${locale}`, async ({ app, page }) => {
      const requested = new Set();
      page.on("request", (request) => requested.add(new URL(request.url()).pathname.slice(FOLDER.length + 1)));
      await app.open(`board=${SAMPLE}`);
      await app.answers(3);
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      const files = [...requested].map((name) => readFileSync(join("dist", name || "index.html")));
      const size = (compress) => files.reduce((sum, file) => sum + compress(file).length, 0);
      const [brotli, gzip] = [size(brotliCompressSync), size((file) => gzipSync(file, { level: 9 }))];
      console.log(`First load, ${locale}: ${brotli} bytes with Brotli, ${gzip} with gzip`);
      expect([...requested].join()).toContain(".wasm");
      expect(brotli).toBeLessThan(230_000);
    });
  });
}

test("without storage or service workers, everything else works", async ({ app, page }) => {
  await page.addInitScript(() => {
    const deny = {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    };
    Object.defineProperties(window, { localStorage: deny, sessionStorage: deny });
    Object.defineProperty(Navigator.prototype, "serviceWorker", deny);
  });
  await app.open(`mode=play&board=${SAMPLE}`);
  await app.choose("Language", "Español");
  await app.click("d1", "c3", "a2");
  await expect(app.headline).toHaveText("Resuelto en 3, el mínimo");
  await app.press("new");
  await app.stands("playing");
});

test("a browser without WebAssembly is told so", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.address);
  await expect(app.alert).toContainText("this browser is too old");
  await expect(page.getByText("needs JavaScript")).toBeHidden();
});

test("a browser without SIMD is told so", async ({ app, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = (bytes) => !bytes.includes(0x7b);
    WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError("invalid value type"));
  });
  await page.goto(app.address);
  await expect(app.alert).toContainText("this browser is too old");
});

test("a browser without JavaScript is told so", async ({ app, browser }) => {
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(app.address);
  expect(await plain.locator("body").innerText()).toContain("needs JavaScript, which is turned off");
  await plain.close();
});

test("Dark Reader is asked to leave the colours alone", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("head meta[name=darkreader-lock]")).toHaveCount(1);
});

test.describe(() => {
  test.use({ tolerated: /Content Security Policy/ });

  test("its policy stops inline scripts and requests to another origin", async ({ app, page }) => {
    const other = await listen((_, response) => response.setHeader("access-control-allow-origin", "*").end());
    await app.open();
    const ran = await page.evaluate(async (origin) => {
      document.head.append(Object.assign(document.createElement("script"), { text: "window.inline = true" }));
      return { inline: "inline" in window, request: await fetch(origin).then(Boolean, () => false) };
    }, other.origin);
    other.close();
    expect(ran).toEqual({ inline: false, request: false });
  });
});

test.describe("with no origin", () => {
  for (const [where, self] of [
    ["", "'self'"],
    [", where 'self' matches nothing, as in some Safaris", "nowhere.invalid"],
  ]) {
    test(`a sandboxed frame plays, translates and uses the worker${where}`, async ({ app: { page } }) => {
      const [files, body] = [underPath("dist", ""), readFileSync("dist/index.html", "utf8").replaceAll("'self'", self)];
      const site = await listen((request, response) =>
        request.url === "/" ? response.setHeader("content-type", "text/html").end(body) : files(request, response),
      );
      const frame = `<iframe sandbox="allow-scripts" width="1200" height="740" src="${site.origin}/#lang=pt&mode=play&board=${SAMPLE}"></iframe>`;
      const host = await listen((_, response) => response.setHeader("content-type", "text/html").end(frame));
      await page.goto(host.origin);
      const framed = new App(page.frameLocator("iframe"));
      await framed.click("d1", "c3", "a2");
      await expect(framed.headline).toHaveText("Resolvido em 3, o mínimo");
      await framed.press("new");
      await framed.stands("playing");
      host.close();
      site.close();
    });
  }

  test("the site opens from a folder on disk", async ({ app }) => {
    app.address = pathToFileURL("dist/index.html").href;
    await app.open("page=worksheet");
    await expect(app.action("print")).toBeEnabled();
  });
});
