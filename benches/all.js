// Prints every figure in docs/performance.md. SEED in the environment picks other inputs, and an argument
// (`page`, `contest` or `stress`) picks one part.
import { cpus } from "node:os";
import { contestFigures } from "./contest/index.js";
import { pageFigures } from "./page/index.js";
import { stressFigures } from "./stress.js";

const parts = { page: pageFigures, contest: contestFigures, stress: stressFigures };
console.log(`${cpus()[0].model}, ${cpus().length} cores, seed ${process.env.SEED ?? 1}`);
for (const [name, figures] of Object.entries(parts)) {
  if ((process.argv[2] ?? name) !== name) continue;
  console.log("\n| Work | Figure | Goal |\n|---|---|---|");
  for await (const { work, figure, goal } of await figures()) console.log(`| ${work} | ${figure} | ${goal} |`);
}
