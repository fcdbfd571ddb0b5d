//! Hair and hats, around the centre of the head.

use skyforge_core::skin::Headwear;

use super::Dye::*;
use super::{Part, Patch, cord, mark, seam, solid};

const FRINGE: Patch = solid(Main, "M-13 1Q-16-15 1-15 16-15 15-3 9-5 7-9 2-3-6-4L-8 0z");
const SHEEN: Patch = seam(White, 1, "M-4-11q4-2 8-1");
const DOME: Patch = solid(Main, "M-13-5Q-13-18 1-18T14-6z");

#[rustfmt::skip]
pub fn headwear(headwear: Headwear) -> Part {
    match headwear {
        Headwear::None => const { &[] },
        Headwear::Spikes => const { &[
            solid(Main, "M-12 4-20 0l5-4-8-7 10-1-4-9 12 5 2-7 7 8 8-3-1 6 6 6-9-2-2 3-5-3-7 3z"),
            seam(White, 1, "M-8-12l6-1 6 1")] },
        Headwear::Ponytail => const { &[solid(Main, "M-8-13Q-20-24-24-10q-1 9-5 13Q-14 4-13-8z"), FRINGE,
            cord(Trim, 3, "M-12-10l3-3"), SHEEN] },
        Headwear::Mohawk => const { &[solid(Main, "M-13-2-21-7l7-3-4-9 9 3 1-9 7 7 6-7 2 8 7-2-4 10Q-4-16-13-2z")] },
        Headwear::Hood => const { &[
            solid(Main, "M-20-15Q-8-18 2-17 15-15 18-2 12-9 4-8-7-7-7 3q0 7 7 12-14 1-16-8-1-10 0-14z"),
            seam(Trim, 2, "M16-4Q12-9 4-9-8-8-8 3q0 7 6 11")] },
        Headwear::WizardHat => const { &[solid(Trim, "M-11-10-7-24l-11 1Q-9-36 2-29L12-11z"),
            mark(Gold, "M-10-14 10-15l2 4-23 1z"), solid(Trim, "M-21-5Q0-17 22-9 3-5-21-5z")] },
        Headwear::Tricorn => const { &[solid(Trim, "M-21-6Q-19-16-11-15-8-24 2-24t12 9q7-2 8 6Q2-5-21-6z"),
            seam(Gold, 2, "M-19-8q2-7 8-6Q-7-23 2-23t11 9q6-1 8 4"), seam(White, 5, "M2-16h.1"),
            seam(White, 1, "M-2-13l8 4M6-13l-8 4"), seam(Ink, 1, "M1-16h.1M3-16h.1")] },
        Headwear::Kabuto => const { &[solid(Trim, "M-12-6-21 9l13 2 2-16z"), seam(Gold, 1, "M-16 1l8 1M-18 5l9 1"),
            solid(Main, "M-14-4Q-14-17 1-17T15-6l3 2z"), solid(Gold, "M5-7Q-8-11-6-26-2-15 5-14q7-1 10-12Q19-11 5-7z"),
            cord(Red, 4, "M5-10h.1")] },
        Headwear::StrawHat => const { &[solid(Gold, "M-23-6 0-22 24-8Q1-4-23-6z"),
            seam(Leather, 1, "M0-21-10-7M0-21 2-7M0-21 13-8")] },
        Headwear::CowboyHat => const { &[solid(Leather, "M-10-9-8-22l9 2 8-2 3 13z"), mark(Main, "M-9-14H11l1 4H-10z"),
            solid(Leather, "M-22-14Q0-5 23-15 19-5 1-5T-22-14z")] },
        Headwear::TopHat => const { &[solid(Trim, "M-9-10-11-28H12L10-10z"), mark(Main, "M-9.5-16h20v5h-20z"),
            cord(Trim, 3, "M-15-9H16")] },
        Headwear::ChefHat => const { &[solid(White, "M-10-7v-9q-9-3-5-10 4-4 9-2 7-7 13 0 6-2 9 3 2 7-5 9v8z"),
            seam(Steel, 1, "M-9-13H10M-4-16v-5M5-16v-5")] },
        Headwear::Crown => const { &[solid(Gold, "M-9-10-12-23l7 6 6-9 5 9 7-6-2 13q-10-2-20 0z"),
            seam(Red, 3, "M1-15h.1")] },
        Headwear::Halo => const { &[cord(Glow, 2, "M1-23a11 3 0 1 0 .1 0z")] },
        Headwear::Horns => const { &[solid(White, "M-9-6Q-22-12-14-26q0 11 11 14zM7-11Q15-15 14-25q9 11-2 18z")] },
        Headwear::VikingHelm => const { &[solid(White, "M-11-5Q-25-8-20-23q2 10 11 11zM11-12q8-2 9-11 5 14-7 17z"),
            solid(Steel, "M-13-5Q-12-17 1-17T14-5z"), cord(Leather, 3, "M-13-6H14")] },
        Headwear::Plume => const { &[solid(Main, "M4-13Q6-27-8-25-19-23-24-9l7-3-1 5Q-11-19-2-13z"),
            seam(Trim, 1, "M0-16q-5-8-15-1"), cord(Gold, 3, "M-2-14H4")] },
        Headwear::Antennae => const { &[cord(Flesh, 1, "M-2-12Q-3-22-10-23M7-12q2-9 9-11"),
            cord(Glow, 4, "M-11-23h.1M17-23h.1")] },
        Headwear::Headphones => const { &[cord(Trim, 3, "M-10-2Q-9-16 8-12"), cord(Trim, 10, "M-11 0v3"),
            seam(Glow, 4, "M-11 0v3")] },
        Headwear::Toadstool => const { &[solid(Main, "M-21-4Q-20-24 0-24T22-6Q1-9-21-4z"),
            seam(White, 6, "M-10-13h.1M8-16h1"), seam(White, 3, "M-2-20h.1M16-10h.1M0-11h.1")] },
        Headwear::Sprout => const { &[cord(Leaf, 2, "M0-14v-5"),
            solid(Leaf, "M0-18Q-9-16-11-24-2-26 0-18zM0-19q2-9 11-7Q9-18 0-19z")] },
        Headwear::ShortHair => const { &[FRINGE, SHEEN] },
        Headwear::LongHair => const { &[
            solid(Main, "M0-16Q-17-16-16 2q0 9-5 16 10 5 15-3Q-9 4-5-4 4-4 7-9q3 5 7 6l1 15q9-28-15-28z"), SHEEN] },
        Headwear::Bun => const { &[cord(Main, 11, "M-7-18h.1"), FRINGE, cord(Trim, 2, "M-10-13l7-3"), SHEEN] },
        Headwear::Afro => const { &[
            solid(Main, "M-9 6q-10 2-11-7-6-7 0-13 0-10 9-10 6-7 14-3 9-2 12 6 8 4 4 11 1 6-5 7Q5-11-6-5z"), SHEEN] },
        Headwear::Cap => const { &[DOME, solid(Trim, "M3-8q12-4 21 3H3z"), seam(White, 4, "M6-12h.1")] },
        Headwear::PeakedCap => const { &[solid(Main, "M-12-7-17-15 15-22 14-7z"), cord(Trim, 3, "M-12-7H12l7 2"),
            seam(Gold, 5, "M7-15v1")] },
        Headwear::HardHat => const { &[DOME, cord(Main, 3, "M-16-6H19M2-18v7"), cord(White, 4, "M10-12h.1")] },
        Headwear::SantaHat => const { &[solid(Red, "M13-9Q8-28-6-25-17-22-20-11l8-4v6z"),
            cord(White, 6, "M-12-7Q1-11 13-8M-21-9h.1")] },
        Headwear::Jester => const { &[solid(Trim, "M-1-8Q0-27 14-23q7 3 8 10-7-5-8 7z"),
            solid(Main, "M3-8Q0-27-14-23q-7 3-8 11 8-6 9 7z"), cord(Gold, 4, "M-22-10h.1M22-11h.1")] },
        Headwear::Fedora => const { &[solid(Trim, "M-11-8-8-20l9 2 8-3 3 13z"), seam(Main, 3, "M-9-11H10"),
            cord(Trim, 2, "M-18-10Q0-5 20-7")] },
        Headwear::Antlers => const { &[
            cord(Leather, 3, "M-5-12Q-17-15-17-28M-11-16l3-9M-15-19l-7-1M7-12q11-3 11-16M12-15l-3-9M16-19l7-1")] },
        Headwear::UnicornHorn => const { &[solid(Gold, "M3-12 16-31 11-9z"), seam(White, 1, "M6-15l5 1M9-20l4 1")] },
        Headwear::Comb => const { &[
            solid(Red, "M-8-10q-9-9 0-9 0-9 7-3 6-7 8 2 9-1 2 10-8-4-17 0zM7 11q-3 9 3 8t1-8z")] },
        Headwear::Flower => const { &[cord(Main, 7, "M-6-20h.1M0-16h.1M-2-9h.1M-10-9h.1M-12-16h.1"),
            cord(Gold, 5, "M-6-14h.1")] },
        Headwear::Headband => const { &[solid(Main, "M-12-6-25-10l3 6zM-12-6-22 4l6 1z"),
            cord(Main, 3, "M-12-5Q0-9 13-7")] },
        Headwear::Pharaoh => const { &[solid(Gold, "M-6 16-21 10Q-17-18 1-18 17-18 20 10l-6 4V-6H-6z"),
            seam(Main, 2, "M-18 7l10 2M-17 1l9 2M-16-5l8 2M-12-11l5 3M-5-15l3 7M11-13 9-8M16 0h2M16 6h2"),
            cord(Glow, 3, "M4-10v-7h2")] },
        Headwear::Snakes => const { &[
            cord(Leaf, 4, "M-11 2q-8 6-10-2M-10-6q-10 1-9-9M-4-11q-7-4-4-12M3-12q5-4 2-12M10-9q8-1 7-9M-10-6Q0-15 10-9"),
            cord(Leaf, 6, "M-21 0h-2M-19-15h-2M-8-23h-2M5-24h2M17-18h2"),
            seam(Ink, 2, "M-23-1h.1M-21-16h.1M-10-24h.1M7-25h.1M19-19h.1")] },
    }
}
