// The first visit.
import { ms, row } from "../figure.js";
import { percentile } from "./bench.js";

/** @type {import("./responses.js").Benchmark} */
export async function firstLoad(bench) {
  const figures = [];
  for (const [language, locale] of [
    ["English", "en"],
    ["Portuguese", "pt-BR"],
  ]) {
    const visits = [];
    for (let visit = 0; visit < 5; visit++) {
      const { page, devtools } = await bench.blank({ locale });
      await devtools.send("Network.enable");
      const speed = 1.6e6 / 8;
      await devtools.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: speed,
        uploadThroughput: speed,
      });
      await page.goto(bench.origin, { waitUntil: "commit" });
      const answered = await page.waitForFunction(() => {
        const entries = /** @type {PerformanceResourceTiming[]} */ (
          ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
        );
        const bytes = entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
        return document.querySelector("[data-answer]") && { time: performance.now(), bytes };
      });
      visits.push(/** @type {{ time: number, bytes: number }} */ (await answered.jsonValue()));
    }
    const [times, sizes] = [visits.map(({ time }) => time), visits.map(({ bytes }) => bytes)];
    figures.push(
      row(
        `Loaded before the first answer, gzipped, ${language}`,
        `${(Math.max(...sizes) / 1000).toFixed(1)} KB`,
        "200 KB",
      ),
      row(`First answer at 1.6 Mbit/s and 150 ms, ${language}, median of 5`, ms(percentile(times, 0.5)), "1.5 s"),
    );
  }
  return figures;
}
