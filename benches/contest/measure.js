// Ways to time and weigh a program.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";

/**
 * The best time of each task, in milliseconds. They take turns, so that other load on the machine hits all alike.
 * @param {number} rounds
 * @param {(() => unknown)[]} tasks
 */
export function bestOf(rounds, ...tasks) {
  const best = tasks.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    tasks.forEach((task, index) => {
      const start = performance.now();
      task();
      best[index] = Math.min(best[index], performance.now() - start);
    });
  }
  return best;
}

/**
 * Runs a program from one file to another.
 * @param {string[]} command
 * @param {string} input
 * @param {string} output
 */
export function run([program, ...parameters], input, output) {
  const files = [openSync(input, "r"), openSync(output, "w")];
  const { status } = spawnSync(program, parameters, { stdio: [...files, "inherit"] });
  files.forEach(closeSync);
  if (status !== 0) throw new Error(`${program} ${parameters.join(" ")} ended with status ${status}`);
}

/**
 * Pipes a text into a program so many times over. The peak memory, in MB, is known on Linux only.
 * @param {string[]} command
 * @param {Buffer} text
 * @param {number} copies
 */
export async function streamed([program, ...parameters], text, copies) {
  const start = performance.now();
  const child = spawn(program, parameters, { stdio: ["pipe", "ignore", "inherit"] });
  for (let copy = 0; copy < copies; copy++) await new Promise((written) => child.stdin.write(text, written));
  const status = process.platform === "linux" ? readFileSync(`/proc/${child.pid}/status`, "utf8") : "";
  child.stdin.end();
  await once(child, "exit");
  return { time: performance.now() - start, peak: Number(status.match(/VmHWM:\s*(\d+)/)?.[1]) / 1024 };
}
