//! A canvas element and its context.

use std::cell::RefCell;
use std::f32::consts::TAU;

use fnv::FnvHashMap;
use glam::Affine2;
use skyforge_art::canvas::backend::{Blend, Canvas, CanvasKind, Gradient, Image, Rect, Stops, SvgPath};
use skyforge_art::color::{self, Color};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::bitmap::Bitmap;
use crate::window;

const FONT_FAMILY: &str = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Arial, system-ui, sans-serif";
/// The cache starts afresh at this size, so that it cannot grow over a long session.
const MOST_COLORS: usize = 1024;

thread_local! {
    /// CSS strings, by `0xRRGGBB`.
    static COLORS: RefCell<FnvHashMap<u32, JsValue>> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    /// The context's busiest calls. For each one, web-sys would copy a string, or leave garbage in order to catch errors.
    type DirectContext;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &DirectContext, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &DirectContext, style: &JsValue);
    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &DirectContext, a: f32, b: f32, c: f32, d: f32, e: f32, f: f32);
    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_image(this: &DirectContext, source: &JsValue, x: f32, y: f32, width: f32, height: f32);
}

pub struct Canvas2d {
    pub element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas2d {
    pub fn new(width: u32, height: u32, kind: CanvasKind) -> Self {
        let document = window().document().unwrap_throw();
        let element: HtmlCanvasElement = document.create_element("canvas").unwrap_throw().unchecked_into();
        element.set_width(width);
        element.set_height(height);
        let (option, is_on) = match kind {
            CanvasKind::Transparent => ("alpha", true),
            CanvasKind::Opaque => ("alpha", false),
            CanvasKind::Readable => ("willReadFrequently", true),
        };
        let options = js_sys::Object::new();
        let _ = js_sys::Reflect::set(&options, &option.into(), &is_on.into());
        let context = element.get_context_with_context_options("2d", &options).ok().flatten();
        let context: CanvasRenderingContext2d =
            context.expect_throw("the browser refused a 2D canvas").unchecked_into();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        Self { element, context }
    }

    fn direct(&self) -> &DirectContext {
        self.context.unchecked_ref()
    }

    fn set_color(&self, rgb: u32, set: fn(&DirectContext, &JsValue)) {
        COLORS.with_borrow_mut(|colors| {
            if colors.len() == MOST_COLORS {
                colors.clear();
            }
            set(self.direct(), colors.entry(rgb).or_insert_with(|| color::rgb(rgb).css().into()));
        });
    }

    fn set_font(&self, size: u32) {
        self.context.set_font(&format!("900 {size}px {FONT_FAMILY}"));
    }
}

impl Canvas for Canvas2d {
    fn save(&self) {
        self.context.save();
    }

    fn restore(&self) {
        self.context.restore();
    }

    fn set_transform(&self, transform: &Affine2) {
        let [a, b, c, d, e, f] = transform.to_cols_array();
        self.direct().set_transform(a, b, c, d, e, f);
    }

    fn set_opacity(&self, opacity: f32) {
        self.context.set_global_alpha(opacity.into());
    }

    fn set_fill_color(&self, rgb: u32) {
        self.set_color(rgb, DirectContext::set_fill);
    }

    fn set_fill_gradient(&self, gradient: Gradient, stops: Stops) {
        let gradient = match gradient {
            Gradient::Linear { from, to } => {
                self.context.create_linear_gradient(from.x.into(), from.y.into(), to.x.into(), to.y.into())
            }
            Gradient::Radial { centre, radius } => {
                let (x, y) = (centre.x.into(), centre.y.into());
                self.context.create_radial_gradient(x, y, 0.0, x, y, radius.into()).unwrap_throw()
            }
        };
        for (position, color) in stops {
            let _ = gradient.add_color_stop(*position, &color.css());
        }
        self.direct().set_fill(&gradient);
    }

    fn set_stroke_color(&self, rgb: u32) {
        self.set_color(rgb, DirectContext::set_stroke);
    }

    fn set_line_width(&self, width: f32) {
        self.context.set_line_width(width.into());
    }

    fn set_smoothing(&self, is_on: bool) {
        self.context.set_image_smoothing_enabled(is_on);
    }

    fn set_blend(&self, blend: Blend) {
        let _ = self.context.set_global_composite_operation(match blend {
            Blend::Additive => "lighter",
            Blend::Atop => "source-atop",
        });
    }

    fn set_halo(&self, color: Color, blur: f32) {
        self.context.set_shadow_color(&color.css());
        self.context.set_shadow_blur(blur.into());
    }

    fn begin_path(&self) {
        self.context.begin_path();
    }

    fn move_to(&self, x: f32, y: f32) {
        self.context.move_to(x.into(), y.into());
    }

    fn line_to(&self, x: f32, y: f32) {
        self.context.line_to(x.into(), y.into());
    }

    fn quad_to(&self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.context.quadratic_curve_to(control_x.into(), control_y.into(), x.into(), y.into());
    }

    fn arc(&self, x: f32, y: f32, radius: f32, from: f32, to: f32) {
        let _ =
            self.context.arc_with_anticlockwise(x.into(), y.into(), radius.into(), from.into(), to.into(), to < from);
    }

    fn ellipse(&self, x: f32, y: f32, radius_x: f32, radius_y: f32) {
        let _ = self.context.ellipse(x.into(), y.into(), radius_x.into(), radius_y.into(), 0.0, 0.0, TAU.into());
    }

    fn rect(&self, [x, y, width, height]: Rect) {
        self.context.rect(x.into(), y.into(), width.into(), height.into());
    }

    fn round_rect(&self, [x, y, width, height]: Rect, radius: f32) {
        let _ = self.context.round_rect_with_f64(x.into(), y.into(), width.into(), height.into(), radius.into());
    }

    fn close_path(&self) {
        self.context.close_path();
    }

    fn fill(&self, path: Option<&SvgPath>) {
        match path {
            Some(path) => self.context.fill_with_path_2d(path_2d(path)),
            None => self.context.fill(),
        }
    }

    fn stroke(&self, path: Option<&SvgPath>) {
        match path {
            Some(path) => self.context.stroke_with_path(path_2d(path)),
            None => self.context.stroke(),
        }
    }

    fn clip(&self, path: Option<&SvgPath>) {
        match path {
            Some(path) => self.context.clip_with_path_2d(path_2d(path)),
            None => self.context.clip(),
        }
    }

    fn clear(&self, [x, y, width, height]: Rect) {
        self.context.clear_rect(x.into(), y.into(), width.into(), height.into());
    }

    fn draw_image(&self, image: &Image, [x, y, width, height]: Rect) {
        self.direct().draw_image(&image.downcast_ref::<Bitmap>().unwrap_throw().source(), x, y, width, height);
    }

    fn fill_text(&self, text: &str, x: f32, y: f32, size: u32) {
        self.set_font(size);
        let _ = self.context.fill_text(text, x.into(), y.into());
    }

    fn text_width(&self, text: &str, size: u32) -> f32 {
        self.set_font(size);
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width() as f32)
    }

    fn read_pixels(&self) -> Option<Vec<u8>> {
        let (width, height) = (self.element.width().into(), self.element.height().into());
        Some(self.context.get_image_data(0.0, 0.0, width, height).ok()?.data().0)
    }

    fn into_image(self: Box<Self>) -> Box<Image> {
        Box::new(Bitmap::new(self.element))
    }
}

fn path_2d(path: &SvgPath) -> &Path2d {
    path.downcast_ref().unwrap_throw()
}
