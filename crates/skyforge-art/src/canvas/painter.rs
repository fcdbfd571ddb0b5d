//! Drawing in `f32` and [`Color`], on any back end.

use std::cell::RefCell;
use std::f32::consts::TAU;

use fnv::FnvHashMap;
use glam::{Affine2, Vec2};

use super::Quality;
pub use super::backend::Stops;
use super::backend::{self, Blend, Canvas, Gradient, Rect, SvgPath};
use super::picture::Picture;
use super::state::CanvasState;
use crate::art::Art;
use crate::color::Color;

/// A turn that moves a picture's edge by less than this many device pixels is left out.
const UNSEEN_TURN: f32 = 0.4;

thread_local! {
    /// By the address and length of their strings, which are constants or in packs, and so cannot pile up.
    static PATHS: RefCell<FnvHashMap<(usize, usize), Box<SvgPath>>> = RefCell::default();
}

/// One canvas. Shape methods start a new path and return the painter, ready for `fill` or `stroke`.
pub struct Painter {
    state: CanvasState,
    scale: f32,
    pub quality: Quality,
}

impl Painter {
    pub(super) fn new(canvas: Box<dyn Canvas>, scale: f32) -> Self {
        Self { state: CanvasState::new(canvas, scale), scale, quality: Quality::FULL }
    }

    /// For a back end that needs its own type back. Drawing on it would leave the painter's state out of date.
    pub fn canvas(&self) -> &dyn Canvas {
        &*self.state.canvas
    }

    pub fn into_canvas(self) -> Box<dyn Canvas> {
        self.state.canvas
    }

    /// Device pixels to each logical one, before any transform.
    pub fn pixel_scale(&self) -> f32 {
        self.scale
    }

    /// Undoes any transform, clip, fade or blend mode that `draw` sets.
    pub fn scoped(&self, draw: impl FnOnce()) {
        let outer = self.state.enter();
        draw();
        self.state.leave(&outer);
    }

    /// Leaves the canvas untransformed between frames, as a program that supplies them and clears the canvas expects.
    pub fn finish(&self) {
        self.state.placed();
    }

    pub fn translate(&self, x: f32, y: f32) -> &Self {
        self.state.transform(&Affine2::from_translation(Vec2::new(x, y)));
        self
    }

    pub fn rotate(&self, radians: f32) -> &Self {
        self.state.transform(&Affine2::from_angle(radians));
        self
    }

    pub fn scale(&self, x: f32, y: f32) -> &Self {
        self.state.transform(&Affine2::from_scale(Vec2::new(x, y)));
        self
    }

    pub fn transform(&self, transform: &Affine2) -> &Self {
        self.state.transform(transform);
        self
    }

    pub fn fade(&self, opacity: f32) -> &Self {
        self.state.fade(opacity);
        self
    }

    /// Makes what follows add its light to what is beneath.
    pub fn additive(&self) -> &Self {
        self.state.saved().set_blend(Blend::Additive);
        self
    }

    /// Makes what follows paint only over pixels that are already painted.
    pub fn atop(&self) -> &Self {
        self.state.saved().set_blend(Blend::Atop);
        self
    }

    /// Gives what follows a blurred halo. Slow: only for pictures rendered ahead of time.
    pub fn halo(&self, color: Color, blur: f32) -> &Self {
        self.state.saved().set_halo(color, blur * self.scale);
        self
    }

    pub fn clear(&self, width: f32, height: f32) {
        self.state.placed().clear([0.0, 0.0, width, height]);
    }

    pub fn begin(&self) -> &Self {
        self.state.placed().begin_path();
        self
    }

    pub fn move_to(&self, x: f32, y: f32) -> &Self {
        self.state.placed().move_to(x, y);
        self
    }

    pub fn line_to(&self, x: f32, y: f32) -> &Self {
        self.state.placed().line_to(x, y);
        self
    }

    pub fn curve_to(&self, control_x: f32, control_y: f32, x: f32, y: f32) -> &Self {
        self.state.placed().quad_to(control_x, control_y, x, y);
        self
    }

    /// Continues the path along a circle; it runs anticlockwise when `to` is less than `from`.
    pub fn arc(&self, x: f32, y: f32, radius: f32, from: f32, to: f32) -> &Self {
        self.state.placed().arc(x, y, radius.max(0.0), from, to);
        self
    }

    pub fn close(&self) -> &Self {
        self.state.placed().close_path();
        self
    }

