//! Vector art as data: lists of SVG paths in tones that follow the owner's colour.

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

/// In game pixels: the grip is at the origin, the tip along +x, and the striking edge faces +y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weapon {
    /// The x of the far tip.
    pub length: f32,
    pub art: Art,
}
