// Drives an exported page in Chromium, by keys at desktop size and by touch at phone size, and
// checks the boards that it shows against `hus show`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const NAME = "</script><img src=x onerror=alert(1)>";
const NOTE = "<b>quiet</b> &amp;";
const GAME = `[South "${NAME}"] A5 {${NOTE}} C2 (D8 A1 (B6 D4) D5) B8 C1 A1 C5 A8 D2`;

const folder = mkdtempSync(join(tmpdir(), "hus-page-"));
const file = join(folder, "game.html");

/**
 * @param {string[]} words
 * @param {string} input
 * @returns {string}
 */
function hus(words, input = "") {
  const env = { ...process.env, HUS_HOME: folder };
  return execFileSync(process.env.HUS ?? "hus", words, { env, input, encoding: "utf8" });
}

/**
 * @param {Page} page
 * @param {string} moves
 */
async function assertBoardAfter(page, moves) {
  /** @type {string} */
  const position = JSON.parse(hus(["show", moves, "--json"])).position;
  const expected = position.split(" ")[0].split("/").reverse().join().split(",");
  const shown = await page.locator(".hole text").allTextContents();
  assert.deepEqual(shown.map(Number), expected.map(Number), `after ${moves}`);
}

/** @param {Page} page */
async function byKeys(page) {
  for (const [key, moves] of [
    ["ArrowRight", "A5"],
    ["ArrowRight", "A5 C2"],
    ["]", "A5 D8"],
    ["End", "A5 D8 A1 D5"],
    ["[", "A5 D8 B6"],
    ["ArrowLeft", "A5 D8"],
    ["Escape", "A5"],
    ["End", "A5 C2 B8 C1 A1 C5 A8 D2"],
    ["Home", ""],
  ]) {
    await page.keyboard.press(key);
    await assertBoardAfter(page, moves);
  }
  for (const lap of [1, 2, 3]) {
    await page.keyboard.press("ArrowDown");
    assert.match(await page.innerText("#words"), new RegExp(`^Lap ${lap}:`));
  }
  await assertBoardAfter(page, "A5");
  await page.keyboard.press("ArrowUp");
  assert.match(await page.innerText("#words"), /^Lap 2:/);
}

/** @param {Page} page */
async function byTouch(page) {
  await page.getByLabel("The next move").tap();
  await assertBoardAfter(page, "A5");
  assert.equal(await page.innerText("#note").then((note) => note.startsWith(NOTE)), true);
  await page.getByRole("button", { name: "3. B6" }).first().tap();
  await assertBoardAfter(page, "A5 D8 B6");
  await page.getByLabel("Back to the game").tap();
  await assertBoardAfter(page, "A5");
  await page.locator("#graph svg").tap();
  await assertBoardAfter(page, "A5 C2 B8 C1");

  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 300, y: 200 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 100, y: 200 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByText("played A1").waitFor();
  await assertBoardAfter(page, "A5 C2 B8 C1 A1");
}

hus(["export", "-", file, "--review"], GAME);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update"],
});
for (const { drive, ...device } of [
  { drive: byKeys, viewport: { width: 1280, height: 720 } },
  { drive: byTouch, viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true },
]) {
  const page = await browser.newPage(device);
  /** @type {string[]} */
  const surprises = [];
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("console", (message) => surprises.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || surprises.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await drive(page);

  assert.equal(await page.innerText(".player.south span"), `South · ${NAME}`);
  const size = await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
  assert.deepEqual(size, [device.viewport.width, device.viewport.height], "the page fits the screen");
  assert.deepEqual(surprises, []);
}
await browser.close();
rmSync(folder, { recursive: true });
console.log("The page works by keys and by touch.");
