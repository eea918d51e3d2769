import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

test("make run's server compresses as each browser asks", async () => {
  const folder = test.info().outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const wasm = readdirSync("dist").find((name) => /^app-.*wasm$/.test(name));
  const server = spawn(process.execPath, ["scripts/serve.js", folder, "0", "127.0.0.1"]);
  try {
    const [origin] = String(await once(server.stdout, "data")).match(/http\S+/);
    for (const [accepted, encoding] of [
      ["gzip, deflate, br, zstd", "br"],
      ["gzip, deflate", "gzip"],
      ["identity", null],
    ]) {
      for (const [path, file, type] of [
        ["", "index.html", "text/html;charset=utf-8"],
        [wasm, wasm, "application/wasm"],
      ]) {
        const response = await fetch(`${origin}/${path}`, { headers: { "accept-encoding": accepted } });
        expect(response.headers.get("content-encoding")).toBe(encoding);
        expect(response.headers.get("content-type")).toBe(type);
        expect(Buffer.from(await response.arrayBuffer()).equals(readFileSync(join("dist", file)))).toBe(true);
      }
    }
  } finally {
    server.kill();
  }
});
