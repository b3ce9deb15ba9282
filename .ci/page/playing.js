// Drives the page that plays, which `web/build` must have written.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertBoardAfter, assertFits, DESKTOP, folder, HOSTED, hus, isFirefox, PHONE, PLAYING, press, sees, touch, withPage } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const FILE = `${PLAYING.href}?seed=7`;

/**
 * @param {Page} page
 * @param {string} opponent
 * @param {Record<string, string>} choices
 */
async function start(page, opponent, choices = {}) {
  await press(page, opponent);
  for (const [name, value] of Object.entries(choices)) await page.selectOption(`[name=${name}]`, value);
  await touch(page, page.locator(".start"));
}

/**
 * Taps a hole twice, and skips the sowing.
 * @param {Page} page
 * @param {string} hole
 */
async function play(page, hole) {
  await touch(page, page.locator(`[data-hole=${hole}]`));
  await touch(page, page.locator(`[data-hole=${hole}]`));
  await skip(page);
}

/** @param {Page} page */
async function skip(page) {
  await page.evaluate(() => document.querySelector(".sowing")?.dispatchEvent(new Event("click", { bubbles: true })));
}

/**
 * @param {Page} page
 * @returns {Promise<string>}
 */
async function shared(page) {
  await press(page, "Share");
  const text = await page.inputValue("#shared");
  await press(page, "Close");
  return text;
}

/**
 * @param {Page} page
 * @param {string} button
 * @param {string} text
 */
async function paste(page, button, text) {
  await press(page, button);
  await page.fill("dialog textarea", text);
  await press(page, "Open");
}

/**
 * @param {string} game
 * @returns {string[]}
 */
function movesOf(game) {
  return JSON.parse(hus(["replay", "-", "--json"], game)).moves;
}

test("the page is under 1.5 MB when gzipped", () => {
  assert.ok(gzipSync(readFileSync(PLAYING, "utf8")).length < 1_500_000);
});

test("two people preview, sow stone by stone and undo, and their game is the same in another tab and after closing the page", () =>
  withPage(PHONE, async (page) => {
    await page.goto(FILE);
    await start(page, "Two people");
    await touch(page, page.locator("[data-hole=A5]"));
    await assertBoardAfter(page, "");
    assert.equal(await page.getAttribute(".hole.end", "data-hole"), "B4");
    assert.equal(await page.locator(".hole.sown").count(), 8);

    const seen = page.evaluate(
      () =>
        new Promise((resolve) => {
          const holes = new Set();
          new MutationObserver(() => {
            for (const stone of document.querySelectorAll(".dropped")) holes.add(stone.closest(".hole")?.getAttribute("data-hole"));
            if (holes.size > 0 && !document.querySelector(".sowing")) resolve([...holes].join(" "));
          }).observe(document.body, { subtree: true, attributes: true });
        }),
    );
    await touch(page, page.locator("[data-hole=A5]"));
    assert.equal(await seen, "A6 A7 A8 B8 B7 B6 B5 B4");
    await play(page, "C2");
    await play(page, "B8");
    await press(page, "Undo");
    await page.reload();
    await sees(page, "North played C2");

    const later = await page.context().newPage();
    await later.goto(FILE);
    await press(later, "South v North");
    await play(later, "B8");
    await sees(page, "South played B8");
    await page.close();
    await later.goto("about:blank");
    await later.goto(FILE);
    await press(later, "South v North");
    await assertBoardAfter(later, "A5 C2 B8");
    await press(later, "Back");
    await sees(later, "Play a bot");
  }));

test("the keyboard alone takes a lesson, and a screen reader is told what happens", () =>
  withPage(DESKTOP, async (page) => {
    await page.goto(FILE);
    await sees(page, "Learn the rules");
    for (const key of ["Tab", "Enter", "ArrowRight"]) await page.keyboard.press(key);
    assert.match(await page.innerText("#announcement"), /^B5: 2 stones/);
    assert.equal(await page.getByRole("group", { name: "South" }).getByRole("button", { name: "A1: 3" }).count(), 1);
    for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await page.locator("#announcement", { hasText: "Three stones, one each" }).waitFor();
    await page.keyboard.press("Enter");
    await sees(page, "step 2 of");
  }));

