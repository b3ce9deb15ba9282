// Tells the app in WebAssembly what happens, and shows the view that it returns.

/**
 * As in `src/view.rs`.
 * @typedef {object} Marks
 * @property {Lap[]} laps
 * @property {boolean} isSowing
 * @property {string | null} chosen
 * @property {Counts} after
 * @property {string[]} threatened
 */

/**
 * @typedef {object} View
 * @property {string} language
 * @property {unknown} route
 * @property {string} screen
 * @property {string} html
 * @property {Marks} marks
 * @property {string | null} dialog
 * @property {string | null} job
 * @property {Record<string, string | null>} writes
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
/** @type {wasm_bindgen.App} */
let app;
/** @type {Jobs} */
let jobs;
/** @type {View | undefined} */
let shown;
/** @type {Board | undefined} */
let board;
/** @type {Replay | undefined} */
let replay;
/** While another tab is in use, this one follows its moves and lets no bot make any. */
let isOtherTabInUse = false;
let isGoingBack = false;
/** @type {string | undefined} */
let clickedScreen;

/**
 * Rust refuses half of an emoji, which a text that was cut short may end in.
 * @param {string} _
 * @param {unknown} value
 */
function wellFormed(_, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}

/** @param {unknown} event As in `src/event.rs`. */
function send(event) {
  /** @type {View} */
  const view = JSON.parse(app.handle(JSON.stringify(event, wellFormed), Date.now()));
  const isStored = store(view.writes);
  const before = shown;
  shown = view;
  document.documentElement.lang = view.language;
  keepInHistory(view.route);
  showDialog(view.dialog, before?.dialog);
  const isChanged = view.html !== before?.html || JSON.stringify(view.marks) !== JSON.stringify(before.marks);
  if (isChanged) showScreen(view, view.screen !== before?.screen);
  jobs.want(isOtherTabInUse ? null : view.job);
  if (!isStored) send("notStored");
}

/** @returns {Record<string, string>} */
function stored() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("hus-")));
  } catch {
    return {};
  }
}

/**
 * @param {Record<string, string | null>} writes
 * @returns {boolean} False if the browser refused.
 */
