import { cases, DETOUR, EITHER_OR, expect, SAMPLE, SHIELD, test } from "./fixtures.js";

test("a first visit asks its question and answers it, with the rules one click away", async ({ app }) => {
  await app.open();
  await app.has(DETOUR);
  await expect(app.card).toContainText(/^Can the knight catch every pawn\?.*step down\.Yes, in 6 moves/);
  await expect(app.page.locator(".board .goal")).toHaveText("last chance");
  await expect(app.page.locator(".moves button")).toHaveText(["1g4", "2×h6", "3f5", "4×d4", "5×c2", "6×a1"]);
  await app.button("Rules").click();
  await expect(app.dialog.locator("figure svg")).toHaveCount(9);
});

test("Build invites to Learn and to today's puzzle, but not embedded, presenting or in a set", async ({ app }) => {
  await app.open();
  await app.press("offer-learn");
  await expect(app.action("continue")).toBeVisible();
  await app.page.goBack();
  await app.press("offer-daily");
  await app.stands("playing");
  expect(app.link().get("page")).toBe("daily");
  for (const link of ["embed=1", "present=1", "boards=1&page=worksheet&open=1"]) {
    await app.open(`${link}&board=${SAMPLE}`);
    await app.square("a1").waitFor();
    await expect(app.page.locator(".invitations")).toHaveCount(0);
  }
});

test("board text unfolds ready to be typed over, and stays for the next board", async ({ app, page }) => {
  await app.open(`board=${DETOUR}`);
  await expect(app.field).toHaveCount(0);
  await app.press("board-text");
  await expect(app.field).toBeFocused();
  await page.keyboard.type(`${SAMPLE}\n`);
  await app.has(SAMPLE);
  await app.click("h8");
  await app.press("copy-text");
  await expect.poll(app.clipboard).toBe("7p/8/8/8/p7/8/5N2/3p4");
  await app.press("board-text");
  await expect(app.field).toHaveCount(0);
});

test("the other hunters unfold with their names, and one in use stays in sight", async ({ app, page }) => {
  const tools = page.locator("[data-tool]");
  await app.open(`board=${SAMPLE}`);
  await expect(tools).toHaveText(["Pawn", "Knight", "Erase"]);
  await app.pick("S");
  await expect(tools).toContainText(["King", "Queen", "Rook", "Bishop", "Nightrider", "Archbishop", "Kraken"]);
  await app.click("h1");
  await app.pick("p");
  await app.press("hunters");
  await expect(tools).toHaveText(["Pawn", "Knight", "Erase", "Nightrider"]);
  await expect(app.card).toContainText("Can the nightrider catch every pawn?");
});

test("Chess 2 opens on a small board, and lists every attacker in full", async ({ app, page }) => {
  await app.open();
  await app.button("Chess 2").click();
  await expect(page.getByRole("gridcell")).toHaveCount(64);
  await app.answers(3);
  await app.open("puzzle=chess2&board=8/8/2A1A3/1A3A2/3K4/1A3A2/2S1S3/8");
  const line = page.locator(".threats button", { has: page.locator("b", { hasText: "d4" }) }).locator("> span");
  await expect(line).toContainText("nightrider e2");
  expect(await line.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
});

test("an embedded board says how its unusual pieces move", async ({ app, page }) => {
  for (const mode of ["build", "play"]) {
    await app.open(`embed=1&puzzle=chess2&mode=${mode}&board=${SHIELD}`);
    await expect(page.locator("main")).toContainText("Nightrider: a knight's jump, repeated");
    await expect(page.locator("main")).not.toContainText("Rules");
  }
});

test("the page gives every known answer", async ({ app, page }) => {
  await app.open();
  const visit = (links, read) =>
    page.evaluate(
      async ([links, selector]) => {
        const found = [];
        for (const link of links) {
          // The window's title is the last thing that a redraw changes.
          location.replace(`#${link.replace("&", `&title=${found.length}&`)}`);
          while (parseInt(document.title, 10) !== found.length) {
            await new Promise((resolve) => setTimeout(resolve));
          }
          found.push(
            [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.answer ?? dataset.square).join(" "),
          );
        }
        return found;
      },
      [links, read],
    );
  // Browsers allow a page only so many changes of address in ten seconds.
  for (const [name, puzzle, selector] of [
    ["runner", "runner", "[data-answer]"],
    ["slow", "runner", "[data-answer]"],
    ["chess2", "chess2", "[data-threatened]"],
  ]) {
    await app.open(`board=8/8/8/8/8/8/8/6N1`);
    const rows = cases(name);
    expect(
      await visit(
        rows.map(([board]) => `puzzle=${puzzle}&board=${board}`),
        selector,
      ),
    ).toEqual(rows.map((row) => row[1]));
  }
});

test("clicks place and remove, and undo and redo cover every change", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.click("d1");
  await app.has("8/8/8/8/p7/8/5N2/8");
  await app.click("h8");
  await app.answers("impossible");
  await app.press("size-16", "clear");
  await app.answers(0);
  await app.press("undo", "undo");
  await app.has("7p/8/8/8/p7/8/5N2/8");
  await app.keys("Control+z", "Control+z");
  await app.has(SAMPLE);
  await expect(app.action("undo")).toBeDisabled();
  await app.press("redo");
  await app.has("8/8/8/8/p7/8/5N2/8");
});

