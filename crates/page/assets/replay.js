// Steps through the game in a screen that `src/replay.rs` has laid out. It needs `board.js`.

/**
 * The start, or the board after a move, as in `src/replay_data.rs`.
 * @typedef {object} GameNode
 * @property {number} parent
 * @property {number | null} next
 * @property {number} at
 * @property {boolean} isSideLine
 * @property {string} words
 * @property {string} [ending]
 * @property {number} [better]
 * @property {boolean} [isKeyMoment]
 * @property {Lap[]} laps
 * @property {string} heading
 */

/**
 * A node's index, and the lap of its move whose end is shown. Lap 0 stands for the whole move.
 * @typedef {[node: number, lap?: number]} Place
 */

/** The shortest sideways drag that counts as a swipe, in pixels. */
const SHORTEST_SWIPE = 40;
/** A tap on the graph within this many pixels of a key moment goes to that moment. */
const SNAP = 22;

/** @type {Record<string, string | undefined>} */
const REPLAY_KEYS = {
  Home: "first",
  End: "last",
  ArrowLeft: "previous",
  ArrowRight: "next",
  ArrowUp: "previousLap",
  ArrowDown: "nextLap",
  Escape: "game",
  "[": "previousLine",
  "]": "nextLine",
};

// biome-ignore lint/correctness/noUnusedVariables: The scripts that follow this one use it.
class Replay {
  /**
   * @param {HTMLElement} element
   * @param {(address: string) => void} onShow Is given the address of each place that is shown.
   */
  constructor(element, onShow = () => {}) {
    this.element = element;
    this.onShow = onShow;
    this.board = new Board(find(".board", element));
    /** @type {[GameNode[], Record<number, string[]>]} */
    const [nodes, lapLabels] = JSON.parse(find("#nodes", element).textContent ?? "");
    this.nodes = nodes;
    /** For each number of laps in a move, the label of each lap. */
    this.lapLabels = lapLabels;
    /** The indices of the game's own nodes, from the start. */
    this.game = [...this.nodes.keys()].filter((node) => !this.nodes[node].isSideLine);
    /** The board at each node. One pass builds them all, because a parent comes before its children. */
    this.boards = [this.board.counts()];
    for (const { parent, laps } of this.nodes.slice(1)) {
      this.boards.push(this.board.after(this.boards[parent], laps));
    }
    this.current = 0;
    this.lap = 0;
    for (const move of findAll("aside button", element)) move.removeAttribute("disabled");
    element.classList.add("live");
    this.listen();
  }

  /**
   * An address is the number of a move of the game, or `s` and the index of a side line's node. A
   * full stop and the number of a lap may follow. Any other text stands for the start.
   * @param {string} address
   */
  open(address) {
    const [, isSide, number, lap = 0] = /^(s?)(\d+)(?:\.(\d+))?$/.exec(address) ?? [];
    const node = isSide ? Number(number) : this.game[Number(number)];
    this.show(this.nodes[node] ? [node, Math.min(Number(lap), this.nodes[node].laps.length)] : [0]);
  }

  /**
   * @param {string} step
   * @returns {Place | undefined} Where the step leads, if it leads anywhere from here.
   */
  target(step) {
    const { nodes, current, lap } = this;
    const { parent, next, laps, better, isSideLine } = nodes[current];
    const isWithinMove = lap > 0 && lap < laps.length;
    const moments = this.game.filter((node) => nodes[node].isKeyMoment);
    const lines = findAll(".first", this.element).map((move) => Number(move.dataset.node));
    const lapBefore = (lap || laps.length) - 1;
    /** @type {(node: number | null | undefined, lap?: number) => Place | undefined} */
    const to = (node, lap = 0) => (node === null || node === undefined ? undefined : [node, lap]);
    /** @type {Record<string, Place | undefined>} */
    const targets = {
      first: [0],
      last: [this.endOfLine()],
      previous: [parent],
      next: isWithinMove ? [current] : to(next),
      previousLap: lapBefore > 0 ? [current, lapBefore] : [parent],
      // A move's last lap leaves the same board as the whole move, so the next move follows it.
      nextLap: isWithinMove ? [current, lap + 1] : to(next, 1),
      game: isSideLine ? [this.placeInGame()] : undefined,
      previousLine: to(lines.filter((node) => node < current).pop()),
      nextLine: to(lines.find((node) => node > current)),
      keyMoment: to(moments.find((node) => node > this.placeInGame()) ?? moments[0]),
      better: to(better),
    };
    const target = targets[step];
    return target?.[0] === current && (target[1] ?? 0) === lap ? undefined : target;
  }

  /** @returns {number} */
  endOfLine() {
    let node = this.current;
    for (let next = this.nodes[node].next; next !== null; next = this.nodes[node].next) node = next;
    return node;
  }

