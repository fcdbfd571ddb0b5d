//! Stops the game after a panic or an uncaught error. `www/boot.js` tells the player.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::{listen, window};

/// The page sends this once it has replaced the game with its message.
const CRASH_EVENT: &str = "skyforge:crash";

static CRASHED: AtomicBool = AtomicBool::new(false);

#[wasm_bindgen]
extern "C" {
    /// Logs `error` and announces it to the page, as if nothing had caught it.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &js_sys::Error);
}

pub fn watch() {
    // The trap that follows a panic says only "unreachable".
    panic::set_hook(Box::new(|panic| report_error(&js_sys::Error::new(&panic.to_string()))));
    listen(&window(), CRASH_EVENT, |_: &Event| CRASHED.store(true, Ordering::Relaxed)).forget();
}

/// Nothing unwinds in wasm, so a crash leaves state half changed and cells borrowed. No callback may run after one.
pub fn has_happened() -> bool {
    CRASHED.load(Ordering::Relaxed)
}
