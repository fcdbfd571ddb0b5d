//! Keeps the screen awake through a fight or a replay, where the browser can: pads alone do not.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::dom::let_fail;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel) -> Promise;
}

#[derive(Default)]
pub struct WakeLock {
    is_wanted: bool,
    lock: Option<JsFuture>,
}

impl WakeLock {
    pub fn keep(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_wanted, is_wanted) == is_wanted {
            return;
        }
        if let Some(lock) = self.lock.take() {
            spawn_local(async {
                lock.await.into_iter().for_each(|lock| let_fail(lock.unchecked_into::<Sentinel>().release()))
            });
        }
        if is_wanted {
            self.lock = request("screen").ok().map(JsFuture::from);
        }
    }
}
