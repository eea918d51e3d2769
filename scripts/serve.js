// A plain static server, for `make run`, the tests and the benchmarks.
// Usage: node scripts/serve.js FOLDER PORT HOST
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { compressFiles } from "./compress.js";

/**
 * @param {import("node:http").RequestListener} handler
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export function listen(handler, port = 0, host = "127.0.0.1") {
  return new Promise((resolve, reject) => {
    const server = createServer(handler).on("error", reject);
    server.listen(port, host, () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ origin: `http://127.0.0.1:${address.port}`, close: () => server.close().closeAllConnections() });
    });
  });
}

/**
 * Serves a folder under a path of its own, as a shared host would, using any compressed copies that it holds.
 * @param {string} folder
 * @param {string} path such as `/games/horseplay`
 * @returns {import("node:http").RequestListener}
 */
export function underPath(folder, path) {
  const files = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true });
  return (request, response) => {
    if (!request.url?.startsWith(`${path}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length);
    files(request, response);
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port, host] = process.argv.slice(2);
  await compressFiles(folder);
  const server = await listen(underPath(folder, ""), Number(port), host).catch((error) => {
    console.error(`Cannot serve on ${host}:${port} (${error.code}). Choose another port with PORT=.`);
    process.exit(1);
  });
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const hosts =
    host === "0.0.0.0" ? own.filter(({ family }) => family === "IPv4").map(({ address }) => address) : [host];
  for (const name of hosts) console.log(`Horseplay is at http://${name}:${new URL(server.origin).port || 80}`);
}
