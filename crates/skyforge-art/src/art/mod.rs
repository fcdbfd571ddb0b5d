//! Vector art as data: lists of SVG paths in tones that follow the owner's colour.

pub mod armory;
pub mod emblems;
pub mod icons;
pub mod wardrobe;
pub mod weapons;

use super::color::{Color, WHITE, rgb};

/// What a path is painted with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    /// The owner's colour.
    Main,
    Light,
    Dark,
    White,
    Steel,
    /// Handles, chains and other dark parts, still lighter than any backdrop.
    Grip,
    Fixed(u32),
}

impl Tone {
    pub fn color(self, main: Color) -> Color {
        match self {
            Self::Main => main,
            Self::Light => main.lightened(0.6),
            Self::Dark => main.darkened(0.5),
            Self::White => WHITE,
            Self::Steel => rgb(0xB9C6E4),
            Self::Grip => rgb(0x56638F),
            Self::Fixed(fixed) => rgb(fixed),
        }
    }
}

/// One SVG path, filled or, given a line width, stroked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub path: &'static str,
    pub tone: Tone,
    pub line_width: Option<f32>,
}

/// Shapes painted first to last.
pub type Art = &'static [Shape];

pub const fn fill(tone: Tone, path: &'static str) -> Shape {
    Shape { path, tone, line_width: None }
}

pub const fn line(tone: Tone, width: f32, path: &'static str) -> Shape {
    Shape { path, tone, line_width: Some(width) }
}
