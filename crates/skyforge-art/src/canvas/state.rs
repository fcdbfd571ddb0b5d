//! A canvas's state, kept on this side, so that the back end is only told of a change when drawing needs it.

use std::cell::Cell;

use glam::{Affine2, Mat2, Vec2};

use super::backend::{Canvas, Gradient, Stops};
use crate::color::Color;

pub struct CanvasState {
    pub canvas: Box<dyn Canvas>,
    scope: Cell<Scope>,
    // What the back end was last told. `None` where that is not known.
    is_placed: Cell<bool>,
    alpha: Cell<Option<f32>>,
    line_width: Cell<Option<f32>>,
    fill: Cell<Option<u32>>,
    stroke: Cell<Option<u32>>,
    smoothing: Cell<Option<bool>>,
}

#[derive(Clone, Copy)]
pub struct Scope {
    transform: Affine2,
    opacity: f32,
    /// Whether the back end holds a saved state for it.
    is_saved: bool,
}

impl CanvasState {
    pub fn new(canvas: Box<dyn Canvas>, scale: f32) -> Self {
        let scope =
            Cell::new(Scope { transform: Affine2::from_scale(Vec2::splat(scale)), opacity: 1.0, is_saved: false });
        let (is_placed, alpha, line_width, fill, stroke, smoothing) = Default::default();
        Self { canvas, scope, is_placed, alpha, line_width, fill, stroke, smoothing }
    }

    /// Returns the outer scope, for [`Self::leave`].
    pub fn enter(&self) -> Scope {
        self.scope.replace(Scope { is_saved: false, ..self.scope.get() })
    }

    pub fn leave(&self, outer: &Scope) {
        let inner = self.scope.replace(*outer);
        if inner.is_saved || inner.transform != outer.transform {
            self.is_placed.set(false);
        }
        if inner.is_saved {
            self.canvas.restore();
            self.alpha.take();
            self.line_width.take();
            self.fill.take();
            self.stroke.take();
            self.smoothing.take();
        }
    }

    pub fn transform(&self, by: &Affine2) {
        self.scope.update(|scope| Scope { transform: scope.transform * *by, ..scope });
        self.is_placed.set(false);
    }

    /// In device pixels, how far the transform's turn moves a point one unit from its pivot.
    pub fn turn(&self) -> f32 {
        let Mat2 { x_axis, y_axis } = self.scope.get().transform.matrix2;
        x_axis.y.abs().max(y_axis.x.abs())
    }

    /// Takes the turn out of the transform. A circle about `pivot` keeps its place and its bounds.
    pub fn straighten(&self, pivot: Vec2) {
        let scope = self.scope.get();
        let (rows, centre) = (scope.transform.matrix2.transpose(), scope.transform.transform_point2(pivot));
        let scale =
            Vec2::new(rows.x_axis.length().copysign(rows.x_axis.x), rows.y_axis.length().copysign(rows.y_axis.y));
        let transform = Affine2::from_mat2_translation(Mat2::from_diagonal(scale), centre - scale * pivot);
        self.scope.set(Scope { transform, ..scope });
        self.is_placed.set(false);
    }

    /// Device pixels to a unit, along the axis that has more.
    pub fn magnification(&self) -> f32 {
        let Mat2 { x_axis, y_axis } = self.scope.get().transform.matrix2;
        x_axis.length_squared().max(y_axis.length_squared()).sqrt()
    }

    /// Makes the unit a device pixel, and the origin the pixel that is nearest to `point`.
    pub fn snap_to(&self, point: Vec2) {
        let scope = self.scope.get();
        let transform = Affine2::from_translation(scope.transform.transform_point2(point).round());
        self.scope.set(Scope { transform, ..scope });
        self.is_placed.set(false);
    }

    pub fn fade(&self, by: f32) {
        self.scope.update(|scope| Scope { opacity: scope.opacity * by, ..scope });
    }

    /// For anything that takes coordinates.
    pub fn placed(&self) -> &dyn Canvas {
        if !self.is_placed.replace(true) {
            self.canvas.set_transform(&self.scope.get().transform);
        }
        &*self.canvas
    }

    /// For a clip, a blend mode or a halo, which the back end must undo when the scope ends.
    pub fn saved(&self) -> &dyn Canvas {
        if !self.scope.replace(Scope { is_saved: true, ..self.scope.get() }).is_saved {
            self.canvas.save();
        }
        self.placed()
    }

    pub fn for_fill(&self, color: Color) -> &dyn Canvas {
        self.use_opacity(color.opacity);
        if is_changed(&self.fill, color.rgb) {
            self.canvas.set_fill_color(color.rgb);
        }
        self.placed()
    }

    pub fn for_gradient(&self, gradient: Gradient, stops: Stops) -> &dyn Canvas {
        self.use_opacity(1.0);
        self.fill.take();
        self.canvas.set_fill_gradient(gradient, stops);
        self.placed()
    }

    pub fn for_stroke(&self, color: Color, width: f32) -> &dyn Canvas {
        self.use_opacity(color.opacity);
        if is_changed(&self.stroke, color.rgb) {
            self.canvas.set_stroke_color(color.rgb);
        }
        if is_changed(&self.line_width, width) {
            self.canvas.set_line_width(width);
        }
        self.placed()
    }

    pub fn for_image(&self, opacity: f32, is_smoothing: bool) -> &dyn Canvas {
        self.use_opacity(opacity);
        if is_changed(&self.smoothing, is_smoothing) {
            self.canvas.set_smoothing(is_smoothing);
        }
        self.placed()
    }

    fn use_opacity(&self, opacity: f32) {
        // The canvas ignores an alpha outside 0..=1 and would keep the previous one.
        let alpha = (opacity * self.scope.get().opacity).clamp(0.0, 1.0);
        if is_changed(&self.alpha, alpha) {
            self.canvas.set_opacity(alpha);
        }
    }
}

fn is_changed<T: Copy + PartialEq>(told: &Cell<Option<T>>, value: T) -> bool {
    told.replace(Some(value)) != Some(value)
}
