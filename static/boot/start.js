// Loads and runs the app.
import { address, load } from "./loading.js";
import { builtFile, hasOrigin, parsed } from "./page.js";
import { fetchProgram, forPrograms, smallestProgram } from "./programs.js";

/** A page with no origin may load nothing but classic scripts. */
async function fromOneScript() {
  await Promise.all([
    load("script", { src: address("whole-app") }),
    parsed.then(() => load("link", { rel: "stylesheet", href: address("app-styles") })),
  ]);
  const { wasm, run, worker, languages } = Reflect.get(window, "wholeApp");
  const workerAddress = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  for (const [name, content] of [["worker", workerAddress], ...languages]) {
    builtFile(name)?.setAttribute("content", content);
  }
  return () => run({ module_or_path: wasm });
}

export async function start() {
  Reflect.set(window, "horseplay", forPrograms);
  // `make dev` builds only the whole program.
  const program = address("editor-wasm") ? smallestProgram() : "app";
  const run = await (hasOrigin ? fetchProgram(program) : fromOneScript());
  await run();
}
