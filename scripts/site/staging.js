// The folder in which the site is assembled.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const folder = process.env.TRUNK_STAGING_DIR ?? "dist";

export const files = () =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));

/** @type {(name: string, contents: string | Uint8Array) => void} */
export function write(name, contents) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
}

/** @param {string} name */
export const read = (name) => readFileSync(join(folder, name));

/** Reads a file and removes it. @param {RegExp} pattern */
export function take(pattern) {
  const path = join(folder, files().find((name) => pattern.test(name)) ?? String(pattern));
  const contents = readFileSync(path);
  rmSync(path);
  return contents;
}

/** @param {string | Uint8Array} contents */
export const sha256 = (contents) => createHash("sha256").update(contents).digest();

/**
 * Writes a file under a name that holds a hash of it, so that no page ever meets another build's. Returns its address.
 * @type {(name: string, contents: string | Uint8Array) => string}
 */
export function publish(name, contents) {
  const hashed = name.replace(".", `-${sha256(contents).toString("hex", 0, 8)}.`);
  write(hashed, contents);
  return `./${hashed}`;
}
