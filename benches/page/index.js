// The page's figures. Needs `make dist` and `cargo build --release`. ONLY in the environment names one benchmark.
import { startBench } from "./bench.js";
import * as edits from "./edits.js";
import * as loading from "./loading.js";
import * as responses from "./responses.js";
import * as results from "./results.js";
import * as search from "./search.js";
import * as smoothness from "./smoothness.js";

export async function* pageFigures() {
  const bench = await startBench();
  try {
    for (const [name, benchmark] of Object.entries({
      ...loading,
      ...edits,
      ...responses,
      ...results,
      ...search,
      ...smoothness,
    })) {
      if ((process.env.ONLY ?? name) === name) yield* await benchmark(bench);
    }
  } finally {
    await bench.close();
  }
}
