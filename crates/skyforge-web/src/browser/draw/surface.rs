//! Canvases with a logical size, for the screen and for pictures rendered ahead of time.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlCanvasElement;

use super::painter::Painter;
use crate::browser::dom::{El, el};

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
        let canvas: HtmlCanvasElement = el("canvas", "").0.unchecked_into();
        canvas.set_width((width * scale).round().max(1.0) as u32);
        canvas.set_height((height * scale).round().max(1.0) as u32);
        let context = canvas.get_context("2d").ok().flatten().expect_throw("the browser refused a 2D canvas");
        Self { canvas, painter: Painter::new(context.unchecked_into(), scale), width, height }
    }

    pub fn element(&self) -> El {
        El(self.canvas.clone().into())
    }
}
