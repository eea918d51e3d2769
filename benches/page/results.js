// How soon a class's hand-ins become a table.
import { execFileSync } from "node:child_process";
import { handInLink } from "../../tests/page/hand-ins.js";
import { ms, row } from "../figure.js";
import { frameTimes, percentile, spread } from "./bench.js";
import { hardBoards } from "./boards.js";

/** 300 pupils' links for so many versions of 24 boards. Most are solved, so nearly every board needs its answer. */
function classOf(/** @type {8 | 16} */ side, /** @type {number} */ versions) {
  const boards = hardBoards(side, 24 * versions);
  const input = boards.map((board) => `#board=${board}`).join("\n");
  const answers = execFileSync("target/release/horseplay", ["solve", "--json"], { input, encoding: "utf8" }).split(
    "\n",
  );
  const link = (/** @type {unknown} */ _, /** @type {number} */ pupil) => {
    const work = Array.from({ length: 24 }, (_, place) => {
      const index = 24 * (pupil % versions) + place;
      const moves = JSON.parse(answers[index]).path.slice(0, (pupil + place) % 7 ? undefined : 2);
      return { board: boards[index], squares: moves.join(" "), hints: (pupil * place) % 3 };
    });
    return `Pupil ${pupil}: ${handInLink(`Pupil ${pupil}`, work)}`;
  };
  return Array.from({ length: 300 }, link).join("\n");
}

/** From the paste until every row is painted. @type {(page: import("./bench.js").Page, text: string) => Promise<number>} */
const timePaste = (page, text) =>
  page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const start = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    while (document.querySelectorAll("[data-pupil]").length < 300) {
      if (performance.now() - start > 30_000) throw new Error("the table did not fill");
      await new Promise(requestAnimationFrame);
    }
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, text);

/** @type {import("./responses.js").Benchmark} */
export async function handIns(bench) {
  const figures = [];
  for (const [work, text] of [
    ["hard 8×8, one version", classOf(8, 1)],
    ["hard 16×16, 30 versions", classOf(16, 30)],
  ]) {
    const times = [];
    for (let run = 0; run < 5; run++) times.push(await timePaste(await bench.open("page=results"), text));
    figures.push(row(`300 hand-ins of 24 puzzles, ${work}, median of 5`, ms(percentile(times, 0.5)), "1 s"));
  }
  const page = await bench.open("page=results");
  await timePaste(page, classOf(8, 1));
  const cells = Array.from({ length: 20 }, (_, at) => `tbody tr:nth-child(${at + 1}) [data-place="${at % 8}"]`);
  return [...figures, row("A cell of that table to its replay, painted", spread(await frameTimes(page, cells)))];
}
