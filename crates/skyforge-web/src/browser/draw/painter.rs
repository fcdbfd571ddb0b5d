//! Drawing in `f32` and [`Color`], with the costly browser objects cached.

use std::cell::Cell;
use std::f32::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, Path2d};

use super::memo::Memo;
use super::surface::Surface;
use crate::present::art::Art;
use crate::present::color::{Color, rgb};

const FONT_FAMILY: &str = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Arial, system-ui, sans-serif";
const GLOW_RADIUS: f32 = 48.0;

thread_local! {
    static COLORS: Memo<JsValue> = const { Memo::new(1024) };
    static GLOWS: Memo<Surface> = const { Memo::new(96) };
    static PATHS: Memo<Path2d> = const { Memo::new(1024) };
}

#[wasm_bindgen]
extern "C" {
    /// The context's style setters, taking a value that JavaScript already holds: web-sys would copy a string each call.
    type Styles;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Styles, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Styles, style: &JsValue);
}

/// Drops pre-rendered glows, whose pixels are gone after the browser loses its graphics context.
pub fn forget_glows() {
    GLOWS.with(Memo::clear);
}

/// Colour stops as (position from 0 to 1, colour).
pub type Stops<'a> = &'a [(f32, Color)];

/// One context. Shape methods start a new path and return the painter, ready for `fill` or `stroke`.
pub struct Painter {
    context: CanvasRenderingContext2d,
    scale: f32,
    opacity: Cell<f32>,
}

impl Painter {
    pub(super) fn new(context: CanvasRenderingContext2d, scale: f32) -> Self {
        let _ = context.scale(scale.into(), scale.into());
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        Self { context, scale, opacity: Cell::new(1.0) }
    }

    /// Device pixels to each logical one, before any transform.
    pub fn pixel_scale(&self) -> f32 {
        self.scale
    }

    /// Undoes any transform, clip, fade or blend mode that `draw` sets.
    pub fn scoped(&self, draw: impl FnOnce()) {
        let opacity = self.opacity.get();
        self.context.save();
        draw();
        self.context.restore();
        self.opacity.set(opacity);
    }

    pub fn translate(&self, x: f32, y: f32) -> &Self {
        let _ = self.context.translate(x.into(), y.into());
        self
    }

    pub fn rotate(&self, radians: f32) -> &Self {
        let _ = self.context.rotate(radians.into());
        self
    }

    pub fn scale(&self, x: f32, y: f32) -> &Self {
        let _ = self.context.scale(x.into(), y.into());
        self
    }

    pub fn fade(&self, opacity: f32) -> &Self {
        self.opacity.set(self.opacity.get() * opacity);
        self
    }

    /// Makes what follows add its light to what is beneath.
    pub fn additive(&self) -> &Self {
        let _ = self.context.set_global_composite_operation("lighter");
        self
    }

    /// Makes what follows paint only over pixels that are already painted.
    pub fn atop(&self) -> &Self {
        let _ = self.context.set_global_composite_operation("source-atop");
        self
    }

    /// Gives what follows a blurred halo. Slow: only for pictures rendered ahead of time.
    pub fn halo(&self, color: Color, blur: f32) -> &Self {
        self.context.set_shadow_color(&color.css());
        self.context.set_shadow_blur((blur * self.scale).into());
        self
    }

    pub fn clear(&self, width: f32, height: f32) {
        self.context.clear_rect(0.0, 0.0, width.into(), height.into());
    }

    pub fn begin(&self) -> &Self {
        self.context.begin_path();
        self
    }

    pub fn move_to(&self, x: f32, y: f32) -> &Self {
        self.context.move_to(x.into(), y.into());
        self
    }

    pub fn line_to(&self, x: f32, y: f32) -> &Self {
        self.context.line_to(x.into(), y.into());
        self
    }

    pub fn curve_to(&self, control_x: f32, control_y: f32, x: f32, y: f32) -> &Self {
        self.context.quadratic_curve_to(control_x.into(), control_y.into(), x.into(), y.into());
        self
    }

    /// Continues the path along a circle; it runs anticlockwise when `to` is less than `from`.
    pub fn arc(&self, x: f32, y: f32, radius: f32, from: f32, to: f32) -> &Self {
        let radius = radius.max(0.0).into();
        let _ = self.context.arc_with_anticlockwise(x.into(), y.into(), radius, from.into(), to.into(), to < from);
        self
    }

    pub fn close(&self) -> &Self {
        self.context.close_path();
        self
    }

    pub fn rect(&self, x: f32, y: f32, width: f32, height: f32) -> &Self {
        self.begin().context.rect(x.into(), y.into(), width.into(), height.into());
        self
    }

    pub fn round_rect(&self, x: f32, y: f32, width: f32, height: f32, radius: f32) -> &Self {
        let radius = radius.max(0.0).into();
        let _ = self.begin().context.round_rect_with_f64(x.into(), y.into(), width.into(), height.into(), radius);
        self
    }

    pub fn circle(&self, x: f32, y: f32, radius: f32) -> &Self {
        self.begin().arc(x, y, radius, 0.0, TAU)
    }

    pub fn ellipse(&self, x: f32, y: f32, radius_x: f32, radius_y: f32) -> &Self {
        let (radius_x, radius_y) = (radius_x.max(0.0).into(), radius_y.max(0.0).into());
        let _ = self.begin().context.ellipse(x.into(), y.into(), radius_x, radius_y, 0.0, 0.0, TAU.into());
        self
    }

    pub fn line(&self, from_x: f32, from_y: f32, to_x: f32, to_y: f32) -> &Self {
        self.begin().move_to(from_x, from_y).line_to(to_x, to_y)
    }

