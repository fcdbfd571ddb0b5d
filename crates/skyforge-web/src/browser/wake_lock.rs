//! Keeps the screen awake through a fight or a replay, where the browser can: pads alone do not.

use wasm_bindgen::JsValue;

use super::dom::window;
use super::optional;

/// Holds the promise of a lock.
#[derive(Default)]
pub struct WakeLock {
    wanted: bool,
    request: Option<JsValue>,
}

impl WakeLock {
    pub fn keep(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.wanted, wanted) == wanted {
            return;
        }
        optional::when_done(self.request.take(), |lock| optional::let_fail(optional::call(&lock, "release", &[])));
        if wanted {
            let locks = optional::get(&window().navigator(), "wakeLock");
            self.request = locks.and_then(|locks| optional::call(&locks, "request", &[&"screen".into()]));
            optional::let_fail(self.request.clone());
        }
    }
}
