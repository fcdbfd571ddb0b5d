//! Drawing in `f32` and [`Color`], with the costly browser objects cached.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, Path2d};

use super::context::Context;
use super::memo::Memo;
use super::picture::Picture;
use crate::art::Art;
use crate::color::Color;
use crate::draw::Quality;

const FONT_FAMILY: &str = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Arial, system-ui, sans-serif";
/// A turn that moves a picture's edge by less than this many device pixels is left out.
const UNSEEN_TURN: f32 = 0.4;

thread_local! {
    static PATHS: Memo<Path2d> = const { Memo::new(1024) };
}

/// Colour stops as (position from 0 to 1, colour).
pub type Stops<'a> = &'a [(f32, Color)];

/// One context. Shape methods start a new path and return the painter, ready for `fill` or `stroke`.
pub struct Painter {
    context: Context,
    scale: f32,
    pub quality: Quality,
}

impl Painter {
    pub(super) fn new(context: CanvasRenderingContext2d, scale: f32) -> Self {
        Self { context: Context::new(context, scale), scale, quality: Quality::FULL }
    }

    /// Device pixels to each logical one, before any transform.
    pub fn pixel_scale(&self) -> f32 {
        self.scale
    }

    /// Undoes any transform, clip, fade or blend mode that `draw` sets.
    pub fn scoped(&self, draw: impl FnOnce()) {
        let outer = self.context.enter();
        draw();
        self.context.leave(&outer);
    }

    /// Leaves the context untransformed between frames, as a program that supplies them and clears the canvas expects.
    pub fn finish(&self) {
        self.context.placed();
    }

    pub fn translate(&self, x: f32, y: f32) -> &Self {
        self.context.transform(&Affine2::from_translation(Vec2::new(x, y)));
        self
    }

    pub fn rotate(&self, radians: f32) -> &Self {
        self.context.transform(&Affine2::from_angle(radians));
        self
    }

    pub fn scale(&self, x: f32, y: f32) -> &Self {
        self.context.transform(&Affine2::from_scale(Vec2::new(x, y)));
        self
    }

    pub fn fade(&self, opacity: f32) -> &Self {
        self.context.fade(opacity);
        self
    }

    /// Makes what follows add its light to what is beneath.
    pub fn additive(&self) -> &Self {
        let _ = self.context.saved().set_global_composite_operation("lighter");
        self
    }

    /// Makes what follows paint only over pixels that are already painted.
    pub fn atop(&self) -> &Self {
        let _ = self.context.saved().set_global_composite_operation("source-atop");
        self
    }

    /// Gives what follows a blurred halo. Slow: only for pictures rendered ahead of time.
    pub fn halo(&self, color: Color, blur: f32) -> &Self {
        self.context.saved().set_shadow_color(&color.css());
        self.context.saved().set_shadow_blur((blur * self.scale).into());
        self
    }

    pub fn clear(&self, width: f32, height: f32) {
        self.context.placed().clear_rect(0.0, 0.0, width.into(), height.into());
    }

    pub fn begin(&self) -> &Self {
        self.context.placed().begin_path();
        self
    }

    pub fn move_to(&self, x: f32, y: f32) -> &Self {
        self.context.placed().move_to(x.into(), y.into());
        self
    }

    pub fn line_to(&self, x: f32, y: f32) -> &Self {
        self.context.placed().line_to(x.into(), y.into());
        self
    }

    pub fn curve_to(&self, control_x: f32, control_y: f32, x: f32, y: f32) -> &Self {
        self.context.placed().quadratic_curve_to(control_x.into(), control_y.into(), x.into(), y.into());
        self
    }

    /// Continues the path along a circle; it runs anticlockwise when `to` is less than `from`.
    pub fn arc(&self, x: f32, y: f32, radius: f32, from: f32, to: f32) -> &Self {
        let radius = radius.max(0.0).into();
        let _ =
            self.context.placed().arc_with_anticlockwise(x.into(), y.into(), radius, from.into(), to.into(), to < from);
        self
    }

    pub fn close(&self) -> &Self {
        self.context.placed().close_path();
        self
    }

    pub fn rect(&self, x: f32, y: f32, width: f32, height: f32) -> &Self {
        self.begin().context.placed().rect(x.into(), y.into(), width.into(), height.into());
        self
    }

    pub fn round_rect(&self, x: f32, y: f32, width: f32, height: f32, radius: f32) -> &Self {
        let radius = radius.max(0.0).into();
        let _ =
            self.begin().context.placed().round_rect_with_f64(x.into(), y.into(), width.into(), height.into(), radius);
        self
    }

    pub fn circle(&self, x: f32, y: f32, radius: f32) -> &Self {
        self.begin().arc(x, y, radius, 0.0, TAU)
    }

