//! Canvases with a logical size, for the screen and for pictures rendered ahead of time.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlCanvasElement;

use super::painter::Painter;
pub struct Surface {
    pub canvas: HtmlCanvasElement,
    /// Draws in logical units.
    pub painter: Painter,
    pub width: f32,
    pub height: f32,
}

impl Surface {
    /// A transparent canvas with `scale` device pixels to each logical one.
    pub fn new(width: f32, height: f32, scale: f32) -> Self {
        Self::with_option(width, height, scale, ("alpha", true))
    }

    /// It hides what is behind it, which the browser then need not draw.
    pub fn opaque(width: f32, height: f32, scale: f32) -> Self {
        Self::with_option(width, height, scale, ("alpha", false))
    }

    /// It stays off the GPU, where reading its pixels would stall.
    pub fn readable(width: f32, height: f32) -> Self {
        Self::with_option(width, height, 1.0, ("willReadFrequently", true))
    }

    fn with_option(width: f32, height: f32, scale: f32, (option, is_on): (&str, bool)) -> Self {
        let canvas: HtmlCanvasElement = web_sys::window()
            .and_then(|window| window.document()?.create_element("canvas").ok())
            .unwrap_throw()
            .unchecked_into();
        canvas.set_width((width * scale).round().max(1.0) as u32);
        canvas.set_height((height * scale).round().max(1.0) as u32);
        let options = js_sys::Object::new();
        let _ = js_sys::Reflect::set(&options, &option.into(), &is_on.into());
        let context = canvas.get_context_with_context_options("2d", &options);
        let context = context.ok().flatten().expect_throw("the browser refused a 2D canvas");
        Self { canvas, painter: Painter::new(context.unchecked_into(), scale), width, height }
    }
}
