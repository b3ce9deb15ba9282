// Steps through an exported game. It knows no rules: every board comes ready in the page's data.

/**
 * Its words, its marks, and each hole that it changes followed by that hole's new count.
 * @typedef {[string, number[], number[]]} Lap
 */

/**
 * The start, or the board after a move.
 * @typedef {object} PageNode
 * @property {number} parent
 * @property {number | null} next
 * @property {number} at The moves played.
 * @property {boolean} isSideLine
 * @property {string} words
 * @property {number[]} marks The holes where the move starts and ends, then those that it captures.
 * @property {Lap[]} laps
 */

/** In pixels. */
const SHORTEST_SWIPE = 40;

/** @type {{ counts: number[], nodes: PageNode[], stones: string[] }} */
const { counts: startCounts, nodes, stones } = JSON.parse(find("#data").textContent ?? "");
const graph = document.querySelector("#graph svg");

/** For each node, the count of each hole, South's first. A parent comes before its children. */
const boards = [startCounts];
for (const { parent, laps } of nodes.slice(1)) {
  boards.push(laps.reduce(afterLap, boards[parent]));
}

/** The node that is shown. */
let current = 0;
/** If not 0, the board is as this lap of that node's move lands. */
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
  graph?.querySelector("#now")?.setAttribute("d", `M${nodes[inTheGame()].at} 0V100`);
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

/** Scrolls the list alone, so that the board stays where it is. */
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

/** @returns {number} The node at which the line shown leaves the game. */
function inTheGame() {
  let node = current;
  while (nodes[node].isSideLine) {
    node = nodes[node].parent;
  }
  return node;
}

/** @returns {number} The last node of the line shown. The game ends where it ends. */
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

/** The last lap leaves the board as the whole move does, so it is followed by the next move's first. */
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
  Escape: () => show(inTheGame()),
  "[": () => goToSideLine(-1),
  "]": () => goToSideLine(1),
};

document.addEventListener("keydown", (event) => {
  const act = keys[event.key];
  // Alt and an arrow is the browser's own way back.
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