    pub fn ellipse(&self, x: f32, y: f32, radius_x: f32, radius_y: f32) -> &Self {
        let (radius_x, radius_y) = (radius_x.max(0.0).into(), radius_y.max(0.0).into());
        let _ = self.begin().context.placed().ellipse(x.into(), y.into(), radius_x, radius_y, 0.0, 0.0, TAU.into());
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
        self.context.saved().clip();
    }

    pub fn clip_svg(&self, path: &'static str) {
        with_path(path, |path| self.context.saved().clip_with_path_2d(path));
    }

    pub fn fill(&self, color: Color) -> &Self {
        self.context.brush(color).fill();
        self
    }

    pub fn stroke(&self, color: Color, width: f32) -> &Self {
        self.context.pen(color, width).stroke();
        self
    }

    /// Fills with a gradient that runs from one point to another.
    pub fn fill_linear(&self, from: (f32, f32), to: (f32, f32), stops: Stops) -> &Self {
        let gradient =
            self.context.placed().create_linear_gradient(from.0.into(), from.1.into(), to.0.into(), to.1.into());
        self.fill_gradient(&gradient, stops)
    }

    /// Fills with a gradient that runs outwards from a point.
    pub fn fill_radial(&self, centre: (f32, f32), radius: f32, stops: Stops) -> &Self {
        let (x, y) = (centre.0.into(), centre.1.into());
        let gradient = self.context.placed().create_radial_gradient(x, y, 0.0, x, y, radius.max(0.0).into());
        self.fill_gradient(&gradient.unwrap_throw(), stops)
    }

    pub fn fill_svg(&self, path: &'static str, color: Color) {
        with_path(path, |path| self.context.brush(color).fill_with_path_2d(path));
    }

    pub fn stroke_svg(&self, path: &'static str, color: Color, width: f32) {
        with_path(path, |path| self.context.pen(color, width).stroke_with_path(path));
    }

    /// Paints `art` at the origin, in tones of `main`.
    pub fn art(&self, art: Art, main: Color) {
        for shape in art {
            match shape.line_width {
                Some(width) => self.stroke_svg(shape.path, main.toned(shape.tone), width),
                None => self.fill_svg(shape.path, main.toned(shape.tone)),
            }
        }
    }

    /// Draws `picture` at its logical size, with its top left corner at the point.
    pub(super) fn picture(&self, picture: &Picture, x: f32, y: f32) {
        let half_size = Vec2::new(picture.width, picture.height) / 2.0;
        self.upright(Vec2::new(x, y) + half_size, half_size.max_element(), || {
            self.blit(picture, [x, y, picture.width, picture.height], 1.0, true);
        });
    }

    /// Drops the turn about `centre` if it would not show at `reach`: without a GPU it trebles a picture's cost.
    pub(super) fn upright(&self, centre: Vec2, reach: f32, draw: impl FnOnce()) {
        self.scoped(|| {
            let turn = self.context.turn();
            if turn > 0.0 && turn * reach < UNSEEN_TURN {
                self.context.straighten(centre);
            }
            draw();
        });
    }

    /// The opacity of each pixel in the top left `width` by `height`, row by row.
    pub(super) fn read_opacities(&self, width: u32, height: u32) -> Option<impl Iterator<Item = u8>> {
        let pixels = self.context.placed().get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data();
        Some(pixels.0.into_iter().skip(3).step_by(4))
    }

    /// Heavy type centred on the point. Slow: render it ahead of time.
    pub fn text(&self, text: &str, x: f32, y: f32, size: u32, color: Color) {
        self.use_font(size);
        let _ = self.context.brush(color).fill_text(text, x.into(), y.into());
    }

    pub fn text_width(&self, text: &str, size: u32) -> f32 {
        self.use_font(size);
        self.context.placed().measure_text(text).map_or(0.0, |metrics| metrics.width() as f32)
    }

    fn use_font(&self, size: u32) {
        self.context.placed().set_font(&format!("900 {size}px {FONT_FAMILY}"));
    }

    pub(super) fn blit(&self, picture: &Picture, frame: [f32; 4], opacity: f32, is_smoothing: bool) {
        let (context, [x, y, width, height]) = (self.context.copier(opacity, is_smoothing), frame.map(f64::from));
        let image = picture.image.0.borrow();
        let _ = context.draw_image_with_html_canvas_element_and_dw_and_dh(image.unchecked_ref(), x, y, width, height);
    }

    fn fill_gradient(&self, gradient: &CanvasGradient, stops: Stops) -> &Self {
        for (position, color) in stops {
            let _ = gradient.add_color_stop(*position, &color.css());
        }
        self.context.gradient_brush(gradient).fill();
        self
    }
}

fn with_path(path: &'static str, draw: impl FnOnce(&Path2d)) {
    let parse = || Path2d::new_with_path_string(path).unwrap_throw();
    PATHS.with(|paths| paths.lend(path.as_ptr() as usize, parse, draw));
}