test("pieces are dragged about, in from the palette and off the board", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.drag("a4", "b6");
  await app.has("8/8/1p6/8/8/8/5N2/3p4");
  await app.drag("b6", { x: 20, y: 400 });
  await app.square("d1").click({ button: "right" });
  await app.has("8/8/8/8/8/8/5N2/8");
  const pawn = await app.page.locator("[data-tool=p]").boundingBox();
  await app.drag({ x: pawn.x + 20, y: pawn.y + 20 }, "e4");
  await app.has("8/8/8/8/4p3/8/5N2/8");
  await app.answers(1);
});

test("the hunter is moved or swapped, and never removed", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.click("f2");
  await app.square("f2").click({ button: "right" });
  await app.drag("f2", { x: 20, y: 400 });
  await app.drag("a4", "f2");
  await app.pick("erase");
  await app.click("f2");
  await expect(app.page.getByRole("status")).toContainText("The hunter stays");
  await app.has(SAMPLE);
  await app.keys("q");
  await app.has(SAMPLE);
  await app.click("h1");
  await app.has("8/8/8/8/p7/8/8/3p3Q");
});

test("a smaller board keeps named squares and rescues the hunter", async ({ app }) => {
  await app.open(`board=p14N/${"16/".repeat(7)}7p8/${"16/".repeat(6)}p15`);
  await app.press("size-8");
  await app.has("6Np/8/8/8/8/8/8/p7");
  await expect(app.page.getByRole("status")).toContainText("1 piece was dropped. The hunter moved to g8.");
});

test("each puzzle keeps its board while the other is shown, even over a reload", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.button("Chess 2").click();
  await app.press("clear", "size-8");
  await app.click("a1");
  await page.reload();
  await app.button("Runner Pawns").click();
  await app.has(SAMPLE);
  await app.button("Chess 2").click();
  await app.has("8/8/8/8/8/8/8/Q7");
});

test("the rounds play out, and a pawn on the last row is a king", async ({ app, page }) => {
  await app.open(`board=${DETOUR}`);
  await app.press("next", "next");
  await expect.poll(app.shown).toBe("8/8/7N/3p4/p1p5/8/8/8");
  await page.getByRole("slider").fill("5");
  await expect.poll(app.shown).toBe("8/8/8/8/8/8/2N5/K7");
  await app.press("previous");
  await expect(page.getByRole("slider")).toHaveValue("4");
  await app.press("speed", "speed", "animate");
  await expect(app.action("animate")).toHaveText("Replay");
  expect(await app.shown()).toBe("8/8/8/8/8/8/8/N7");
  expect(app.link().get("board")).toBe(DETOUR);
});

for (const [change, make] of Object.entries({
  "an edit": (app) => app.click("a6"),
  undo: (app) => app.press("undo"),
  "a change of puzzle": async (app) => {
    await app.button("Chess 2").click();
    await app.button("Runner Pawns").click();
  },
})) {
  test(`${change} stops an animation for good`, async ({ app, page }) => {
    await page.clock.install();
    await app.open(`board=${DETOUR}`);
    await app.click("h7");
    await app.press("animate");
    await make(app);
    await page.clock.runFor(10_000);
    await expect(app.action("animate")).toHaveText("Animate");
    expect(await app.shown()).toBe(app.link().get("board"));
  });
}

