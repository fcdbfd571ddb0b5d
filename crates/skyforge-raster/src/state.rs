//! What a canvas saves and restores, and its meaning for tiny-skia.

use std::rc::Rc;

use glam::Vec2;
use kurbo::Affine;
use skyforge_art::canvas::backend::{Gradient, Stops};
use skyforge_art::color::Color;
use tiny_skia::{BlendMode, GradientStop, LinearGradient, Mask, Point, RadialGradient, Shader, SpreadMode, Transform};

use crate::halo::Halo;

#[derive(Clone)]
pub struct State {
    pub transform: Affine,
    pub opacity: f32,
    pub fill: Shader<'static>,
    pub stroke: Shader<'static>,
    pub line_width: f32,
    pub is_smoothing: bool,
    pub blend: BlendMode,
    pub halo: Option<Halo>,
    pub clip: Option<Rc<Mask>>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            transform: Affine::IDENTITY,
            opacity: 1.0,
            fill: Shader::SolidColor(tiny_skia::Color::BLACK),
            stroke: Shader::SolidColor(tiny_skia::Color::BLACK),
            line_width: 1.0,
            is_smoothing: true,
            blend: BlendMode::SourceOver,
            halo: None,
            clip: None,
        }
    }
}

impl State {
    pub fn skia_transform(&self) -> Transform {
        let [a, b, c, d, e, f] = self.transform.as_coeffs().map(|coefficient| coefficient as f32);
        Transform::from_row(a, b, c, d, e, f)
    }
}

pub fn skia_color(color: Color) -> tiny_skia::Color {
    let [_, red, green, blue] = color.rgb.to_be_bytes();
    let mut opaque = tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX);
    opaque.set_alpha(color.opacity);
    opaque
}

/// A gradient that makes no sense paints nothing.
pub fn gradient_shader(gradient: Gradient, stops: Stops) -> Shader<'static> {
    let stops = stops.iter().map(|&(position, color)| GradientStop::new(position, skia_color(color))).collect();
    let (point, unmoved) = (|at: Vec2| Point::from_xy(at.x, at.y), Transform::identity());
    let shader = match gradient {
        Gradient::Linear { from, to } => LinearGradient::new(point(from), point(to), stops, SpreadMode::Pad, unmoved),
        Gradient::Radial { centre, radius } => {
            RadialGradient::new(point(centre), 0.0, point(centre), radius, stops, SpreadMode::Pad, unmoved)
        }
    };
    shader.unwrap_or(Shader::SolidColor(tiny_skia::Color::TRANSPARENT))
}
