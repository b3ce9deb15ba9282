// Drives exported pages, and checks the boards that they show against `hus show`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertBoardAfter, assertFits, DESKTOP, folder, hus, isFirefox, PHONE, press, sees, touch, withPage } from "./support.js";

const NAME = "</script><img src=x onerror=alert(1)>";
const NOTE = `<b>quiet</b> &amp; ${"and long ".repeat(90)}`.trim();
const GAME = `[South "${NAME}"] A5 {${NOTE}} C2 {${NOTE}} (D8 A1 (B6 D4) D5) B8 C1 A1 C5 A8 D2`;
const chromiumOnly = { skip: isFirefox && "only Chromium can be made to do this" };

/**
 * @param {string} name
 * @param {string} game
 * @param {string[]} flags
 * @returns {string} The page's address.
 */
function exported(name, game, flags = []) {
  const file = join(folder, `${name}.html`);
  hus(["export", "-", file, ...flags], game);
  return pathToFileURL(file).href;
}

const reviewed = exported("reviewed", GAME, ["--review"]);

test("an exported page steps by keys, and its address keeps the place", () =>
  withPage(DESKTOP, async (page) => {
    await page.goto(reviewed);
    await sees(page, "Lift all the stones");
    for (const [keys, moves] of [
      ["ArrowRight ArrowRight", "A5 C2"],
      ["]", "A5 D8"],
      ["End", "A5 D8 A1 D5"],
      ["[", "A5 D8 B6"],
      ["ArrowLeft", "A5 D8"],
      ["Escape", "A5 C2"],
      ["End ArrowRight", "A5 C2 B8 C1 A1 C5 A8 D2"],
      ["Home", ""],
      ["ArrowDown ArrowDown ArrowDown", "A5"],
    ]) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      await assertBoardAfter(page, moves);
    }
    await page.keyboard.press("ArrowUp");
    await page.reload();
    await sees(page, "A5 · lap 2 of 3");
    assert.equal(await page.innerText(".seat.south bdi"), `South · ${NAME}`);
  }));

test("an exported page steps by touch, through its key moments and their better moves", () =>
  withPage(PHONE, async (page) => {
    await page.goto(`${reviewed}#1`);
    assert.ok((await page.innerText("#note")).startsWith(NOTE));
    await page.evaluate(() => document.querySelector("#caption")?.scrollTo(0, 99));
    await press(page, "The next move");
    assert.equal(await page.evaluate(() => document.querySelector("#caption")?.scrollTop), 0);

    // A tap beside the dot of move 3 goes to that move, and the graph stays where it is.
    const graph = (await page.locator("#graph svg").boundingBox()) ?? assert.fail();
    await page.mouse.click(graph.x + (graph.width * 3.52) / 8, graph.y + 5);
    await sees(page, /^3\. .* played B8/);
    assert.deepEqual(await page.locator("#graph svg").boundingBox(), graph);
    await press(page, "The better move");
    await sees(page, "Side line: 3. South plays A8");
    await press(page, "The move played");
    await assertBoardAfter(page, "A5 C2 B8");
    await press(page, "Next key moment");
    assert.match(await page.innerText("#note"), /Better was/);
    await touch(page, page.getByRole("button", { name: "3. B6" }).first());
    await assertBoardAfter(page, "A5 D8 B6");
  }));

test("a swipe steps, but not while the page is zoomed in", chromiumOnly, () =>
  withPage(PHONE, async (page) => {
    await page.goto(`${reviewed}#4`);
    const session = await page.context().newCDPSession(page);
    for (const pageScaleFactor of [1, 2]) {
      await session.send("Emulation.setPageScaleFactor", { pageScaleFactor });
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 170, y: 200 }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 30, y: 200 }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await sees(page, "played A1");
      await assertBoardAfter(page, "A5 C2 B8 C1 A1");
    }
  }));

test("an exported page fits a phone either way up, in each language", () =>
  withPage(PHONE, async (page) => {
    for (const [holes, language] of [["8", "de"], ["16", "af"]]) {
      await page.goto(`${exported(holes, "A1 C1", ["--review", "--holes", holes, "--language", language])}#1`);
      for (const [width, height] of [[360, 740], [740, 360], [568, 320], [1280, 720]]) {
        await page.setViewportSize({ width, height });
        await assertFits(page);
      }
    }
  }));

test("without scripts an exported page has the rules and the moves, and no dead button", chromiumOnly, () =>
  withPage({ ...PHONE, javaScriptEnabled: false }, async (page) => {
    await page.goto(reviewed);
    await sees(page, "Lift all the stones");
    await sees(page, "8. D2");
    assert.equal(await page.getByRole("button", { disabled: false }).count(), 0);
  }));

test("a long game prints on several pages, and a sheet on one and its board", chromiumOnly, () =>
  withPage(DESKTOP, async (page) => {
    /** @type {(address: string, format: string) => Promise<number>} */
    const pages = async (address, format) => {
      await page.goto(address);
      return (await page.pdf({ format })).toString("latin1").split(/\/Type \/Page\b/).length - 1;
    };
    assert.ok((await pages(`${exported("long", `A5 {${NOTE.repeat(15)}} C2`)}#2`, "A4")) > 2);
    const sheet = exported("sheet", "A1", ["--sheet", "--variant", "tournament", "--language", "de"]);
    assert.deepEqual([await pages(sheet, "A4"), await pages(sheet, "Letter")], [3, 3]);
  }));

test("a picture's long title, capitals and note stay within it", () =>
  withPage(DESKTOP, async (page) => {
    const file = join(folder, "picture.svg");
    const title = "WALVIS BAY LEAGUE, WOMEN'S SUMMER MEMORIAL ".repeat(3).trim();
    hus(["export", "-", file, "--direction", "clockwise"], `[Title "${title}"] A1 {${NOTE} THE END}`);
    await page.goto(pathToFileURL(file).href);
    const { words, isWithin } = await page.evaluate(() => {
      const [texts, edge] = [[...document.querySelectorAll("text")], document.documentElement.getBoundingClientRect()];
      const boxes = texts.map((text) => text.getBoundingClientRect());
      const isWithin = boxes.every((box) => box.left >= edge.left && box.right <= edge.right);
      return { words: texts.map((text) => text.textContent).join(" "), isWithin };
    });
    assert.ok(isWithin && [title, "clockwise", "THE END"].every((it) => words.includes(it)), words);
  }));
