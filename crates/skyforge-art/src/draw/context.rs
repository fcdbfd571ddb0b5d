//! A canvas's state, kept on this side, so that the browser is only told of a change when drawing needs it.

use std::cell::Cell;

use glam::{Affine2, Mat2, Vec2};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d};

use super::memo::Memo;
use crate::color::{Color, rgb};

thread_local! {
    static COLORS: Memo<JsValue> = const { Memo::new(1024) };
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

pub struct Context {
    raw: CanvasRenderingContext2d,
    scope: Cell<Scope>,
    // What the browser was last told. `None` where that is not known.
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
    /// Whether the browser holds a saved state for it.
    is_saved: bool,
}

impl Context {
    pub fn new(raw: CanvasRenderingContext2d, scale: f32) -> Self {
        raw.set_line_cap("round");
        raw.set_line_join("round");
        raw.set_text_align("center");
        raw.set_text_baseline("middle");
        let scope =
            Cell::new(Scope { transform: Affine2::from_scale(Vec2::splat(scale)), opacity: 1.0, is_saved: false });
        let (is_placed, alpha, line_width, fill, stroke, smoothing) = Default::default();
        Self { raw, scope, is_placed, alpha, line_width, fill, stroke, smoothing }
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
            self.raw.restore();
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

    pub fn fade(&self, by: f32) {
        self.scope.update(|scope| Scope { opacity: scope.opacity * by, ..scope });
    }

    /// For anything that takes coordinates.
    pub fn placed(&self) -> &CanvasRenderingContext2d {
        if !self.is_placed.replace(true) {
            let [a, b, c, d, e, f] = self.scope.get().transform.to_cols_array();
            let _ = self.raw.set_transform(a.into(), b.into(), c.into(), d.into(), e.into(), f.into());
        }
        &self.raw
    }

    /// For a clip, a blend mode or a shadow, which the browser must undo when the scope ends.
    pub fn saved(&self) -> &CanvasRenderingContext2d {
        if !self.scope.replace(Scope { is_saved: true, ..self.scope.get() }).is_saved {
            self.raw.save();
        }
        self.placed()
    }

    pub fn brush(&self, color: Color) -> &CanvasRenderingContext2d {
        self.use_color(color, &self.fill, Styles::set_fill);
        self.placed()
    }

    pub fn gradient_brush(&self, gradient: &CanvasGradient) -> &CanvasRenderingContext2d {
        self.use_opacity(1.0);
        self.fill.take();
        self.raw.unchecked_ref::<Styles>().set_fill(gradient);
        self.placed()
    }

    pub fn pen(&self, color: Color, width: f32) -> &CanvasRenderingContext2d {
        self.use_color(color, &self.stroke, Styles::set_stroke);
        if is_news(&self.line_width, width) {
            self.raw.set_line_width(width.into());
        }
        self.placed()
    }

    pub fn copier(&self, opacity: f32, is_smoothing: bool) -> &CanvasRenderingContext2d {
        self.use_opacity(opacity);
        if is_news(&self.smoothing, is_smoothing) {
            self.raw.set_image_smoothing_enabled(is_smoothing);
        }
        self.placed()
    }

    fn use_color(&self, color: Color, told: &Cell<Option<u32>>, set: fn(&Styles, &JsValue)) {
        self.use_opacity(color.opacity);
        if is_news(told, color.rgb) {
            let make = || JsValue::from_str(&rgb(color.rgb).css());
            COLORS.with(|colors| colors.lend(color.rgb as usize, make, |css| set(self.raw.unchecked_ref(), css)));
        }
    }

    fn use_opacity(&self, opacity: f32) {
        // The canvas ignores an alpha outside 0..=1 and would keep the previous one.
        let alpha = (opacity * self.scope.get().opacity).clamp(0.0, 1.0);
        if is_news(&self.alpha, alpha) {
            self.raw.set_global_alpha(alpha.into());
        }
    }
}

fn is_news<T: Copy + PartialEq>(told: &Cell<Option<T>>, value: T) -> bool {
    told.replace(Some(value)) != Some(value)
}
