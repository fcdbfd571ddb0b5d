//! The parts of a Forge fighter, as paths in dyes that follow its palette. All of it faces right.

pub mod faces;
pub mod heads;
pub mod headwear;
pub mod limbs;
pub mod torsos;

use skyforge_core::skin::{Outline, Palette};

use crate::color::{Color, NAVY, rgb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dye {
    Main,
    /// The secondary colour.
    Trim,
    Flesh,
    /// A belly or a muzzle.
    Pale,
    /// Markings on the flesh.
    Dusky,
    Glow,
    Ink,
    White,
    Steel,
    Gold,
    Leather,
    Red,
    Orange,
    Blush,
    Leaf,
}

impl Dye {
    pub fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Main => rgb(palette.primary),
            Self::Trim => rgb(palette.secondary),
            Self::Flesh => rgb(palette.flesh),
            Self::Pale => rgb(palette.flesh).lightened(0.8),
            Self::Dusky => rgb(palette.flesh).darkened(0.45),
            Self::Glow => rgb(palette.glow),
            Self::Ink => NAVY,
            Self::White => rgb(0xFAFBFF),
            Self::Steel => rgb(0xC3CEEA),
            Self::Gold => rgb(0xFFC53D),
            Self::Leather => rgb(0x8F5A3A),
            Self::Red => rgb(0xE8404F),
            Self::Orange => rgb(0xFF8F2E),
            Self::Blush => rgb(0xFF93AE),
            Self::Leaf => rgb(0x55C95F),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub path: &'static str,
    pub dye: Dye,
    /// Zero for a filled path.
    pub line_width: u8,
    /// Whether it is a thing in itself, with an outline and a shadow, rather than a mark on another.
    pub raised: bool,
}

/// Patches painted first to last.
pub type Part = &'static [Patch];

const fn solid(dye: Dye, path: &'static str) -> Patch {
    Patch { path, dye, line_width: 0, raised: true }
}

const fn mark(dye: Dye, path: &'static str) -> Patch {
    Patch { path, dye, line_width: 0, raised: false }
}

const fn cord(dye: Dye, line_width: u8, path: &'static str) -> Patch {
    Patch { path, dye, line_width, raised: true }
}

const fn seam(dye: Dye, line_width: u8, path: &'static str) -> Patch {
    Patch { path, dye, line_width, raised: false }
}

/// Each is 10 from its centre to its edges.
pub fn ornament(outline: Outline) -> &'static str {
    match outline {
        Outline::Oval => "M0-10a10 10 0 1 0 .1 0z",
        Outline::Box => "M-10-10H10V10H-10z",
        Outline::Spike => "M0-10 10 10H-10z",
        Outline::Diamond => "M0-10 10 0 0 10-10 0z",
        Outline::Star => "M0-10 3-3 10-3 5 2 7 10 0 5-7 10-5 2-10-3-3-3z",
        Outline::Heart => "M0 10C-20-4-6-15 0-5 6-15 20-4 0 10z",
        Outline::Bolt => "M5-10-10 2H-1L-5 10 10-2H1z",
        Outline::Crescent => "M-8-8A10 10 0 1 0 8-8 8 9 0 1 1-8-8z",
    }
}
