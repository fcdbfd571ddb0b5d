//! Torsos and what goes with them. The hips are at the origin, the neck is 20 above, and the sides are 10 away.

use skyforge_core::skin::{Accessory, Back, Torso};

use super::Dye::*;
use super::{Part, Patch, cord, mark, seam, solid};

const TRUNK: &str = "M-10-17Q0-23 10-17L8 2Q0 5-8 2z";
const BELLY: Patch = solid(Flesh, "M-8-18Q0-23 8-18 13-6 9 2 0 7-9 2-13-6-8-18z");
const JACKET: &str = "M-10-17-2-20 0-6-2 8-13 9-9-3zM10-17 6-20 6-6 8 7l4-1-3-9z";

#[rustfmt::skip]
pub fn torso(torso: Torso) -> Part {
    match torso {
        Torso::Tunic => const { &[solid(Main, "M-9-17Q0-23 9-17L8-4l3 10-6-1-4 3-5-3-7 1 3-10z"),
            mark(Trim, "M-3-20H7L2-12z")] },
        Torso::Gi => const { &[solid(Main, "M-10-17Q0-23 10-17L8-3l2 8H-10l2-8z"), mark(Flesh, "M-3-20H7L2-12z"),
            seam(Trim, 2, "M-4-19 2-11M8-19-2-5M2 0v4")] },
        Torso::Armor => const { &[solid(Trim, "M-8-5H8l2 10H-10z"),
            solid(Main, "M-11-17Q0-23 11-17 12-7 6-3H-6Q-12-7-11-17z"), seam(Trim, 1, "M-9-10q6 3 11-1 4 4 8 1M2-18v7"),
            seam(White, 1, "M5-16l3 1")] },
        Torso::Robe => const { &[solid(Main, "M-8-18Q0-22 8-18L9-4l4 13Q0 12-14 9L-9-4z"),
            mark(Trim, "M0-20H4L7 10H-1z"), seam(Trim, 2, "M-12 8Q0 11 12 8")] },
        Torso::Coat => const { &[solid(Main, TRUNK), solid(Trim, JACKET), seam(Main, 1, "M-3-18-1-6-3 7-11 8"),
            seam(Gold, 2, "M-4-12h.1M-4-8h.1")] },
        Torso::Suit => const { &[solid(Trim, TRUNK), mark(White, "M-3-20H7L2-6z"), seam(Red, 2, "M2-16v7"),
            seam(Main, 1, "M-4-19l-1 5 7 9 6-9v-5")] },
        Torso::Muscle => const { &[solid(Trim, "M-8-4H8l1 9H-9z"),
            solid(Flesh, "M-11-17Q0-23 11-17 11-9 7-3H-7Q-11-9-11-17z"),
            seam(Dusky, 1, "M-6-12q4 3 8-1 4 4 7 1M2-17V-5M-1-8H5")] },
        Torso::Belly => const { &[BELLY, mark(Pale, "M3-18Q10-15 9-3 8 3 2 3T-4-4Q-4-16 3-18z")] },
        Torso::Machine => const { &[solid(Trim, "M-6-6H6V4H-6z"), solid(Main, "M-11-20H11V-9L7-4H-7l-4-5z"),
            cord(Steel, 7, "M3-11h.1"), seam(Glow, 5, "M3-11h.1"), seam(Ink, 1, "M-8-13h4M-8-10h4")] },
        Torso::Rock => const { &[solid(Flesh, "M-12-17-7-22H7l5 5-2 10L7 3H-7l-3-10z"),
            mark(Leaf, "M-11.5-17-7-21.5h4l-1 4-3-1-1 3z"), seam(Dusky, 1, "M-10-8l4-1 2 3M10-13l-3 1"),
            seam(Glow, 1, "M2-14l3 4-3 4-3-4z")] },
        Torso::Ribs => const { &[solid(Trim, TRUNK),
            seam(White, 2, "M2-19V1M-7-16q9 3 15 0M-7-12q9 3 14 0M-5-8q7 3 11 0M-5 1H6")] },
        Torso::Burger => const { &[solid(Gold, "M-11-3H11q0 7-6 7H-5q-6 0-6-7z"), cord(Leather, 4, "M-10-6H10"),
            cord(Leaf, 2, "M-12-9l4-1 4 1 4-1 4 1 4-1 4 1"), solid(Gold, "M-12-11Q-11-22 0-22t12 11z"),
            seam(White, 1, "M-6-15h1M0-14h1M6-15h1")] },
        Torso::Dress => const { &[solid(Main, "M-8-18Q0-22 8-18L6-5q9 5 11 16Q0 16-17 11-15 0-6-5z"),
            mark(Flesh, "M-4-20H7Q2-10-4-20z"), seam(White, 2, "M-15 10Q0 14 15 10"),
            seam(Trim, 1, "M-4 2-7 9M5 2 8 9")] },
        Torso::Stripes => const { &[solid(Main, TRUNK), seam(Trim, 3, "M-8-16H8M-8-11H8M-7-6H7")] },
        Torso::Hero => const { &[solid(Main, TRUNK), solid(Trim, "M-8-2H8L0 7z"), solid(Gold, "M-2-17H6l3 4-7 7-7-7z"),
            mark(Red, "M4-16-1-12h3L1-8l5-5H3z")] },
        Torso::Apron => const { &[solid(Main, TRUNK), solid(White, "M-3-15H7L10 9H-7z"),
            seam(White, 1, "M-3-15v-4M7-15v-4"), seam(Steel, 1, "M-2 3v3H5V3z")] },
        Torso::Bandages => const { &[solid(Flesh, "M-7-2-14 9l4 1 7-9z"), solid(Flesh, TRUNK),
            seam(Dusky, 1, "M-9-16 9-13-9-9 8-6M-3-15 8-18")] },
        Torso::HotDog => const { &[cord(Main, 13, "M-12-23Q-14-10-9 3M14-23Q16-10 11 3"), cord(Flesh, 14, "M1-22V6"),
            seam(Gold, 2, "M-2-17l7 3-8 4 8 4-8 6 7 4")] },
        Torso::Trunk => const { &[solid(Flesh, "M-10-20H10Q6-6 12 6L5 3 0 7-4 3-12 6Q-6-6-10-20z"),
            seam(Dusky, 1, "M-5-17q2 5 0 11M7-17l-1 4M2-13a2 3 0 1 0 .1 0")] },
        Torso::Spots => const { &[BELLY, seam(Dusky, 5, "M-4-14h.1M6-9v-1M-5-7h1"),
            seam(Dusky, 3, "M3-16h.1M1-7h.1M3 2h.1")] },
    }
}