test("the other shortest solutions can be paged through", async ({ app }) => {
  await app.open("board=2p5/1p6/p7/8/2p1p3/8/p7/2N5");
  const paths = new Set();
  for (let number = 1; number <= 6; number++) {
    await expect(app.card).toContainText(`Solution ${number} of 6`);
    paths.add(await app.page.locator(".moves").innerText());
    await app.press("next-solution");
  }
  expect(paths.size).toBe(6);
  await app.open(`board=pppppppppppppppp/16/16/6E9${"/16".repeat(12)}`);
  await app.press("previous-solution");
  await expect(app.card).toContainText("Solution 20,922,789,888,000 of 20,922,789,888,000");
});

for (const [board, pawns, reason] of [
  ["N7/8/8/8/8/8/8/3p4", ["d1"], "starts on the knight's colour"],
  ["N7/8/8/8/8/8/8/4p3", ["e1"], "cannot be reached in time: it leaves only 1 move."],
  ["8/8/8/8/8/1N6/8/p1p5", ["a1", "c1"], "more pawns than moves"],
  [EITHER_OR, ["a4", "g4"], "exclude each other"],
]) {
  test(`an impossible board says why: ${reason}`, async ({ app }) => {
    await app.open(`board=${board}`);
    await app.answers("impossible");
    await expect(app.card).toContainText(reason);
    expect(await app.squaresWith("[aria-label$=highlighted]")).toEqual(pawns);
  });
}

test("pointing at or focusing a piece shows its attacks and a nightrider's landings", async ({ app, page }) => {
  await app.open("puzzle=chess2&board=8/3R4/8/8/8/8/8/S7");
  await app.answers(1);
  await app.square("d7").hover();
  await expect(app.card).toContainText("The rook on d7 attacks nothing, and is attacked by nightrider a1.");
  // One small circle on b3, and one on c5.
  await expect(page.locator(".layer path[fill='#fff']")).toHaveAttribute("d", /^M137 550[^M]*M237 350[^M]*$/);
  await app.square("a1").focus();
  await expect(app.card).toContainText("The nightrider on a1 attacks rook d7");
});

test("maps answer for every square, and follow the board", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.choose("Map", "If the hunter started here");
  // Only a jump to d1 will do.
  expect(await app.squaresWith("[aria-label$=', 3']")).toEqual(["c3", "e3", "b2", "f2"]);
  await app.press("size-16");
  await app.choose("Map", "If a pawn were added here");
  await expect(app.square("c4")).toHaveAttribute("aria-label", "c4, empty, 3");
  await app.click("h8");
  await expect(app.square("c4")).toHaveAttribute("aria-label", "c4, empty, Impossible");

  await app.open(`puzzle=chess2&board=${SHIELD}`);
  await app.press("what-if");
  await expect(app.square("c2")).toHaveAttribute("aria-label", "c2, empty, 2");
});

test("squares can go by the contest's numbers, and a board can be copied as a case", async ({ app, page }) => {
  await app.open(`board=${SAMPLE}`);
  await app.choose("Square labels", "Contest numbers");
  await expect(page.locator(".moves button")).toHaveText(["1×60", "243", "3×49"]);
  await app.press("copy-case");
  await expect.poll(app.clipboard).toBe("2 33 60 54");
  await app.press("size-16");
  await expect(app.action("copy-case")).toHaveCount(0);
});

test("every example opens, and the contests' samples have their published answers", async ({ app }) => {
  for (const [puzzle, answers] of [
    ["Runner Pawns", [6, 4, 8, "impossible", 10, 7, 16, 3, 3, 5, "impossible", 1, "impossible", 3]],
    ["Chess 2", [3, 7, 0, 1, 4, 8, 4, 2, 1, 3, 4, 6]],
  ]) {
    await app.open();
    await app.button(puzzle).click();
    for (const [index, answer] of answers.entries()) {
      // Some examples open Explain, which lists its own first.
      await app.button("Build").click();
      await app.press("examples");
      await expect(app.action("example")).toHaveCount(answers.length);
      await app.action("example").nth(index).click();
      await app.answers(answer);
    }
  }
});

test("the board can shrink from under the keyboard's focus", async ({ app }) => {
  await app.open(`board=${SAMPLE}`);
  await app.press("size-16");
  await app.square("m12").focus();
  await app.keys("Control+z");
  await app.click("h8");
  await app.has("7p/8/8/8/p7/8/5N2/3p4");
});