test("a game against a bot is the terminal's game for that seed, and has key moments and a replay", () =>
  withPage(PHONE, async (page) => {
    await page.goto(FILE);
    await press(page, "Play a bot");
    await touch(page, page.locator("label", { hasText: "Jackal" }));
    await press(page, "Start");
    const saved = join(folder, "bot.toml");
    const own = ["A5", "A1"];
    for (const hole of own) {
      await play(page, hole);
      await sees(page, "Jackal played");
      await skip(page);
    }
    hus(["play", "--north", "level3", "--seed", "7", "--plain", "--save", saved], `${own.join("\n")}\n`);
    const moves = movesOf(readFileSync(saved, "utf8"));
    assert.deepEqual([movesOf(await shared(page)), moves.length], [moves, 4]);

    await press(page, "Give up");
    await press(page, "Give up");
    await press(page, "Key moments");
    await page.locator("#note", { hasText: "Your chance:" }).waitFor();
    await press(page, "The better move");
    await sees(page, "Side line:");
    await touch(page, page.locator(".back button"));
    await press(page, "Replay");
    await press(page, "The end");
    await assertBoardAfter(page, moves.join(" "));
  }));

test("every seeded bot plays whole games as it does in the terminal, on every preset", () =>
  withPage(DESKTOP, async (page) => {
    await page.goto(FILE);
    await sees(page, "Play a bot");
    const saved = join(folder, "bots.toml");
    for (const [variant, holes, south, north] of [
      ["hus", "8", "random", "greedy"],
      ["owela", "12", "level1", "level2"],
      ["damara", "24", "level3", "level4"],
      ["tournament", "16", "level5", "level6"],
      ["nama", "16", "level6", "level2"],
      ["hus", "12", "level6", "level6"],
    ]) {
      const flags = ["--variant", variant, "--holes", holes, "--south", south, "--north", north];
      hus(["play", ...flags, "--seed", "7", "--plain", "--save", saved, "--force"]);
      const moves = movesOf(readFileSync(saved, "utf8"));
      const jobs = moves.map((_, at) => {
        const game = `[Variant "${variant}"] [Holes "${holes}"] ${moves.slice(0, at).join(" ")}`;
        return JSON.stringify({ Move: { game, bot: at % 2 ? north : south, seed: 7 } });
      });
      const answers = `const worker = new wasm_bindgen.Worker();
        ${JSON.stringify(jobs)}.map((job) => JSON.parse(worker.work(job)).botMoved)`;
      assert.deepEqual(await page.evaluate(`{ ${answers} }`), moves);
    }
  }));

test("the strongest bot thinks on another thread, which an undo ends", () =>
  withPage(PHONE, async (page) => {
    await page.goto(FILE);
    await press(page, "Play a bot");
    await touch(page, page.locator("label", { hasText: "Lion" }));
    await press(page, "Start");
    await touch(page, page.locator("[data-hole=A5]"));
    await touch(page, page.locator("[data-hole=A5]"));
    await page.evaluate(() => {
      const { terminate } = Worker.prototype;
      Worker.prototype.terminate = function () {
        performance.mark("ended");
        terminate.call(this);
      };
    });
    // All of this is one task, so the answer cannot arrive before the undo.
    const wasThinking = await page.evaluate(() => {
      document.querySelector(".sowing")?.dispatchEvent(new Event("click", { bubbles: true }));
      const words = document.querySelector("#words")?.textContent;
      document.querySelector("nav button")?.dispatchEvent(new Event("click", { bubbles: true }));
      return words?.includes("Lion is thinking");
    });
    assert.ok(wasThinking && (await page.evaluate(() => performance.getEntriesByName("ended").length === 1)));
    await play(page, "A1");
    await sees(page, "Lion played");
    assert.match((await shared(page)).replace(/.*\] /, ""), /^1\. A1 2\. [CD]\d$/);
  }));

