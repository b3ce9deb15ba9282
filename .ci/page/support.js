// What the tests of the pages share: a browser, the program, and ways to read a board.
// HUS names the program. With FIREFOX, the tests run in that browser and not in CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const isFirefox = Boolean(process.env.FIREFOX);
export const PLAYING = new URL("../../target/hus.html", import.meta.url);
export const PHONE = phone(360, 740);
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const folder = mkdtempSync(join(tmpdir(), "hus-page-"));

const browser = await (isFirefox
  ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX })
  : chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update"],
    }));
const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(readFileSync(PLAYING)));
await new Promise((resume) => server.listen(0, "127.0.0.1", () => resume(null)));
export const HOSTED = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/hus.html`;

export async function finish() {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {Device}
 */
export function phone(width, height) {
  return { viewport: { width, height }, ...(isFirefox ? {} : { hasTouch: true, isMobile: true }) };
}

/**
 * @param {string[]} words
 * @param {string} input
 * @returns {string}
 */
export function hus(words, input = "") {
  const env = { ...process.env, HUS_HOME: folder };
  return execFileSync(process.env.HUS ?? "hus", words, { env, input, encoding: "utf8", stdio: "pipe" });
}

/**
 * Runs `drive` in a browser of its own that stores nothing yet. Fails if the page reports an error
 * or fetches anything.
 * @param {Device} device
 * @param {(page: Page) => Promise<void>} drive
 */
export async function withPage(device, drive) {
  const context = await browser.newContext(device);
  /** @type {string[]} */
  const surprises = [];
  context.on("weberror", (error) => surprises.push(error.error().message));
  context.on("console", (message) => surprises.push(message.text()));
  context.on("request", (it) => it.isNavigationRequest() || /^(blob|data):/.test(it.url()) || surprises.push(it.url()));
  context.setDefaultTimeout(60_000);
  try {
    await drive(await context.newPage());
    assert.deepEqual(surprises, []);
  } finally {
    await context.close();
  }
}

/**
 * Taps where there is a touch screen, and clicks elsewhere.
 * @param {Page} page
 * @param {import("playwright-core").Locator} target
 */
export async function touch(page, target) {
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) await target.tap();
  else await target.click();
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function press(page, name) {
  const within = (await page.locator("dialog[open]").count()) > 0 ? page.locator("dialog") : page;
  await touch(page, within.getByRole("button", { name }).first());
}

/**
 * @param {Page} page
 * @param {string | RegExp} words
 */
export async function sees(page, words) {
  await page.locator("#screen, .replay, dialog").getByText(words).first().waitFor();
}

/**
 * Waits for any sowing to end, and then checks each hole against `hus show`.
 * @param {Page} page
 * @param {string} moves
 * @param {string[]} flags
 */
export async function assertBoardAfter(page, moves, flags = []) {
  /** @type {string} */
  const position = JSON.parse(hus(["show", moves, "--json", ...flags])).position;
  const rows = position.split(" ")[0].split("/").reverse();
  const expected = rows.flatMap((row, at) => row.split(",").map((count, column) => `${"ABCD"[at]}${column + 1}: ${count}`));
  await page.locator(".sowing").waitFor({ state: "detached" });
  assert.deepEqual((await page.locator(".hole").allTextContents()).sort(), expected.sort(), `after ${moves}`);
}

/**
 * Checks that the board, its caption and every button are whole within the window, that none covers
 * another, and that no label is wider than its button.
 * @param {Page} page
 */
export async function assertFits(page) {
  const faults = await page.evaluate(() => {
    const parts = [...document.querySelectorAll(".wood, #caption, .back, nav button, #graph")];
    return parts.flatMap((part) => {
      const box = part.getBoundingClientRect();
      const covers = (/** @type {Element} */ other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return other !== part && left + 1 < box.right && box.left + 1 < right && top + 1 < box.bottom && box.top + 1 < bottom;
      };
      const isOutside = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
      const isCut = part.tagName === "BUTTON" && part.scrollWidth > part.clientWidth + 1;
      return isOutside || isCut || box.height < 25 || parts.some(covers) ? [part.id || part.className || part.textContent] : [];
    });
  });
  assert.deepEqual(faults, [], JSON.stringify(page.viewportSize()));
}
