// Finds the installed browsers for the tests and the benchmarks.
import { resolve } from "node:path";
import which from "which";

/** @param {(string | undefined)[]} names */
function firstOnPath(names) {
  const found = names.map((name) => name && which.sync(name, { nothrow: true })).find(Boolean);
  if (!found) throw new Error(`None of these is on PATH: ${names.filter(Boolean).join(", ")}`);
  return found;
}

/** @returns {import("@playwright/test").LaunchOptions} */
export function chromiumOptions() {
  return {
    executablePath: firstOnPath([
      process.env.CHROMIUM,
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ]),
    // Ubuntu's Chromium is a snap, with a /tmp that no other program sees.
    downloadsPath: resolve("target/downloads"),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  };
}

/** @returns {string} */
export function firefoxPath() {
  return firstOnPath([
    process.env.FIREFOX,
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ]);
}

/** The programs that run WebKit here and are not installed. */
export const missingForWebKit = () =>
  ["WebKitWebDriver", "xvfb-run"].filter((name) => !which.sync(name, { nothrow: true }));
