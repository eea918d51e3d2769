// The entry point for pages and bundlers.
import init from "./horseplay.js";

await init();

export * from "./api.js";
