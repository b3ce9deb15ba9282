// Takes the README's pictures of the page on a phone. `release/pictures` joins them.

import { finish, PHONE, PLAYING, press, sees, touch, withPage } from "./support.js";

/**
 * @param {number} number
 * @param {(page: import("playwright-core").Page) => Promise<void>} drive
 */
async function picture(number, drive) {
  await withPage({ ...PHONE, colorScheme: "dark", reducedMotion: "reduce" }, async (page) => {
    await page.goto(PLAYING.href);
    await drive(page);
    await page.screenshot({ path: `target/pictures/phone-${number}.png`, animations: "disabled" });
  });
}

await picture(1, (page) => sees(page, "Play a bot"));
await picture(2, (page) => press(page, "Learn the rules"));
await picture(3, async (page) => {
  await press(page, "Two people");
  await touch(page, page.locator(".start"));
  for (const hole of ["A5", "A5", "D5"]) {
    await page.locator(".sowing").waitFor({ state: "detached" });
    await touch(page, page.locator(`[data-hole=${hole}]`));
  }
});
await finish();
