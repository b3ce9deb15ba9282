// Steps through an exported game. This script knows no rules: the page's data lists the changes
// that each lap makes to the board.

/**
 * One lap of a move: its description, the holes to mark (as in a PageNode), and its changes.
 * The changes are a flat list in which each hole's number is followed by its new count.
 * @typedef {[string, number[], number[]]} Lap
 */

/**
 * The start, or the board after a move.
 * @typedef {object} PageNode
 * @property {number} parent
 * @property {number | null} next
 * @property {number} at How many moves have been played.
 * @property {boolean} isSideLine
 * @property {string} words
 * @property {number[]} marks The holes where the move starts and ends, then those that it captures.
 * @property {Lap[]} laps
 */

/** The shortest sideways drag that counts as a swipe, in pixels. */
const SHORTEST_SWIPE = 40;

/** @type {{ counts: number[], nodes: PageNode[], stones: string[] }} */
const { counts: startCounts, nodes, stones } = JSON.parse(find("#data").textContent ?? "");
const graph = document.querySelector("#graph svg");

/**
 * For each node, the stones in each hole, with South's holes first. One pass builds them all,
 * because a parent comes before its children in `nodes`.
 */
const boards = [startCounts];
for (const { parent, laps } of nodes.slice(1)) {
  boards.push(laps.reduce(afterLap, boards[parent]));
}

/** The index of the node that is shown. */
let current = 0;
/** The lap of the current move whose end is shown, counted from 1, or 0 for the whole move. */
let lap = 0;

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {number[]} before
 * @param {Lap} lap
 * @returns {number[]}
 */
function afterLap(before, [, , changes]) {
  const counts = [...before];
  for (let index = 0; index < changes.length; index += 2) {
    counts[changes[index]] = changes[index + 1];
  }
  return counts;
}

/**
 * @param {number} node
 * @param {number} lapShown
 */
function show(node, lapShown = 0) {
  [current, lap] = [node, lapShown];
  const { parent, laps, isSideLine } = nodes[current];
  const [words, marks] = lap > 0 ? laps[lap - 1] : [nodes[current].words, nodes[current].marks];
  const before = laps.slice(0, Math.max(lap - 1, 0)).reduce(afterLap, boards[parent]);
  drawBoard(lap > 0 ? afterLap(before, laps[lap - 1]) : boards[current], before, marks);
  find("#words").textContent = words;
  find("#note").textContent = document.getElementById(`note-${current}`)?.textContent ?? "";
  document.body.classList.toggle("in-side-line", isSideLine);
  graph?.querySelector("#now")?.setAttribute("d", `M${nodes[mainLineAncestor()].at} 0V100`);
  markInList();
}

/**
 * @param {number[]} counts
 * @param {number[]} before
 * @param {number[]} marks
 */
function drawBoard(counts, before, [start, end, ...captured]) {
  for (const [number, count] of counts.entries()) {
    const hole = find(`[data-hole="${number}"]`);
    find("path", hole).setAttribute("d", stones[Math.min(count, stones.length - 1)]);
    find("text", hole).textContent = count > 0 ? String(count) : "";
    hole.classList.toggle("sown", count > before[number]);
    hole.classList.toggle("start", number === start);
    hole.classList.toggle("end", number === end);
    hole.classList.toggle("captured", captured.includes(number));
  }
  const half = counts.length / 2;
  find("#south-total").textContent = String(counts.slice(0, half).reduce((a, b) => a + b));
  find("#north-total").textContent = String(counts.slice(half).reduce((a, b) => a + b));
}

/** Highlights the current move and scrolls to it. Only the list scrolls, so the board stays put. */
function markInList() {
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const move = document.getElementById(`move-${current}`);
  move?.setAttribute("aria-current", "step");
  const list = find("aside");
  const top = move?.offsetTop ?? 0;
  if (top < list.scrollTop || top > list.scrollTop + list.clientHeight * 0.6) {
    list.scrollTop = top - list.clientHeight / 3;
  }
}

/** @returns {number} The main-line node that the current side line leaves, or else `current`. */
function mainLineAncestor() {
  let node = current;
  while (nodes[node].isSideLine) {
    node = nodes[node].parent;
  }
  return node;
}

/**
 * The main line stops at the game's last move, even if a side line continues from there.
 * @returns {number} The last node of the line shown.
 */
function endOfLine() {
  let node = current;
  for (let next = nodes[node].next; next !== null; next = nodes[node].next) {
    if (nodes[next].isSideLine !== nodes[current].isSideLine) {
      break;
    }
    node = next;
  }
  return node;
}

/** @param {1 | -1} step */
function goToSideLine(step) {
  for (let node = current + step; node > 0 && node < nodes.length; node += step) {
    if (find(`#move-${node}`).classList.contains("first")) {
      show(node);
      return;
    }
  }
}

/**
 * Shows the next lap. A move's last lap leaves the same board as the whole move, so the step after
 * it is the first lap of the next move.
 */
function nextLap() {
  const { next, laps } = nodes[current];
  if (lap > 0 && lap < laps.length) {
    show(current, lap + 1);
  } else if (next === null) {
    show(current);
  } else {
    show(next, 1);
  }
}

function previousLap() {
  const { parent, laps } = nodes[current];
  const before = (lap || laps.length) - 1;
  if (before > 0) {
    show(current, before);
  } else {
    show(parent);
  }
}

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  Home: () => show(0),
  End: () => show(endOfLine()),
  ArrowLeft: () => show(nodes[current].parent),
  ArrowRight: () => {
    const isWithinMove = lap > 0 && lap < nodes[current].laps.length;
    show(isWithinMove ? current : (nodes[current].next ?? current));
  },
  ArrowUp: previousLap,
  ArrowDown: nextLap,
  Escape: () => show(mainLineAncestor()),
  "[": () => goToSideLine(-1),
  "]": () => goToSideLine(1),
};

document.addEventListener("keydown", (event) => {
  const act = keys[event.key];
  // Alt with an arrow key is left to the browser, which uses it for Back and Forward.
  if (act && !event.metaKey && !(event.altKey && event.key.startsWith("Arrow"))) {
    event.preventDefault();
    act();
  }
});

for (const button of document.querySelectorAll("button")) {
  const { key, node } = button.dataset;
  button.addEventListener("click", () => (key ? keys[key]?.() : show(Number(node))));
}

let swipeStart = 0;
find("#board").addEventListener("pointerdown", (event) => {
  swipeStart = event.clientX;
});
find("#board").addEventListener("pointerup", (event) => {
  if (Math.abs(event.clientX - swipeStart) >= SHORTEST_SWIPE) {
    keys[event.clientX < swipeStart ? "ArrowRight" : "ArrowLeft"]?.();
  }
});

graph?.addEventListener("click", (event) => {
  const { left, width } = graph.getBoundingClientRect();
  const game = [...nodes.keys()].filter((node) => !nodes[node].isSideLine);
  const share = (/** @type {MouseEvent} */ (event).clientX - left) / width;
  show(game[Math.round(share * (game.length - 1))] ?? 0);
});

show(0);
