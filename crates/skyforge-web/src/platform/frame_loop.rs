//! The `requestAnimationFrame` loop, the game's only source of time.

use std::cell::OnceCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::dom::crash;
use crate::dom::window;

/// Calls `frame` with each frame's timestamp for as long as the page lives, or until a crash.
pub fn run(mut frame: impl FnMut(f64) + 'static) {
    let callback = Rc::new(OnceCell::<Closure<dyn FnMut(f64)>>::new());
    let own_callback = Rc::clone(&callback);
    request(callback.get_or_init(|| {
        Closure::new(move |timestamp_ms| {
            if !crash::has_happened() {
                frame(timestamp_ms);
                request(own_callback.get().unwrap_throw());
            }
        })
    }));
}

fn request(callback: &Closure<dyn FnMut(f64)>) {
    window().request_animation_frame(callback.as_ref().unchecked_ref()).unwrap_throw();
}
