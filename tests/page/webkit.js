// Playwright drives only its own build of WebKit, so Selenium drives the installed WebKitGTK.
import { spawn } from "node:child_process";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const PATIENCE = 30_000;

export async function launchWebKit() {
  const port = await findFreePort("127.0.0.1");
  const server = `http://127.0.0.1:${port}`;
  // WebKitGTK has no headless mode. In a group of their own, the screen, the driver and the browser can end together.
  const group = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, GDK_BACKEND: "x11" },
  });
  const end = () => process.kill(-group.pid);
  try {
    await waitForServer(server, PATIENCE);
    const driver = await new Builder().usingServer(server).withCapabilities({ browserName: "MiniBrowser" }).build();
    await driver.manage().window().setRect({ width: 1366, height: 900 });
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
    return {
      driver,
      find,
      press: (selector) => find(`${selector}:not([aria-disabled])`).click(),
      evaluate: (...call) => driver.executeScript(...call),
      close: () => driver.quit().finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}
