import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

/**
 * Writes a `.br` and a `.gz` beside each file of a built site. Over plain http, browsers ask only for gzip.
 * @param {string} folder
 */
export async function compressFiles(folder) {
  const names = (await readdir(folder)).filter((name) => /\.(html|css|js|json|wasm)$/.test(name));
  await Promise.all(
    names.map(async (name) => {
      const path = join(folder, name);
      const contents = await readFile(path);
      await writeFile(`${path}.br`, await promisify(brotliCompress)(contents));
      await writeFile(`${path}.gz`, await promisify(gzip)(contents, { level: 9 }));
    }),
  );
}