function store(writes) {
  try {
    for (const [key, value] of Object.entries(writes)) {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * The history has the first screen, and at most one other after it. Where Back only closes a dialog
 * or a replay, that other one is added again.
 * @param {unknown} route
 */
function keepInHistory(route) {
  const state = route === "home" ? null : JSON.stringify(route);
  if (state === history.state) return;
  if (history.state === null) history.pushState(state, "");
  else history.replaceState(state, "");
}

/**
 * @param {string | null} html
 * @param {string | null | undefined} before
 */
function showDialog(html, before) {
  if (html === null) {
    dialog.close();
    dialog.replaceChildren();
  } else if (html !== before) {
    patch(dialog, html);
    if (!("share" in navigator)) find("[data-share]", dialog)?.setAttribute("hidden", "");
    if (!dialog.open) dialog.showModal();
  }
}

/**
 * @param {View} view
 * @param {boolean} isNew Whether this is another kind of screen than the last.
 */
function showScreen({ screen, html, marks }, isNew) {
  const hadMainButton = find("[data-focus]") !== null;
  (replay?.board ?? board)?.stop();
  if (isNew || replay) {
    find("#screen").innerHTML = html;
    scrollTo(0, 0);
    find("h1")?.focus();
  } else {
    const focused = document.activeElement;
    patch(find("#screen"), html);
    if (!focused?.isConnected) find("h1")?.focus({ preventScroll: true });
  }
  replay = find(".replay") ? new Replay(find(".replay")) : undefined;
  board = !replay && find(".board") ? new Board(find(".board")) : undefined;
  replay?.show([0]);
  if (screen === "keyMoments") replay?.step("keyMoment");
  if (board) showMarks(board, marks);

  if (!hadMainButton && !dialog.open) find("[data-focus]")?.focus();
  if (!replay) find("#caption")?.scrollTo(0, 0);
  const words = findAll("#words > *").map((paragraph) => paragraph.textContent);
  if (!replay && !marks.isSowing) find("#announcement").textContent = words.join(" ");
}

/**
 * @param {Board} board
 * @param {Marks} marks
 */
async function showMarks(board, { laps, isSowing, chosen, after, threatened }) {
  if (isSowing) {
    if (await board.sow(laps)) send("sown");
    return;
  }
  board.markLaps(laps);
  board.mark("chosen", chosen ? [chosen] : []);
  board.mark("threatened", threatened);
  for (const [hole, count] of Object.entries(after)) {
    find(".pit", board.holes[hole]).dataset.after = String(count);
  }
}

/**
 * Moves the focus to the nearest playable hole that lies this way on the screen, and previews it.
 * @param {[number, number]} way
 */
function moveCursor([right, down]) {
  const holes = findAll('.hole[aria-disabled="false"]');
  const from = holes.find((hole) => hole === document.activeElement) ?? find(".chosen");
  /** @type {(hole: HTMLElement) => number} */
  const distance = (hole) => {
    const [a, b] = [from.getBoundingClientRect(), hole.getBoundingClientRect()];
    const ahead = (b.x - a.x) * right + (b.y - a.y) * down;
    const aside = Math.abs((b.x - a.x) * down + (b.y - a.y) * right);
    return ahead > 1 ? ahead + 10 * aside : Number.POSITIVE_INFINITY;
  };
  const ahead = from && holes.filter((it) => Number.isFinite(distance(it))).sort((a, b) => distance(a) - distance(b));
  const hole = from ? (ahead[0] ?? from) : holes[0];
  hole?.focus();
  if (hole) send({ point: hole.dataset.hole });
}

/** @param {MouseEvent} event */
function onClick({ target, detail }) {
  // The second half of a double tap was not meant for a screen that the first half opened.
  if (detail > 1 && shown?.screen !== clickedScreen) return;
  clickedScreen = shown?.screen;
  const button = target instanceof Element ? target.closest("button") : null;
  const { event, hole, back, copy, share } = button?.dataset ?? {};
  const shared = /** @type {HTMLTextAreaElement} */ (find("#shared"));
  if (event) {
    send(JSON.parse(event));
  } else if (hole) {
    send({ tap: hole });
  } else if (back !== undefined) {
    // A second step back would leave the page.
    if (!isGoingBack) history.back();
    isGoingBack = true;
  } else if (share !== undefined) {
    // The promise is rejected when the player closes the system's list of apps.
    navigator.share({ text: shared.value }).then(() => send("sent"), () => {});
  } else if (copy !== undefined) {
    // Unlike `navigator.clipboard`, this also works in a page that is served without TLS.
    shared.select();
    send({ copied: document.execCommand("copy") });
  } else if (shown?.marks.isSowing && !button) {
    send("sown");
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (dialog.open) return;
  const way = ARROWS[event.key];
  const isReading = find("#caption")?.contains(document.activeElement);
  if (replay) {
    replay.press(event);
  } else if (way && find("button.hole") && !isReading && !event.altKey && !event.metaKey) {
    event.preventDefault();
    if (shown?.marks.isSowing) send("sown");
    else moveCursor(way);
  }
}

/**
 * Sends a form's values, under the name that the form gives for this kind of event.
 * @param {Event} event
 */
function onForm(event) {
  const form = /** @type {HTMLElement} */ (event.target).closest("form");
  const name = form?.dataset[event.type];
  event.preventDefault();
  if (form && name) send({ [name]: Object.fromEntries(new FormData(form)) });
}

/** Opens a link's game. The link is then taken out of the address, so that a reload does not repeat it. */
function openAddress() {
  const link = location.hash;
  isGoingBack = false;
  if (link) {
    history.replaceState(null, "", location.href.split("#")[0]);
    send({ link });
  } else if (history.state === null) {
    send("back");
  } else {
    send({ go: JSON.parse(history.state) });
  }
}

async function start() {
  const text = atob(find("#module").textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) packed[index] = text.charCodeAt(index);
  const bytes = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
  const module = await WebAssembly.compile(await bytes.arrayBuffer());
  await wasm_bindgen({ module_or_path: module });

  app = new wasm_bindgen.App(
    JSON.stringify({
      stored: stored(),
      languages: navigator.languages,
      address: location.protocol.startsWith("http") ? location.origin + location.pathname : null,
      seed: new URLSearchParams(location.search).get("seed"),
      entropy: [...crypto.getRandomValues(new Uint32Array(2))],
      minutesAhead: -new Date().getTimezoneOffset(),
    }),
  );
  jobs = new Jobs(module, send);
  openAddress();
  // Try the storage now, so that the player is warned before a game begins.
  if (!store({ "hus-test": "" }) || !store({ "hus-test": null })) send("notStored");

  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("change", onForm);
  addEventListener("submit", onForm);
  addEventListener("popstate", openAddress);
  dialog.addEventListener("copy", () => find("#shared") && send({ copied: true }));
  dialog.addEventListener("close", () => shown?.dialog && !dialog.open && send("closeDialog"));
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) send({ paste: { text: event.clipboardData?.getData("text") ?? "" } });
  });
  for (const name of ["storage", "focus", "pageshow"]) {
    addEventListener(name, (event) => {
      if (event instanceof StorageEvent && event.key === "hus-test") return;
      isOtherTabInUse = name === "storage" && !document.hasFocus();
      send({ stored: stored() });
    });
  }
}

start().catch((error) => {
  find("#failure").hidden = false;
  throw error;
});
