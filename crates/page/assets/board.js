// Moves the stones on a board that `src/board.rs` has laid out. This script knows no rules: each lap
// says what to lift and how far to sow, and each hole names the next one.

/**
 * One lap of a move, as in `src/laps.rs`. Holes are given by their names.
 * @typedef {object} Lap
 * @property {string} words
 * @property {string[]} [lifted]
 * @property {string} from
 * @property {number} stones
 * @property {string[]} [captured]
 */

/** @typedef {Record<string, number>} Counts The stones in each hole. */

const MOST_STONES_DRAWN = 20;
/** A stone takes at most and at least this many milliseconds. A long move is sown faster. */
const SLOWEST_BEAT = 280;
const FASTEST_BEAT = 45;
const USUAL_MOVE_MS = 6000;
/** A move that would take longer than this jumps to its end. */
const LONGEST_MOVE_MS = 15000;

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

// biome-ignore lint/correctness/noUnusedVariables: The scripts that follow this one use it.
class Board {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {Record<string, HTMLElement>} */
    this.holes = Object.fromEntries(findAll(".hole", element).map((it) => [it.dataset.hole, it]));
    /** Counts the sowings that were started or stopped, so that an earlier one knows to give way. */
    this.sowings = 0;
  }

  /** @returns {Counts} */
  counts() {
    const holes = Object.entries(this.holes);
    return Object.fromEntries(holes.map(([name, hole]) => [name, Number(hole.dataset.count)]));
  }

  /**
   * @param {Lap} lap
   * @returns {string[]} The hole that each stone falls in.
   */
  path({ from, stones }) {
    let hole = from;
    return Array.from({ length: stones }, () => {
      hole = this.holes[hole].dataset.next ?? hole;
      return hole;
    });
  }

  /**
   * @param {Counts} before
   * @param {Lap[]} laps
   * @returns {Counts}
   */
  after(before, laps) {
    const counts = { ...before };
    for (const lap of laps) {
      for (const hole of lap.lifted ?? [lap.from]) counts[hole] = 0;
      for (const hole of this.path(lap)) counts[hole] += 1;
    }
    return counts;
  }

  /** @param {Counts} counts */
  draw(counts) {
    this.drawHoles(counts);
    for (const half of findAll(".half", this.element)) {
      const total = findAll(".hole", half).reduce((sum, it) => sum + Number(it.dataset.count), 0);
      find(`[data-total="${half.dataset.side}"]`, this.element).textContent = String(total);
    }
  }

  /** @param {Counts} counts */
  drawHoles(counts) {
    for (const [name, count] of Object.entries(counts)) {
      const hole = this.holes[name];
      const pit = find(".pit", hole);
      const drawn = Math.min(count, MOST_STONES_DRAWN);
      while (pit.children.length > drawn) pit.lastChild?.remove();
      while (pit.children.length < drawn) pit.append(document.createElement("i"));
      hole.dataset.count = String(count);
      find("b", hole).textContent = String(count);
    }
  }

  /**
   * Gives the class `mark` to the holes with these names, and takes it from the others.
   * @param {string} mark
   * @param {string[]} names
   */
  mark(mark, names) {
    for (const [name, hole] of Object.entries(this.holes)) {
      hole.classList.toggle(mark, names.includes(name));
    }
  }

  /**
   * Marks where the laps start and end, the way between, and what they capture.
   * @param {Lap[]} laps
   */
  markLaps(laps) {
    const path = laps.flatMap((lap) => this.path(lap));
    const start = laps.slice(0, 1).map((lap) => lap.from);
    this.mark("start", start);
    this.mark("sown", path);
    this.mark("passed", [...start, ...path.slice(0, -1)]);
    this.mark("end", path.slice(-1));
    this.mark("captured", laps.flatMap((lap) => lap.captured ?? []));
  }

  /** Ends any sowing, and leaves the stones where they are. */
  stop() {
    this.sowings += 1;
    this.element.classList.remove("sowing");
    for (const stone of findAll(".dropped", this.element)) stone.classList.remove("dropped");
  }

  /**
   * Sows a move stone by stone, from the counts that the board shows. The caller draws the result.
   * @param {Lap[]} laps
   * @returns {Promise<boolean>} False if it was stopped.
   */
  async sow(laps) {
    this.stop();
    const sowing = this.sowings;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return true;
    const beats = laps.reduce((sum, lap) => sum + lap.stones + 2, 0);
    const beat = Math.min(SLOWEST_BEAT, Math.max(FASTEST_BEAT, USUAL_MOVE_MS / beats));
    this.element.style.setProperty("--beat", `${beat}ms`);
    let spent = 0;
    for (const wait of this.steps(laps, beat)) {
      await new Promise((resume) => setTimeout(resume, wait));
      if (sowing !== this.sowings) return false;
      spent += wait;
      if (spent > LONGEST_MOVE_MS) break;
    }
    this.stop();
    return true;
  }

  /**
   * Draws one step of the sowing at a time.
   * @param {Lap[]} laps
   * @param {number} beat
   * @returns {Generator<number>} The milliseconds to wait after each step.
   */
  *steps(laps, beat) {
    const counts = this.counts();
    const hand = find(".hand", this.element);
    this.markLaps([]);
    this.mark("start", [laps[0].from]);
    this.reach(hand, laps[0].from);
    this.element.classList.add("sowing");
    for (const lap of laps) {
      let held = lap.stones;
      for (const hole of lap.lifted ?? [lap.from]) counts[hole] = 0;
      this.drawHoles(counts);
      hand.textContent = String(held);
      yield beat;
      for (const name of this.path(lap)) {
        this.reach(hand, name);
        yield beat;
        counts[name] += 1;
        held -= 1;
        this.drawHoles({ [name]: counts[name] });
        hand.textContent = String(held);
        this.holes[name].classList.add("sown");
        find("i:last-child", this.holes[name]).classList.add("dropped");
      }
      for (const name of lap.captured ?? []) this.holes[name].classList.add("captured");
      yield lap.captured ? Math.max(2.5 * beat, 450) : beat;
    }
  }

  /**
   * Moves the hand over a hole.
   * @param {HTMLElement} hand
   * @param {string} name
   */
  reach(hand, name) {
    const wood = find(".wood", this.element).getBoundingClientRect();
    const { x, y, width, height } = find(".pit", this.holes[name]).getBoundingClientRect();
    hand.style.translate = `${x + width / 2 - wood.x}px ${y + height / 2 - wood.y}px`;
  }
}
