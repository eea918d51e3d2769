import * as wasm from "./horseplay.js";

const encoder = new TextEncoder();

/** @type {typeof import("./index.js").solve} */
export function solve(link) {
  return JSON.parse(wasm.solve(checked("link", link)));
}

/** @type {typeof import("./index.js").judge} */
export function judge(puzzle, text) {
  return wasm.judge(checked("puzzle", puzzle), encoder.encode(checked("text", text)));
}

/**
 * The generated glue takes any value for a string, and would read memory that it never wrote.
 * @param {string} name
 * @param {unknown} value
 */
function checked(name, value) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}