/// The belt that every fighter wears in its player's colour.
pub const SASH: &str = "M-9-4Q0-2 9-4v3.4Q0 1.5-9-.6z";

#[rustfmt::skip]
pub fn accessory(accessory: Accessory) -> Part {
    match accessory {
        Accessory::None => const { &[] },
        Accessory::Scarf => const { &[solid(Trim, "M-10-21H10q1 5-8 9-11-2-12-9z")] },
        Accessory::Pauldrons => const { &[solid(Trim, "M-16-13q-1-10 10-9l1 6zM15-14q1-8-7-8v6z"),
            seam(Gold, 1, "M-15-14l9-3M14-15l-5-2")] },
        Accessory::Amulet => const { &[seam(Gold, 1, "M-5-19 2-11 8-19"), solid(Glow, "M2-14l3 4-3 4-3-4z")] },
        Accessory::Beads => const { &[cord(Leather, 3, "M-7-17h.1M-4-14h.1M-1-12h.1M3-12h.1M6-14h.1M8-17h.1")] },
        Accessory::Bandolier => const { &[cord(Leather, 3, "M7-18-7-5"), seam(Gold, 2, "M3-14h.1M0-11.5h.1M-3-9h.1")] },
        Accessory::BowTie => const { &[solid(Red, "M2-15-4-18v7zM2-15l6-3v7z")] },
        Accessory::Mane => const { &[solid(White, "M-11-21H11l1 6-4-1-2 4-4-2-4 2-2-3-6 1z")] },
        Accessory::Tie => const { &[solid(Red, "M0-18H4L3-15 5-8 2-5-1-8 1-15z")] },
        Accessory::Medic => const { &[cord(White, 9, "M2-11h.1"), seam(Red, 2, "M2-14v6M-1-11h6")] },
        Accessory::Badge => const { &[solid(Gold, "M3-16l1 3h4l-3 3 1 3-3-2-3 2 1-3-3-3h4z")] },
    }
}

/// A part that swings from a point on the back, which is its origin.
pub struct Appendage {
    pub part: Part,
    /// How far above the hips it is fixed.
    pub height: f32,
    /// How freely it swings, up to 1. It is negative for what stands up, which the wind turns the other way.
    pub looseness: f32,
}

const fn fixed_at(height: f32, looseness: f32, part: Part) -> Appendage {
    Appendage { part, height, looseness }
}

