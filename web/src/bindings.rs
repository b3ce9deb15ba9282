//! The entry points that the page's scripts call. Everything crosses as JSON.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// A worker's own function for sending to the page.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(share: f64);
}

#[wasm_bindgen]
pub struct App(crate::App);

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str) -> Result<App, JsError> {
        Ok(App(crate::App::new(serde_json::from_str(start)?)))
    }

    /// `now` is in milliseconds since 1970. Returns the view.
    pub fn handle(&mut self, event: &str, now: f64) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.handle(serde_json::from_str(event)?, now as i64))?)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Worker(crate::Worker);

#[wasm_bindgen]
impl Worker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Worker {
        Worker::default()
    }

    /// Returns the event that answers the job.
    pub fn work(&mut self, job: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.work(serde_json::from_str(job)?, post_progress))?)
    }
}