test("a game by message goes to and fro between the page and the terminal, to its end", () =>
  withPage(PHONE, async (page) => {
    await page.goto(HOSTED);
    await start(page, "by message", { holes: "4" });
    const saved = join(folder, "message.toml");
    hus(["export", "-", saved, "--force"], '[Variant "hus"] [Holes "4"]');
    while (!(await page.locator(".headline").count())) {
      await play(page, (await page.locator('.hole[aria-disabled="false"]').first().getAttribute("data-hole")) ?? "");
      const link = await shared(page);
      assert.ok(link.startsWith(`${HOSTED}#hus1-`));
      const [reply] = JSON.parse(hus(["show", movesOf(link).join(" "), "--holes", "4", "--json"])).legal;
      const told = hus(["resume", saved, "--plain"], `${link}\n${reply ?? ""}\ncopy\n`);
      if (!reply) break;
      await paste(page, "Paste reply", told.match(/^\[Variant.*/gm)?.pop() ?? assert.fail(told));
      await sees(page, `North played ${reply}`);
      await skip(page);
    }
    const { moves, result } = JSON.parse(hus(["replay", saved, "--json"]));
    assert.ok(moves.length > 2 && ["south", "north"].includes(result), result);
    await assertBoardAfter(page, moves.join(" "), ["--holes", "4"]);
  }));

test("a link shows the friend's move, its names stay text, and a damaged one is refused", () =>
  withPage(PHONE, async (page) => {
    const name = "<img src=x onerror=a()>";
    await page.goto(HOSTED);
    await press(page, "by message");
    await page.fill("[name=name]", name);
    await press(page, "Start");
    await play(page, "A5");
    const link = await shared(page);
    await withPage(DESKTOP, async (friend) => {
      await friend.goto(link.slice(0, -5));
      await sees(friend, "the link is damaged");
      await friend.goto(link);
      await sees(friend, `played A5`);
      await skip(friend);
      assert.equal(await friend.innerText(".seat.south bdi"), `South · ${name}`);
      await play(friend, "C2");
      assert.equal(friend.url(), HOSTED);
      await page.goto(await shared(friend));
    });
    await sees(page, "North played C2");
    await skip(page);
    await assertBoardAfter(page, "A5 C2");
  }));

test("a browser that stores nothing is said to, and still plays", () =>
  withPage(PHONE, async (page) => {
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") }));
    await page.goto(FILE);
    await sees(page, "stores nothing");
    await start(page, "Two people");
    await play(page, "A5");
    await assertBoardAfter(page, "A5");
  }));

test("every board fits either way up in each language, with holes for a finger up to 4×16", () =>
  withPage({ ...PHONE, ...(isFirefox ? {} : { colorScheme: "dark" }) }, async (page) => {
    await page.goto(FILE);
    for (const [holes, language] of [["4", "en"], ["8", "de"], ["12", "af"], ["16", "de"], ["32", "en"]]) {
      await page.selectOption("[name=code]", language);
      await page.locator("[data-event*=byMessage]").click();
      await page.selectOption("[name=holes]", holes);
      await page.click(".start");
      for (const [width, height] of [[740, 360], [568, 320], [768, 1024], [1280, 720], [360, 740]]) {
        await page.setViewportSize({ width, height });
        await assertFits(page);
      }
      const { width, height } = (await page.locator("[data-hole=A1]").boundingBox()) ?? assert.fail();
      assert.ok(holes === "32" || (Math.min(width, height) >= 40 && Math.max(width, height) >= 52), `${holes}: ${width}×${height}`);
      // A finished game has other buttons.
      await play(page, "A1");
      await page.locator("[data-event*=giveUp]").click();
      await page.locator("dialog [data-event*=giveUp]").click();
      await assertFits(page);
      await page.click(".back button");
    }
  }));
