import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

test("every link in the teachers' page opens what it spells out, with its answer hidden", async ({ app }) => {
  const links = [...readFileSync("docs/teachers.md", "utf8").matchAll(/8080\/#([^)]+)\)/g)].map((match) => match[1]);
  expect(links).toHaveLength(4);
  for (const link of links) {
    await app.open(link);
    await expect(app.alert).toHaveCount(0);
    const board = new URLSearchParams(link).get("board");
    if (board) await app.has(board);
    await expect(app.page.locator("[data-answer], [data-threatened]")).toHaveCount(0);
  }
});