    pub fn rect(&self, x: f32, y: f32, width: f32, height: f32) -> &Self {
        self.begin().state.placed().rect([x, y, width, height]);
        self
    }

    pub fn round_rect(&self, x: f32, y: f32, width: f32, height: f32, radius: f32) -> &Self {
        self.begin().state.placed().round_rect([x, y, width, height], radius.max(0.0));
        self
    }

    pub fn circle(&self, x: f32, y: f32, radius: f32) -> &Self {
        self.begin().arc(x, y, radius, 0.0, TAU)
    }

    pub fn ellipse(&self, x: f32, y: f32, radius_x: f32, radius_y: f32) -> &Self {
        self.begin().state.placed().ellipse(x, y, radius_x.max(0.0), radius_y.max(0.0));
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
        self.state.saved().clip(None);
    }

    pub fn clip_svg(&self, path: &'static str) {
        with_path(path, |path| self.state.saved().clip(Some(path)));
    }

    pub fn fill(&self, color: Color) -> &Self {
        self.state.for_fill(color).fill(None);
        self
    }

    pub fn stroke(&self, color: Color, width: f32) -> &Self {
        self.state.for_stroke(color, width).stroke(None);
        self
    }

    /// A disc of mist or dust. Without a GPU, a filled circle costs less than a stretched picture of one.
    pub fn puff(&self, x: f32, y: f32, radius: f32, color: Color) {
        self.circle(x, y, radius).fill(color);
    }

    /// Fills with a gradient that runs from one point to another.
    pub fn fill_linear(&self, from: (f32, f32), to: (f32, f32), stops: Stops) -> &Self {
        self.fill_gradient(Gradient::Linear { from: from.into(), to: to.into() }, stops)
    }

    /// Fills with a gradient that runs outwards from a point.
    pub fn fill_radial(&self, centre: (f32, f32), radius: f32, stops: Stops) -> &Self {
        self.fill_gradient(Gradient::Radial { centre: centre.into(), radius: radius.max(0.0) }, stops)
    }

    pub fn fill_svg(&self, path: &'static str, color: Color) {
        with_path(path, |path| self.state.for_fill(color).fill(Some(path)));
    }

    pub fn stroke_svg(&self, path: &'static str, color: Color, width: f32) {
        with_path(path, |path| self.state.for_stroke(color, width).stroke(Some(path)));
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
    pub fn picture(&self, picture: &Picture, x: f32, y: f32) {
        let half_size = Vec2::new(picture.width, picture.height) / 2.0;
        self.upright(Vec2::new(x, y) + half_size, half_size.max_element(), || {
            self.blit(picture, [x, y, picture.width, picture.height], 1.0, true);
        });
    }

    /// Drops the turn about `centre` if it would not show at `reach`: without a GPU it trebles a picture's cost.
    pub(crate) fn upright(&self, centre: Vec2, reach: f32, draw: impl FnOnce()) {
        self.scoped(|| {
            let turn = self.state.turn();
            if turn > 0.0 && turn * reach < UNSEEN_TURN {
                self.state.straighten(centre);
            }
            draw();
        });
    }

    pub(super) fn magnification(&self) -> f32 {
        self.state.magnification()
    }

    /// Draws in whole device pixels from `origin`, where a picture is copied without being filtered.
    pub(super) fn in_pixels_at(&self, origin: Vec2, draw: impl FnOnce()) {
        self.scoped(|| {
            self.state.snap_to(origin);
            draw();
        });
    }

    /// Heavy type centred on the point. Slow: render it ahead of time.
    pub fn text(&self, text: &str, x: f32, y: f32, size: u32, color: Color) {
        self.state.for_fill(color).fill_text(text, x, y, size);
    }

    pub fn text_width(&self, text: &str, size: u32) -> f32 {
        self.state.placed().text_width(text, size)
    }

    pub(super) fn blit(&self, picture: &Picture, frame: Rect, opacity: f32, is_smoothing: bool) {
        self.state.for_image(opacity, is_smoothing).draw_image(&*picture.image, frame);
    }

    fn fill_gradient(&self, gradient: Gradient, stops: Stops) -> &Self {
        self.state.for_gradient(gradient, stops).fill(None);
        self
    }
}

fn with_path(svg: &'static str, draw: impl FnOnce(&SvgPath)) {
    PATHS.with_borrow_mut(|paths| {
        let path =
            paths.entry((svg.as_ptr().addr(), svg.len())).or_insert_with(|| backend::installed().parse_path(svg));
        draw(&**path);
    });
}