  /** @returns {number} The current node, or the move of the game that its side line replaces. */
  placeInGame() {
    let node = this.current;
    while (this.nodes[this.nodes[node].parent].isSideLine) node = this.nodes[node].parent;
    return this.game[Math.min(this.nodes[node].at, this.game.length - 1)];
  }

  /**
   * Takes a step. One that goes forward is sown stone by stone.
   * @param {string} step
   */
  async step(step) {
    const target = this.target(step);
    if (!target) return;
    const isSown = ["nextLap", "better"].includes(step) || (step === "next" && target[0] !== this.current);
    this.show(target);
    if (isSown) {
      const { before, laps } = this.shown();
      this.board.draw(before);
      if (await this.board.sow(laps)) this.draw();
    }
  }

  /** @returns {{ before: Counts, laps: Lap[] }} The move or lap that is shown, and the board before it. */
  shown() {
    const { parent, laps } = this.nodes[this.current];
    const first = Math.max(this.lap - 1, 0);
    const before = this.board.after(this.boards[parent], laps.slice(0, first));
    return { before, laps: laps.slice(first, this.lap || undefined) };
  }

  draw() {
    const { before, laps } = this.shown();
    this.board.stop();
    this.board.draw(this.board.after(before, laps));
    this.board.markLaps(laps);
  }

  /** @param {Place} place */
  show([node, lap = 0]) {
    [this.current, this.lap] = [node, lap];
    const { at, words, ending, laps, heading, isSideLine } = this.nodes[node];
    const told = lap > 0 ? `${laps[lap - 1].words}.` : words;
    const isMoveOver = lap === 0 || lap === laps.length;
    this.draw();
    find("#lap").textContent = lap > 0 ? `${heading} · ${this.lapLabels[laps.length][lap - 1]}` : "";
    find("#words").textContent = isMoveOver && ending ? `${told} ${ending}` : told;
    find("#note").textContent = find(`#note-${node}`)?.textContent ?? "";
    if (node > 0) find("#how").removeAttribute("open");
    find("#caption").scrollTop = 0;
    this.element.classList.toggle("in-side-line", isSideLine);
    find("#now")?.setAttribute("d", `M${this.nodes[this.placeInGame()].at} 0V100`);
    for (const button of findAll("[data-step]", this.element)) {
      button.setAttribute("aria-disabled", String(!this.target(button.dataset.step ?? "")));
    }
    this.markInList();
    this.onShow(`${isSideLine ? `s${node}` : at}${lap > 0 ? `.${lap}` : ""}`);
  }

  /** Highlights the current move. Where the list scrolls by itself, scrolls to that move. */
  markInList() {
    find("[aria-current]")?.removeAttribute("aria-current");
    const move = find(`#move-${this.current}`);
    move?.setAttribute("aria-current", "step");
    const list = find("aside");
    const top = move?.offsetTop ?? 0;
    if (top < list.scrollTop || top > list.scrollTop + list.clientHeight * 0.6) {
      list.scrollTop = top - list.clientHeight / 3;
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = REPLAY_KEYS[event.key];
    // Alt with an arrow key is left to the browser, which uses it for Back and Forward.
    const isForBrowser = event.metaKey || (event.altKey && event.key.startsWith("Arrow"));
    const isReading = find("#caption").contains(document.activeElement) && step?.endsWith("Lap");
    if (step && !isForBrowser && !isReading) {
      event.preventDefault();
      this.step(step);
    }
  }

  listen() {
    for (const button of findAll("[data-step]", this.element)) {
      button.addEventListener("click", () => this.step(button.dataset.step ?? ""));
    }
    for (const move of findAll("[data-node]", this.element)) {
      move.addEventListener("click", () => {
        this.show([Number(move.dataset.node)]);
        scrollTo(0, 0);
      });
    }
    find("#graph")?.addEventListener("click", ({ clientX }) => {
      const { left, width } = find("#graph svg").getBoundingClientRect();
      /** @type {(node: number) => number} */
      const distance = (node) => Math.abs(left + (width * this.nodes[node].at) / (this.game.length - 1) - clientX);
      const nearest = [...this.game].sort((a, b) => distance(a) - distance(b));
      this.show([nearest.find((it) => this.nodes[it].isKeyMoment && distance(it) <= SNAP) ?? nearest[0]]);
    });

    // While the page is zoomed in, a drag pans it and is no swipe.
    const isZoomed = () => (visualViewport?.scale ?? 1) > 1.01;
    if (visualViewport) visualViewport.onresize = () => this.element.classList.toggle("zoomed", isZoomed());
    let swipeStart = 0;
    this.board.element.addEventListener("pointerdown", ({ clientX }) => {
      swipeStart = clientX;
    });
    this.board.element.addEventListener("pointerup", ({ clientX }) => {
      if (Math.abs(clientX - swipeStart) >= SHORTEST_SWIPE && !isZoomed()) {
        this.step(clientX < swipeStart ? "next" : "previous");
      }
    });
  }
}
