// Keeps the worker on the one job that the app wants done.

/** An answer is held back for this many milliseconds, so that a quick bot's move can be followed. */
const SHORTEST_THOUGHT = 500;

// biome-ignore lint/correctness/noUnusedVariables: The script that follows this one uses it.
class Jobs {
  /**
   * @param {WebAssembly.Module} module
   * @param {(event: unknown) => void} onAnswer
   */
  constructor(module, onAnswer) {
    this.module = module;
    this.onAnswer = onAnswer;
    const source = `${find("#bindings").textContent}\n${find("#worker").textContent}`;
    this.address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    /** @type {string | null} */
    this.job = null;
    /** @type {Worker | undefined} A worker that has finished its job. */
    this.idle = undefined;
    this.cancel = () => {};
  }

  /** @param {string | null} job */
  want(job) {
    if (job === this.job) return;
    this.job = job;
    this.cancel();
    this.cancel = () => {};
    if (job === null) return;

    const worker = this.idle ?? new Worker(this.address);
    if (!this.idle) worker.postMessage(this.module);
    this.idle = undefined;
    // A search cannot be asked to stop, so its thread is ended.
    this.cancel = () => {
      worker.onmessage = null;
      worker.terminate();
    };
    const soonest = performance.now() + SHORTEST_THOUGHT;
    worker.onerror = () => {
      this.onAnswer("workerFailed");
      // The next event then tries the job again.
      this.job = null;
    };
    worker.onmessage = ({ data }) => {
      if (typeof data === "number") {
        find("progress")?.setAttribute("value", String(data));
        return;
      }
      const timer = setTimeout(() => this.onAnswer(JSON.parse(data)), soonest - performance.now());
      this.cancel = () => clearTimeout(timer);
      this.idle = worker;
    };
    worker.postMessage(job);
  }
}
