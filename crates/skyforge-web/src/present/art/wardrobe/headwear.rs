//! Hair and hats, around the centre of the head.

use skyforge_core::skin::Headwear;

use super::Dye::*;
use super::{Part, cord, mark, seam, solid};

#[rustfmt::skip]
pub static HEADWEAR: [Part; Headwear::ALL.len()] = [
    // None
    &[],
    // Spikes
    &[solid(Main, "M-12 4-20 0l5-4-8-7 10-1-4-9 12 5 2-7 7 8 8-3-1 6 6 6-9-2-2 3-5-3-7 3z"), seam(White, 1, "M-8-12l6-1 6 1")],
    // Ponytail
    &[solid(Main, "M-8-13Q-20-24-24-10q-1 9-5 13Q-14 4-13-8z"),
      solid(Main, "M-13 1Q-16-15 1-15 16-15 15-3 9-5 7-9 2-3-6-4L-8 0z"), cord(Trim, 3, "M-12-10l3-3"), seam(White, 1, "M-4-11q4-2 8-1")],
    // Mohawk
    &[solid(Main, "M-13-2-21-7l7-3-4-9 9 3 1-9 7 7 6-7 2 8 7-2-4 10Q-4-16-13-2z")],
    // Hood
    &[solid(Main, "M-20-15Q-8-18 2-17 15-15 18-2 12-9 4-8-7-7-7 3q0 7 7 12-14 1-16-8-1-10 0-14z"), seam(Trim, 2, "M16-4Q12-9 4-9-8-8-8 3q0 7 6 11")],
    // WizardHat
    &[solid(Trim, "M-11-10-7-24l-11 1Q-9-36 2-29L12-11z"), mark(Gold, "M-10-14 10-15l2 4-23 1z"), solid(Trim, "M-21-5Q0-17 22-9 3-5-21-5z")],
    // Tricorn
    &[solid(Trim, "M-21-6Q-19-16-11-15-8-24 2-24t12 9q7-2 8 6Q2-5-21-6z"), seam(Gold, 2, "M-19-8q2-7 8-6Q-7-23 2-23t11 9q6-1 8 4"),
      seam(White, 5, "M2-16h.1"), seam(White, 1, "M-2-13l8 4M6-13l-8 4"), seam(Ink, 1, "M1-16h.1M3-16h.1")],
    // Kabuto
    &[solid(Trim, "M-12-6-21 9l13 2 2-16z"), seam(Gold, 1, "M-16 1l8 1M-18 5l9 1"), solid(Main, "M-14-4Q-14-17 1-17T15-6l3 2z"),
      solid(Gold, "M5-7Q-8-11-6-26-2-15 5-14q7-1 10-12Q19-11 5-7z"), cord(Red, 4, "M5-10h.1")],
    // StrawHat
    &[solid(Gold, "M-23-6 0-22 24-8Q1-4-23-6z"), seam(Leather, 1, "M0-21-10-7M0-21 2-7M0-21 13-8")],
    // CowboyHat
    &[solid(Leather, "M-10-9-8-22l9 2 8-2 3 13z"), mark(Main, "M-9-14H11l1 4H-10z"), solid(Leather, "M-22-14Q0-5 23-15 19-5 1-5T-22-14z")],
    // TopHat
    &[solid(Trim, "M-9-10-11-28H12L10-10z"), mark(Main, "M-9.5-16h20v5h-20z"), cord(Trim, 3, "M-15-9H16")],
    // ChefHat
    &[solid(White, "M-10-7v-9q-9-3-5-10 4-4 9-2 7-7 13 0 6-2 9 3 2 7-5 9v8z"), seam(Steel, 1, "M-9-13H10M-4-16v-5M5-16v-5")],
    // Crown
    &[solid(Gold, "M-9-10-12-23l7 6 6-9 5 9 7-6-2 13q-10-2-20 0z"), seam(Red, 3, "M1-15h.1")],
    // Halo
    &[cord(Glow, 2, "M1-23a11 3 0 1 0 .1 0z")],
    // Horns
    &[solid(White, "M-9-6Q-22-12-14-26q0 11 11 14zM7-11Q15-15 14-25q9 11-2 18z")],
    // VikingHelm
    &[solid(White, "M-11-5Q-25-8-20-23q2 10 11 11zM11-12q8-2 9-11 5 14-7 17z"), solid(Steel, "M-13-5Q-12-17 1-17T14-5z"),
      cord(Leather, 3, "M-13-6H14")],
    // Plume
    &[solid(Main, "M4-13Q6-27-8-25-19-23-24-9l7-3-1 5Q-11-19-2-13z"), seam(Trim, 1, "M0-16q-5-8-15-1"), cord(Gold, 3, "M-2-14H4")],
    // Antennae
    &[cord(Flesh, 1, "M-2-12Q-3-22-10-23M7-12q2-9 9-11"), cord(Glow, 4, "M-11-23h.1M17-23h.1")],
    // Headphones
    &[cord(Trim, 3, "M-10-2Q-9-16 8-12"), cord(Trim, 10, "M-11 0v3"), seam(Glow, 4, "M-11 0v3")],
    // Toadstool
    &[solid(Main, "M-21-4Q-20-24 0-24T22-6Q1-9-21-4z"), seam(White, 6, "M-10-13h.1M8-16h1"), seam(White, 3, "M-2-20h.1M16-10h.1M0-11h.1")],
    // Sprout
    &[cord(Leaf, 2, "M0-14v-5"), solid(Leaf, "M0-18Q-9-16-11-24-2-26 0-18zM0-19q2-9 11-7Q9-18 0-19z")],
];
