import { cases, expect, test } from "./fixtures.js";

const BOARDS = Object.fromEntries(cases("daily").map(([, date, board]) => [date, board]));
const [MONDAY, TUESDAY, WEDNESDAY] = ["2027-01-04", "2027-01-05", "2027-01-06"];
const ANSWERS = { [MONDAY]: ["e6", "f4", "h3"], [TUESDAY]: ["g5", "f3", "e1"] };

test.use({ timezoneId: "UTC" });

const card = (app) => app.page.locator(".today");
const streak = (app) => app.page.locator(".streak");
const wonDays = (app) => app.page.locator(".week [data-won] .unseen");
const showsDate = (app, date) => expect(card(app)).toHaveAttribute("data-date", date);

async function openOn(app, date, link) {
  await app.page.clock.setFixedTime(`${date}T12:00:00Z`);
  await app.open(link);
}

async function winOn(app, date) {
  await openOn(app, date, "page=daily");
  await app.click(...ANSWERS[date]);
  await app.stands("won");
}

test("the page makes the same board for a date as the native tests do", async ({ app }) => {
  test.slow();
  for (const [date, board] of Object.entries(BOARDS)) {
    await openOn(app, date, "page=daily");
    await expect.poll(app.shown, date).toBe(board);
    await expect(app.answer).toHaveCount(0);
  }
});

for (const [timezoneId, date] of [
  ["Pacific/Honolulu", MONDAY],
  ["Asia/Kathmandu", TUESDAY],
  ["Pacific/Kiritimati", WEDNESDAY],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the date is the reader's own", async ({ app }) => {
      await app.page.clock.setFixedTime(date === WEDNESDAY ? "2027-01-05T10:00:00Z" : "2027-01-05T09:59:00Z");
      await app.open("page=learn");
      await showsDate(app, date);
      await app.press("daily");
      await expect.poll(app.shown).toBe(BOARDS[date]);
    });
  });
}

test("a streak grows day by day, waits for today, and ends with a missed day", async ({ app }) => {
  await winOn(app, MONDAY);
  await winOn(app, TUESDAY);
  await expect(app.page.locator("main")).toContainText("2 days in a row");
  await app.open("page=learn");
  await expect(wonDays(app)).toHaveText(["Monday: solved", "Tuesday: solved"]);
  await expect(app.action("daily")).toHaveText("Result");
  await app.press("daily");
  await app.stands("won");

  await openOn(app, WEDNESDAY, "page=learn");
  await expect(streak(app)).toHaveText("2 days in a row");
  await expect(app.action("daily")).toHaveText("Play");
  await openOn(app, "2027-01-07", "page=learn");
  await expect(card(app)).toContainText("Medium today");
  await expect(streak(app)).toHaveCount(0);
  await expect(wonDays(app)).toHaveCount(2);
  await openOn(app, "2027-01-11", "page=learn");
  await showsDate(app, "2027-01-11");
  await expect(wonDays(app)).toHaveCount(0);
});

test("the open page turns over at midnight, after sleep, and when the clock is set back", async ({ app, page }) => {
  await page.clock.install({ time: `${MONDAY}T23:50:00Z` });
  await app.open("page=learn");
  await page.clock.pauseAt(`${MONDAY}T23:59:58Z`);
  await showsDate(app, MONDAY);
  const picture = await card(app).locator("svg").innerHTML();
  await page.clock.runFor(2500);
  await showsDate(app, TUESDAY);
  expect(await card(app).locator("svg").innerHTML()).not.toBe(picture);
  await expect(page.locator(".week [aria-current] .unseen")).toHaveText("Tuesday");

  // In sleep the date moves on while the timers stand still.
  for (const date of [WEDNESDAY, MONDAY]) {
    await page.clock.setSystemTime(`${date}T08:00:00Z`);
    await page.clock.runFor(30_000);
    await showsDate(app, date);
  }
});

test.describe("on the night that the clocks go forward", () => {
  test.use({ timezoneId: "America/Santiago" });

  test("a day that has no midnight still begins", async ({ app, page }) => {
    await page.clock.install({ time: "2027-09-05T03:50:00Z" });
    await app.open("page=learn");
    await showsDate(app, "2027-09-04");
    await page.clock.fastForward("11:00");
    await showsDate(app, "2027-09-05");
  });
});

test("a puzzle begun before midnight counts for its own day", async ({ app, page }) => {
  await openOn(app, MONDAY, "page=daily");
  const [first, ...rest] = ANSWERS[MONDAY];
  await app.click(first);
  await page.clock.setFixedTime(`${TUESDAY}T00:01:00Z`);
  await app.click(...rest);
  await app.stands("won");
  await app.open("page=learn");
  await expect(wonDays(app)).toHaveText(["Monday: solved"]);
  await expect(streak(app)).toHaveText("1 day in a row");
  await expect(app.action("daily")).toHaveText("Play");
});

test("two tabs add to one streak, whichever finishes last", async ({ app }) => {
  await openOn(app, MONDAY, "page=daily");
  await expect.poll(app.shown).toBe(BOARDS[MONDAY]);
  const other = await app.newTab();
  await winOn(other, TUESDAY);
  await other.open("page=learn");
  await expect(streak(other)).toHaveText("1 day in a row");
  await app.click(...ANSWERS[MONDAY]);
  await expect(streak(other)).toHaveText("2 days in a row");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", tolerated: /ERR_INTERNET_DISCONNECTED|ERR_FAILED/ });

  test("the next day's puzzle and the course are there", async ({ app, page, context }) => {
    await openOn(app, MONDAY, "");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await openOn(app, TUESDAY, "page=learn&lang=pt");
    await expect(page.locator("[data-level]")).toHaveCount(48);
    await app.press("daily");
    await expect.poll(app.shown).toBe(BOARDS[TUESDAY]);
  });
});
