//! Arms and legs. Their bones are lines drawn each frame; hands and feet are parts, around the wrist or ankle.

use skyforge_core::skin::{Arms, Legs};

use super::Dye::{self, *};
use super::{Part, cord, mark, seam, solid};

#[derive(Clone, Copy, PartialEq)]
pub enum Anatomy {
    Jointed,
    /// Each limb is several, which writhe.
    Tentacles,
    /// It trails away to nothing, clear of the floor.
    Vapour,
    /// Each leg is three, with high knees.
    Spider,
    /// Both legs are one, which sweeps back to its end.
    Tail,
    /// Both legs are one, which stands on its end.
    Coil,
    /// Both legs are one strut, and its end turns.
    Wheel,
}

pub struct Limb {
    pub upper: Dye,
    pub lower: Dye,
    /// Multiplies the build's thickness.
    pub girth: f32,
    pub anatomy: Anatomy,
    /// The hand or foot.
    pub end: Part,
}

const fn jointed(upper: Dye, lower: Dye, girth: f32, end: Part) -> Limb {
    Limb { upper, lower, girth, anatomy: Anatomy::Jointed, end }
}

const fn uniform(anatomy: Anatomy, dye: Dye, girth: f32, end: Part) -> Limb {
    Limb { upper: dye, lower: dye, girth, anatomy, end }
}

pub const WHEEL_RADIUS: u8 = 9;

const FIST: &str = "M-3-3Q4-6 5 0 4 6-3 3z";
const BOOT: &str = "M-4-4H3v3q6 0 6 5H-4z";

#[rustfmt::skip]
pub fn arms(arms: Arms) -> Limb {
    match arms {
        Arms::Sleeves => jointed(Main, Trim, 1.0, const { &[solid(Flesh, FIST)] }),
        Arms::Bare => jointed(Flesh, Flesh, 1.0, const { &[solid(Flesh, FIST), cord(Trim, 2, "M-4-3v6")] }),
        Arms::Plated => jointed(Trim, Steel, 1.0, const { &[solid(Main, FIST), solid(Steel, "M-6-4l4 1v6l-4 1z")] }),
        Arms::Mechanical => jointed(Steel, Trim, 0.8, const { &[solid(Main, "M-4-4H5v3H2v2h3v3H-4z")] }),
        Arms::Boulders => jointed(Dusky, Flesh, 1.05, const { &[solid(Flesh, "M-4-4 2-5l4 3v5L1 5l-5-1z"),
            seam(Dusky, 1, "M2-1h3M2 2h3")] }),
        Arms::Bones => jointed(White, White, 0.55, const { &[cord(White, 2, "M-1 0 4-3M-1 0H5M-1 0 4 3")] }),
        Arms::Paws => jointed(Flesh, Flesh, 1.0, const { &[solid(Pale, FIST), seam(Ink, 1, "M3-1h2M3 2h1")] }),
        Arms::Pincers => jointed(Trim, Flesh, 0.8, const { &[solid(Flesh, "M-3 0Q0-9 10-3L3 0l6 3Q0 8-3 0z")] }),
        Arms::Tentacles => uniform(Anatomy::Tentacles, Glow, 1.4, &[]),
        Arms::Feathers => jointed(Flesh, Flesh, 1.1, const { &[
            solid(Flesh, "M-10-3Q2-6 11-1L5 1l4 4H2l2 5-6-3-1 5-4-5-4 2z"), seam(Pale, 1, "M-3 0l5 4M-6 1l3 5")] }),
        Arms::Branches => jointed(Leather, Leather, 0.6, const { &[cord(Leather, 2, "M-2 0H7M0 0 5-5M0 0 4 5"),
            solid(Leaf, "M-5-1q-5-5 0-9 4 5 0 9z")] }),
    }
}

#[rustfmt::skip]
pub fn legs(legs: Legs) -> Limb {
    match legs {
        Legs::Boots => jointed(Trim, Trim, 1.1, const { &[solid(Main, BOOT), mark(White, "M-4 2.5H9V4H-4z")] }),
        Legs::Bare => jointed(Flesh, Flesh, 1.0, const { &[solid(Flesh, "M-3-2H2q7 2 7 6H-3z")] }),
        Legs::Plated => jointed(Trim, Steel, 1.1, const { &[solid(Steel, "M-4-3H3l7 7H-4z"),
            cord(Main, 2, "M-4-3H3")] }),
        Legs::Mechanical => jointed(Steel, Trim, 0.85, const { &[solid(Main, "M-5-3H4l5 4v3H-5z"),
            seam(Glow, 2, "M-1 0h2")] }),
        Legs::Boulders => jointed(Dusky, Flesh, 1.05, const { &[solid(Flesh, "M-5-2-2-4H4l3 4v4H-5z")] }),
        Legs::Bones => jointed(White, White, 0.55, const { &[cord(White, 2, "M-2 3H7M0 0l4 3")] }),
        Legs::Paws => jointed(Flesh, Flesh, 1.15, const { &[solid(Dusky, "M-4-2Q7-4 8 4H-4z"),
            seam(Pale, 1, "M3 2v1M6 2v1")] }),
        Legs::Talons => jointed(Flesh, Gold, 0.7, const { &[solid(Gold, "M-2-2H2l8 6H-5z")] }),
        Legs::Tentacles => uniform(Anatomy::Tentacles, Glow, 1.5, &[]),
        Legs::Wisp => uniform(Anatomy::Vapour, Main, 2.6, &[]),
        Legs::Hooves => jointed(Flesh, Flesh, 0.9, const { &[solid(Dusky, "M-3-2H4L6 4H-4z"),
            seam(Ink, 1, "M2 1v3")] }),
        Legs::FishTail => uniform(Anatomy::Tail, Main, 2.2, const { &[
            solid(Glow, "M-3 0Q0-9 10-9 8-3 4 0q4 3 6 9Q0 9-3 0z")] }),
        Legs::Coil => uniform(Anatomy::Coil, Flesh, 2.2, const { &[cord(Flesh, 3, "M-13 1q-7 0-6-9"),
            cord(Flesh, 7, "M-11 1H11"), cord(Flesh, 6, "M-8-6Q0-3 8-6"),
            seam(Dusky, 2, "M-8 0v2M0 1v2M8 0v2M-4-6v2M4-6v2")] }),
        Legs::Wheel => uniform(Anatomy::Wheel, Steel, 1.2, const { &[cord(Trim, 2 * WHEEL_RADIUS, "M0 0h.1"),
            cord(Steel, 9, "M0 0h.1"), seam(Ink, 1, "M-4 0H4M0-4V4")] }),
        Legs::Spider => uniform(Anatomy::Spider, Flesh, 0.6, &[]),
    }
}
