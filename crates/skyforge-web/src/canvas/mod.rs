//! The art's back end in the browser: Canvas2D.

mod bitmap;
mod canvas2d;

use std::any::Any;

use skyforge_art::canvas::backend::{self, Backend, Canvas, CanvasKind, SvgPath};
use skyforge_art::canvas::surface::Surface;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Path2d;

use self::canvas2d::Canvas2d;
use crate::dom::{El, window};

pub fn install() {
    backend::install(&Browser);
}

struct Browser;

impl Backend for Browser {
    fn new_canvas(&self, width: u32, height: u32, kind: CanvasKind) -> Box<dyn Canvas> {
        Box::new(Canvas2d::new(width, height, kind))
    }

    fn parse_path(&self, svg: &str) -> Box<SvgPath> {
        Box::new(Path2d::new_with_path_string(svg).unwrap_throw())
    }

    fn pixel_ratio(&self) -> f32 {
        window().device_pixel_ratio() as f32
    }
}

impl From<&Surface> for El {
    fn from(surface: &Surface) -> Self {
        let canvas: &dyn Any = surface.painter.canvas();
        Self(canvas.downcast_ref::<Canvas2d>().unwrap_throw().element.clone().into())
    }
}
