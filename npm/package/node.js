// The entry point for Node, whose fetch reads no files.
import { readFileSync } from "node:fs";
import { initSync } from "./horseplay.js";

initSync({ module: readFileSync(new URL("horseplay_bg.wasm", import.meta.url)) });

export * from "./api.js";
