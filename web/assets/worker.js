// The thread that does the slow work. Its first message is the WebAssembly module, and each later
// one is a job.

/** @type {wasm_bindgen.Worker | undefined} */
let worker;

self.onmessage = ({ data }) => {
  if (worker) {
    postMessage(worker.work(data));
  } else {
    wasm_bindgen.initSync({ module: data });
    worker = new wasm_bindgen.Worker();
  }
};
