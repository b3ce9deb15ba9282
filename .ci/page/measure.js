// Measures the page that plays in Chromium, with the CPU slowed four times. It asserts nothing.

import { finish, PHONE, PLAYING, press, sees, withPage } from "./support.js";

const RUNS = 15;

/**
 * @param {import("playwright-core").Page} page
 */
async function openSlowly(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(PLAYING.href, { waitUntil: "commit" });
}

/**
 * @param {string} what
 * @param {(page: import("playwright-core").Page) => Promise<number>} measure Returns milliseconds.
 */
async function report(what, measure) {
  /** @type {number[]} */
  const times = [];
  while (times.length < RUNS) await withPage(PHONE, async (page) => void times.push(await measure(page)));
  const [least, median, most] = [0, (RUNS - 1) / 2, RUNS - 1].map((at) => times.sort((a, b) => a - b)[at].toFixed(0));
  console.log(`${what}: median ${median} ms, from ${least} to ${most}, in ${RUNS} runs`);
}

await report("From opening the file to the frame after the board's first", async (page) => {
  await page.addInitScript(() => {
    const look = () => requestAnimationFrame(document.querySelector(".hole") ? () => performance.mark("board") : look);
    look();
  });
  await openSlowly(page);
  return (await page.waitForFunction(() => performance.getEntriesByName("board")[0]?.startTime)).jsonValue();
});

await report("The longest gap between frames while Lion thinks on 4×16", async (page) => {
  await openSlowly(page);
  await press(page, "Play a bot");
  await page.selectOption("[name=holes]", "16");
  for (const hasText of ["Lion", "North"]) await page.locator("label", { hasText }).click();
  await press(page, "Start");
  await sees(page, "Lion is thinking");
  return page.evaluate(async () => {
    let longest = 0;
    while (!document.querySelector(".sowing")) {
      const before = performance.now();
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - before);
    }
    return longest;
  });
});

await finish();