    /// An open path through `points`; filling closes it.
    pub fn polyline(&self, points: &[(f32, f32)]) -> &Self {
        points.iter().fold(self.begin(), |painter, &(x, y)| painter.line_to(x, y))
    }

    pub fn clip(&self) {
        self.context.clip();
    }

    pub fn clip_svg(&self, path: &'static str) {
        with_path(path, |path| self.context.clip_with_path_2d(path));
    }

    pub fn fill(&self, color: Color) -> &Self {
        self.use_color(color, Styles::set_fill);
        self.context.fill();
        self
    }

    pub fn stroke(&self, color: Color, width: f32) -> &Self {
        self.use_pen(color, width);
        self.context.stroke();
        self
    }

    /// Fills with a gradient that runs from one point to another.
    pub fn fill_linear(&self, from: (f32, f32), to: (f32, f32), stops: Stops) -> &Self {
        let gradient = self.context.create_linear_gradient(from.0.into(), from.1.into(), to.0.into(), to.1.into());
        self.fill_gradient(&gradient, stops)
    }

    /// Fills with a gradient that runs outwards from a point.
    pub fn fill_radial(&self, centre: (f32, f32), radius: f32, stops: Stops) -> &Self {
        let (x, y) = (centre.0.into(), centre.1.into());
        let gradient = self.context.create_radial_gradient(x, y, 0.0, x, y, radius.max(0.0).into());
        self.fill_gradient(&gradient.unwrap_throw(), stops)
    }

    pub fn fill_svg(&self, path: &'static str, color: Color) {
        self.use_color(color, Styles::set_fill);
        with_path(path, |path| self.context.fill_with_path_2d(path));
    }

    pub fn stroke_svg(&self, path: &'static str, color: Color, width: f32) {
        self.use_pen(color, width);
        with_path(path, |path| self.context.stroke_with_path(path));
    }

    /// Paints `art` at the origin, in tones of `main`.
    pub fn art(&self, art: Art, main: Color) {
        for shape in art {
            match shape.line_width {
                Some(width) => self.stroke_svg(shape.path, shape.tone.color(main), width),
                None => self.fill_svg(shape.path, shape.tone.color(main)),
            }
        }
    }

    /// A soft round light. Each distinct `color.rgb` is rendered once, so animate the opacity rather than the hue.
    pub fn glow(&self, x: f32, y: f32, radius: f32, color: Color) {
        self.oval_glow(x, y, radius, radius, color);
    }

    pub fn oval_glow(&self, x: f32, y: f32, radius_x: f32, radius_y: f32, color: Color) {
        let draw = |glow: &Surface| {
            self.use_opacity(color.opacity);
            self.blit(glow, [x - radius_x, y - radius_y, radius_x * 2.0, radius_y * 2.0]);
        };
        GLOWS.with(|glows| glows.lend(color.rgb as usize, || render_glow(rgb(color.rgb)), draw));
    }

    /// Draws `picture` at its logical size, with its top left corner at the point.
    pub fn picture(&self, picture: &Surface, x: f32, y: f32) {
        self.use_opacity(1.0);
        self.blit(picture, [x, y, picture.width, picture.height]);
    }

    /// Heavy type centred on the point. Slow: render it ahead of time.
    pub fn text(&self, text: &str, x: f32, y: f32, size: u32, color: Color) {
        self.use_font(size);
        self.use_color(color, Styles::set_fill);
        let _ = self.context.fill_text(text, x.into(), y.into());
    }

    pub fn text_width(&self, text: &str, size: u32) -> f32 {
        self.use_font(size);
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width() as f32)
    }

    fn use_font(&self, size: u32) {
        self.context.set_font(&format!("900 {size}px {FONT_FAMILY}"));
    }

    fn blit(&self, picture: &Surface, frame: [f32; 4]) {
        let [x, y, width, height] = frame.map(f64::from);
        let _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(&picture.canvas, x, y, width, height);
    }

    fn fill_gradient(&self, gradient: &CanvasGradient, stops: Stops) -> &Self {
        for (position, color) in stops {
            let _ = gradient.add_color_stop(*position, &color.css());
        }
        self.use_opacity(1.0);
        self.context.unchecked_ref::<Styles>().set_fill(gradient);
        self.context.fill();
        self
    }

    fn use_pen(&self, color: Color, width: f32) {
        self.use_color(color, Styles::set_stroke);
        self.context.set_line_width(width.into());
    }

    fn use_color(&self, color: Color, set: fn(&Styles, &JsValue)) {
        self.use_opacity(color.opacity);
        let make = || JsValue::from_str(&rgb(color.rgb).css());
        COLORS.with(|colors| colors.lend(color.rgb as usize, make, |css| set(self.context.unchecked_ref(), css)));
    }

    fn use_opacity(&self, opacity: f32) {
        // The canvas ignores an alpha outside 0..=1 and would keep the previous one.
        self.context.set_global_alpha((opacity * self.opacity.get()).clamp(0.0, 1.0).into());
    }
}

fn with_path(path: &'static str, draw: impl FnOnce(&Path2d)) {
    let parse = || Path2d::new_with_path_string(path).unwrap_throw();
    PATHS.with(|paths| paths.lend(path.as_ptr() as usize, parse, draw));
}

fn render_glow(color: Color) -> Surface {
    let glow = Surface::new(GLOW_RADIUS * 2.0, GLOW_RADIUS * 2.0, 1.0);
    let falloff = [(0.0, 1.0), (0.2, 0.62), (0.45, 0.24), (0.72, 0.06), (1.0, 0.0)];
    let stops = falloff.map(|(position, opacity)| (position, color.faded(opacity)));
    glow.painter.rect(0.0, 0.0, glow.width, glow.height).fill_radial((GLOW_RADIUS, GLOW_RADIUS), GLOW_RADIUS, &stops);
    glow
}