#[rustfmt::skip]
pub fn back(back: Back) -> Appendage {
    match back {
        Back::None => fixed_at(14.0, 0.0, &[]),
        Back::Cape => fixed_at(19.0, 0.8, const { &[solid(Trim, "M8 0H-3Q-13 10-17 29l7-3 4 5 5-4 7 2z"),
            seam(Main, 1, "M-4 4Q-12 14-15 26")] }),
        Back::Wings => fixed_at(14.0, -0.45, const { &[
            solid(White, "M2 0Q-8-19-31-20q0 7 6 10l-6 1q2 6 9 7l-4 3q5 4 11 2l-1 4Q-4 9 2 0z"),
            seam(Main, 2, "M-4-2Q-11-12-24-15M-8 1l-12-7")] }),
        Back::BatWings => fixed_at(14.0, -0.45, const { &[
            solid(Trim, "M2 0-15-20Q-28-15-33-1q7-4 10 4 7-4 10 4 6-4 13-1z"),
            seam(Main, 1, "M0-1-15-18-22 1M-15-18l2 23")] }),
        Back::InsectWings => fixed_at(13.0, -0.5, const { &[
            solid(White, "M0 0Q-14-24-27-17-29-3 0 0zM0 1Q-22-2-22 9-12 16 0 1z"),
            seam(Glow, 3, "M-9-5-22-14M-9 5l-8 3")] }),
        Back::BushyTail => fixed_at(1.0, -0.8, const { &[solid(Flesh, "M2 0Q-16 9-24-5q-4-9-3-19Q-10-20-8-8q1 4 10 3z"),
            mark(Pale, "M-26.5-23q8 2 13 7l-5 0-1 5-3-3-3 4z")] }),
        Back::ThinTail => fixed_at(1.0, -0.8, const { &[cord(Flesh, 4, "M0 0Q-17 5-15-8t-8-11"),
            seam(Pale, 4, "M-20-19h-3")] }),
        Back::ScalyTail => fixed_at(1.0, -0.4, const { &[solid(Trim, "M-5-4l-5-5-2 7-6-4v6z"),
            solid(Flesh, "M2-6Q-14 3-27-7-22 11 2 4z")] }),
        Back::Shell => fixed_at(10.0, 0.0, const { &[solid(Trim, "M2-13Q-17-13-17 1T2 14z"),
            seam(Main, 1, "M-3-12-9-4V5l6 8M-9-4l-6-1M-9 5l-6 2")] }),
        Back::Jetpack => fixed_at(13.0, 0.1, const { &[solid(Glow, "M-15 9h9l-5 14z"),
            solid(Steel, "M-16-6q5-12 11 0V9h-11z"), mark(Main, "M-16-3h11v4h-11z")] }),
        Back::Quiver => fixed_at(12.0, 0.2, const { &[cord(White, 2, "M-11-8l-6-9M-8-9l-3-10"),
            solid(Leather, "M-15-7l8-4L3 8l-7 4z")] }),
        Back::Banner => fixed_at(10.0, -0.6, const { &[solid(Trim, "M-11-40-25-37l4 22 5-3 8 1z"),
            cord(Leather, 2, "M-4 4-11-42"), seam(Main, 6, "M-17-29h.1")] }),
        Back::Sun => fixed_at(25.0, 0.1, const { &[
            solid(Trim, "M5-25l5 8 9-3v9l10 3-6 8 6 8-10 3L5 18l-14-7-10-3 6-8-6-8 10-3v-9l9 3z"),
            seam(Glow, 2, "M5-15a15 15 0 1 0 .1 0")] }),
        Back::Fin => fixed_at(11.0, -0.1, const { &[solid(Flesh, "M0-9Q-12-17-26-13-16-5-15 7H0z")] }),
        Back::Quills => fixed_at(11.0, -0.15, const { &[
            solid(Dusky, "M2-10-12-22l1 9-12-3 6 9-11 3 11 4-8 8H-14l-2 10L2 9z"),
            seam(Pale, 1, "M-8-7l-8-4M-9-2H-20M-8 3l-8 2")] }),
        Back::Stinger => fixed_at(1.0, -0.4, const { &[solid(White, "M-29-36q10-7 17 2-8-2-14 4z"),
            cord(Flesh, 7, "M0 0C-26 6-38-18-28-31"), seam(Dusky, 2, "M-11-2v5M-20-6l-3 4M-26-14l-5 2M-28-23h-5")] }),
        Back::Backpack => fixed_at(12.0, 0.1, const { &[solid(Trim, "M0-9H-10q-6 0-6 7V11H0z"),
            solid(Main, "M-19 1h8v8h-8z"), seam(Gold, 1, "M-15-3H-3")] }),
    }
}

pub fn is_wings(back: Back) -> bool {
    matches!(back, Back::Wings | Back::BatWings | Back::InsectWings)
}
