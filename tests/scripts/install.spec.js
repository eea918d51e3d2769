// The installer of the tests' programs, on a PATH that holds only stand-ins for apt.
import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import which from "which";

test.skip(process.platform !== "linux", "Only Linux has apt");

/** The packages that are asked of an apt that has only these, though it knows every name. */
function installed(available) {
  const program = (...name) => test.info().outputPath(...name);
  for (const name of ["env", "grep", "tr"]) symlinkSync(which.sync(name), program(name));
  const standIns = {
    id: "echo 0",
    "apt-get": '[ "$1" = update ] || echo "$@"',
    "apt-cache": `case " ${available.join(" ")} " in *" $2 "*) echo "  Candidate: 1.0";; *) echo "  Candidate: (none)";; esac`,
  };
  for (const [name, script] of Object.entries(standIns)) {
    writeFileSync(program(name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const options = { env: { PATH: program() }, encoding: "utf8", stdio: "pipe" };
  const words = execFileSync("/bin/sh", ["scripts/install-test-programs.sh"], options).trim().split(" ");
  return words.slice(1).filter((word) => !word.startsWith("-"));
}

const COMMON = ["poppler-utils", "shellcheck", "xvfb", "xauth", "fonts-liberation"];

for (const [system, packages, others] of [
  ["Debian", ["chromium", "firefox-esr", "webkit2gtk-driver"], ["firefox"]],
  ["Ubuntu", ["chromium-browser", "firefox", "webkitgtk-webdriver"], []],
  ["a system without WebKit", ["chromium", "firefox-esr"], []],
]) {
  test(`it installs what ${system} has`, () => {
    expect(installed([...packages, ...others, ...COMMON]).sort()).toEqual([...packages, ...COMMON].sort());
  });
}
