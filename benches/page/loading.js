// The first visit.
import { ms, row } from "../figure.js";
import { percentile } from "./bench.js";

const LOCALES = { English: "en", Portuguese: "pt-BR", Spanish: "es" };
const SPEED = 1.6e6 / 8;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: SPEED, uploadThroughput: SPEED };

/** @type {(bench: import("./bench.js").Bench, address: string, locale: string) => Promise<{ time: number, bytes: number }>} */
async function visit(bench, address, locale) {
  const { page, devtools } = await bench.blank({ locale });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(address, { waitUntil: "commit" });
  const answered = await page.waitForFunction(() => {
    const entries = /** @type {PerformanceResourceTiming[]} */ (
      ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    );
    const bytes = entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    return document.querySelector("#headline") && { time: performance.now(), bytes };
  });
  return /** @type {{ time: number, bytes: number }} */ (await answered.jsonValue());
}

/** @type {import("./responses.js").Benchmark} */
export async function firstLoad(bench) {
  const figures = [];
  for (const [encoding, origin, sizeGoal, timeGoal] of [
    ["Brotli", bench.origin, "230 KB", "1.5 s"],
    ["gzip", bench.gzipOrigin],
  ]) {
    for (const [language, locale] of Object.entries(LOCALES)) {
      const visits = [];
      while (visits.length < 5) visits.push(await visit(bench, origin, locale));
      const [times, sizes] = [visits.map(({ time }) => time), visits.map(({ bytes }) => bytes)];
      const [size, time] = [`${(Math.max(...sizes) / 1000).toFixed(1)} KB`, ms(percentile(times, 0.5))];
      figures.push(
        row(`Loaded before the first answer, ${encoding}, ${language}`, size, sizeGoal),
        row(`First answer at 1.6 Mbit/s and 150 ms, ${encoding}, ${language}, median of 5`, time, timeGoal),
      );
    }
  }
  for (const [screen, link] of [
    ["a challenge", "mode=play&board=8/3p3p/p1p5/8/8/8/5N2/8"],
    ["any other screen", "page=learn"],
  ]) {
    const { time, bytes } = await visit(bench, `${bench.origin}/#${link}`, "en");
    figures.push(
      row(`A link to ${screen} on that line, Brotli, English`, `${ms(time)}, ${(bytes / 1000).toFixed(1)} KB`),
    );
  }
  return figures;
}
