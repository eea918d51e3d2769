// Small servers that behave as other people's hosts do.
import { listen, underPath } from "../../scripts/serve.js";
import { test as base, expect, FOLDER, SAMPLE } from "./fixtures.js";

const files = underPath("dist", FOLDER);
const pathOf = (request) => request.url.split("?")[0];
const redirect = (response, location) => response.writeHead(301, { location }).end();
const servePage = (request, response) => files(Object.assign(request, { url: `${FOLDER}/` }), response);

/** A host that answers these paths under the folder in its own way, and the rest plainly. */
const except = (handlers) => (request, response) =>
  (handlers[pathOf(request).slice(FOLDER.length)] ?? files)(request, response);

/** A host that changes a header just as the response leaves. */
const withHeader = (name, value, only = /./) => {
  return (request, response) => {
    const { writeHead } = response;
    if (only.test(request.url)) {
      response.writeHead = (status, headers) => writeHead.call(response, status, { ...headers, [name]: value });
    }
    files(request, response);
  };
};

const test = base.extend({
  /** Starts a host, and points the app at a path under its folder. */
  host: async ({ app }, use) => {
    let server;
    await use(async (handler, path = "/") => {
      server = await listen(handler);
      app.address = server.origin + FOLDER + path;
      return server;
    });
    server.close();
  },
});

const HOSTS = {
  "sends Vary: Origin": [withHeader("Vary", "Origin")],
  "redirects the folder to index.html": [except({ "/": (_, response) => redirect(response, "index.html") })],
  "redirects index.html to the folder": [except({ "/index.html": (_, response) => redirect(response, "./") })],
  "has no directory index": [except({ "/": (_, response) => response.writeHead(403).end() }), "/index.html"],
  "serves the folder without adding the slash": [except({ "": servePage }), ""],
  "takes the slash off": [
    except({
      "": servePage,
      "/": (_, response) => redirect(response, FOLDER),
      "/index.html": (_, response) => redirect(response, FOLDER),
    }),
    "",
  ],
  "does not know the type of wasm": [withHeader("Content-Type", "application/octet-stream", /\.wasm$/)],
};

for (const [habit, [handler, path]] of Object.entries(HOSTS)) {
  test(`it works, offline too, on a host that ${habit}`, async ({ app, page, host }) => {
    const server = await host(handler, path);
    await app.open(`board=${SAMPLE}`);
    await app.answers(3);
    const shown = page.url().split("#")[0];
    const manifest = await page.evaluate(() => document.querySelector("link[rel=manifest]").href);
    const installed = new URL((await (await fetch(manifest)).json()).start_url, manifest).href;
    const workerState = async () => (await navigator.serviceWorker.getRegistration(location.href))?.active?.state;
    await expect.poll(() => page.evaluate(workerState)).toBe("activated");

    for (const isOnline of [true, false]) {
      if (!isOnline) server.close();
      for (app.address of [shown, installed]) {
        await app.open(`lang=es&mode=play&board=${SAMPLE}`);
        await expect(page.locator("html")).toHaveAttribute("lang", "es");
        await app.has(SAMPLE);
        await app.press("new");
        await expect.poll(app.shown).not.toBe(SAMPLE);
      }
    }
  });
}

test.describe("where it cannot start, the page names the cause", () => {
  test.use({ tolerated: /Failed to load|MIME type|Content Security Policy/ });
  const FAULTS = {
    "is missing": (_, response) => response.writeHead(404).end(),
    "is cut off": (request) => request.socket.destroy(),
    "is answered with the page": servePage,
  };

  for (const [fault, handler] of Object.entries(FAULTS)) {
    for (const [file, pattern] of Object.entries({ wasm: /editor-.*wasm/, script: /editor-.*js$/ })) {
      test(`the ${file} ${fault}, and Reload tries again`, async ({ app, page, host }) => {
        let isBroken = true;
        await host((request, response) => (isBroken && pattern.test(request.url) ? handler : files)(request, response));
        await page.goto(`${app.address}#board=${SAMPLE}`);
        await expect(app.alert).toContainText("one of its files did not arrive");
        isBroken = false;
        await app.press("reload");
        await app.answers(3);
      });
    }
  }

  test("the styles are missing, in the link's language", async ({ app, page, host }) => {
    await host((request, response) => (/\.css/.test(request.url) ? FAULTS["is missing"] : files)(request, response));
    await page.goto(`${app.address}#lang=pt`);
    await expect(app.alert).toContainText("um de seus arquivos não chegou");
    await expect(app.dialog).toContainText(/editor-\w+\.css/);
  });

  test("the host's policy forbids WebAssembly", async ({ app, page, host }) => {
    await host(withHeader("Content-Security-Policy", "script-src 'self' 'unsafe-inline'"));
    await page.goto(app.address);
    await expect(app.alert).toContainText("security policy forbids WebAssembly");
  });

  test("the host's policy forbids the pieces' images", async ({ app, page, host }) => {
    await host(withHeader("Content-Security-Policy", "img-src 'self'"));
    await page.goto(app.address);
    await expect(app.alert).toContainText("cannot draw its pieces");
  });

  test("the host's policy forbids the script", async ({ app, page, host }) => {
    await host(withHeader("Content-Security-Policy", "default-src 'self'"));
    await page.goto(app.address);
    await expect(page.getByText(/needs JavaScript.*forbidden by this site/)).toBeVisible();
  });
});
