// The page's figures. Needs `make dist` and `cargo build --release`. ONLY in the environment names one benchmark.
import { startBench } from "./bench.js";
import * as loading from "./loading.js";
import * as responses from "./responses.js";
import * as smoothness from "./smoothness.js";

/** @returns {Promise<import("../figure.js").Figure[]>} */
export async function pageFigures() {
  const [bench, figures] = [await startBench(), []];
  try {
    for (const [name, benchmark] of Object.entries({ ...loading, ...responses, ...smoothness })) {
      if ((process.env.ONLY ?? name) === name) figures.push(...(await benchmark(bench)));
    }
  } finally {
    await bench.close();
  }
  return figures;
}
