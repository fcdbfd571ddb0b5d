//! Heads, centred on the origin and about 13 in radius. The eyes go at (1, 0) and (9, 0).

use skyforge_core::skin::Head;

use super::Dye::*;
use super::{Part, Patch, cord, mark, seam, solid};

const ROUND: Patch = solid(Flesh, "M0-13C9-13 14-7 14 1 14 9 9 13 2 13-7 13-13 8-13 0S-8-13 0-13z");

#[rustfmt::skip]
pub static HEADS: [Part; Head::ALL.len()] = [
    // Human
    &[ROUND, seam(Dusky, 1, "M-7 0q-4 0-3 3t3 2")],
    // Elf
    &[solid(Flesh, "M12-3l7-4-5 11z"), ROUND, solid(Flesh, "M-7-1-21-6Q-17 6-7 6z"), seam(Dusky, 1, "M-16-2l6 4")],
    // Helm
    &[solid(Steel, "M-13 12V-3Q-13-14 1-14T14-3L16 9 7 15z"), mark(Ink, "M-5-4H14l1 7H7v7H4V3H-5z"),
      cord(Main, 3, "M-12-6Q2-9 14-6"), seam(Ink, 1, "M10 6v3M13 6v2M0 6v3M-3 6v3"), cord(Gold, 4, "M-9 1h.1")],
    // Robot
    &[cord(Steel, 2, "M-5-12l-2-8"), cord(Glow, 5, "M-7-21h.1"),
      solid(Flesh, "M-8-13H10q5 0 5 5V8q0 4-4 4H-8q-5 0-5-5V-8q0-5 5-5z"), mark(Ink, "M-3-7H15V5H-3q-3-6 0-12z"),
      solid(Steel, "M-2 7H15v6H-2zM-16-5h6V6h-6z"), seam(Ink, 1, "M3 8v4M7 8v4M11 8v4")],
    // Rock
    &[solid(Flesh, "M-13-8-7-14H9l6 5V10l-4 4H-10l-4-5z"), mark(Ink, "M-4-4H15V4H-3z"),
      solid(Flesh, "M-6-9H17v5L5-2-6-5z"), seam(Ink, 1, "M0 10l3-2 4 2 5-2M-13 0l4 2-1 5M-3-14l2 3")],
    // Skull
    &[solid(Flesh, "M-3 7H11v8H-1z"), solid(Flesh, "M0-13Q14-13 14 0q0 6-3 7v3H-2V8Q-13 8-13-1-13-13 0-13z"),
      seam(Ink, 8, "M.5 0h.1M9.5 0h.1"), mark(Ink, "M5 4l2 3H3z"), seam(Ink, 1, "M1 9v5M5 9v5M8 9v5M-5-13l2 4-2 2")],
    // Cat
    &[solid(Flesh, "M-13-4-13-21-1-12zM4-12 15-20 14-3z"), mark(Blush, "M-11-9v-8l6 5zM9-11l4-5v8z"),
      solid(Flesh, "M0-12Q13-13 15 0l3 4-4 2Q10 13 2 13T-12 8l-5-3 4-3Q-14-12 0-12z"),
      mark(Pale, "M6 3q7 1 7 5-6 7-14 1 1-5 7-6z"), mark(Blush, "M4 4h5L6.5 7z"),
      seam(Ink, 1, "M2 8q3 2 4.5-1 1 3 4 1"), seam(Dusky, 2, "M-12-2l5 1M-12 4h5")],
    // Fox
    &[solid(Flesh, "M-12-3Q-17-15-12-24-3-19-1-11zM2-12Q5-20 12-23q4 9 0 18z"),
      mark(Dusky, "M-10-10q-3-5-1-10 5 4 6 8zM7-12l4-7v9z"),
      solid(Flesh, "M0-12Q12-12 14 1l8 3Q20 12 4 13-7 13-11 9l-7-2 5-5Q-14-12 0-12z"),
      mark(Pale, "M-15 6Q-5 2 4 6l17-1Q18 12 4 12.5-7 12-11 8z"), seam(Ink, 4, "M21 4h.1"),
      seam(Ink, 1, "M6 8q5 3 11 0")],
    // Bear
    &[cord(Trim, 9, "M-11-10h.1M10-11h.1"), solid(Flesh, "M0-12Q15-12 15 3 15 13 1 13T-14 3Q-14-12 0-12z"),
      seam(Trim, 8, "M1-1-1 2M9-1l2 3"), mark(Ink, "M3 5h6L6 8z"), seam(Ink, 1, "M2 9q3 2 4-1 1 3 4 1")],
    // Rabbit
    &[solid(Flesh, "M-8-9Q-20-25-13-30-3-27-2-11zM2-11Q0-28 9-31q7 7 0 22z"), seam(Blush, 3, "M-7-14l-5-11M6-14l2-11"),
      ROUND, solid(White, "M4 8h5v4H4z"), mark(Blush, "M4 4h5L6.5 7z")],
    // Bull
    &[solid(Flesh, "M-10-7-21-7q2 8 10 6zM11-8l9-1q0 7-7 7z"), ROUND, solid(Blush, "M3 4H13a4 4 0 0 1 0 10H3A4 4 0 0 1 3 4z"),
      seam(Ink, 2, "M5 8v2M12 8v2")],
    // Bird
    &[solid(Flesh, "M-9-8-19-8l5 4-5 3 7 3z"), ROUND, mark(Pale, "M5-4Q12-10 13.5 0 13 12 2 12.5-6 11-6 1T5-4z"),
      solid(Gold, "M4 5Q10 0 22 6 12 12 5 9z"), seam(Ink, 1, "M7 7l12-1")],
    // Dragon
    &[solid(Main, "M-3-12l-7-7-1 9-8-2 5 8-6 4 8 4z"), solid(Flesh, "M0-13Q12-13 14-2h6q4 2 3 9-2 6-20 6-16 0-16-13Q-12-13 0-13z"),
      mark(Pale, "M0 8H22q-4 5-19 4.5z"), seam(Ink, 1, "M-1 6l2 2H22M19 1v1"), mark(White, "M6 8l2-4 2 4zM14 8l2-4 2 4z")],
    // Frog
    &[solid(Flesh, "M-6-4Q-5-10 4-7 15-11 15-2q4 3 3 7Q16 13 2 13T-15 4Q-15-9 0-10z"),
      mark(Pale, "M-7 7Q5 11 17 6 14 12.5 2 12.5-4 12-7 7z"), seam(Ink, 1, "M-7 5Q4 12 17 6"), seam(Dusky, 2, "M-11 0h.1M-9 3h.1")],
    // Shark
    &[solid(Flesh, "M-9-7Q-15-10-23-8l10 12z"), solid(Flesh, "M-13 12V0Q-12-13 2-13 15-11 23 1 19 14 3 14z"),
      mark(Pale, "M-6 13Q-4 3 22 2 18 13 3 13.5z"), solid(White, "M-1 6 18 5Q14 12 5 11z"),
      seam(Ink, 1, "M1 7l3 3 2-4 3 4 2-4 3 3 2-4M-10 1v5M-7 0v5")],
    // Insect
    &[solid(Trim, "M1 9q-2 7 4 8L5 10zM11 8q4 6-2 9V10z"), solid(Flesh, "M0-12Q17-13 16-2 14 7 6 13-8 10-13-1-14-11 0-12z"),
      seam(Ink, 9, "M-1-2 1 1M11-2 10 1"), seam(Dusky, 1, "M-10-5Q-8 4-2 8")],
    // Slime
    &[solid(Flesh, "M-2-17Q1-12 7-11 15-7 15 6q0 8-5 6-3 5-6 1-5 2-8 0-11 2-10-8 0-10 8-15 4-3 4-7z"),
      seam(Pale, 2, "M-10 1q1-5 4-7M-10 5h.1")],
    // Flame
    &[solid(Red, "M2 13Q-15 13-15-1l-4-11 7 4q-2-10 1-15 2 6 6 7-1-8 5-14 0 9 7 13l4-5Q17-8 15 2 14 13 2 13z"),
      mark(Flesh, "M2 12Q-11 12-11 0l2-13 6 4 2-12 7 10 4-3Q19 11 2 12z"), mark(Gold, "M4 12Q-7 11-6 0l3-5 4 1 2-7 4 6 4-1Q17 11 4 12z")],
    // Fruit
    &[cord(Leather, 3, "M0-10l2-7"), solid(Leaf, "M1-14Q-4-22-12-17-6-11 1-14z"),
      solid(Flesh, "M0-10Q16-17 16 1 15 15 1 13-14 15-15 1-15-16 0-10z"), seam(Dusky, 1, "M-5-9Q-13 1-6 11")],
    // Pizza
    &[solid(Gold, "M-14-11H19Q15 8 4 19-8 8-14-11z"), cord(Leather, 6, "M-14-12Q2-17 19-12"),
      seam(Red, 5, "M-7-5h.1M14-6h.1M4 13h.1"), seam(Leaf, 2, "M-5 4l1 2M4-8h2")],
    // Cupcake
    &[solid(Flesh, "M-13-4H15L12 11Q1 15-10 11z"), seam(Dusky, 1, "M-9 0l2 10M-5 3l1 8"),
      solid(Main, "M-14-3q-5-6 2-9 0-7 8-7 6-5 10 0 8 0 8 7 7 4 1 8-4 0-7-2-4 2-8 0-7 6-14 3z"),
      cord(Red, 6, "M2-22h.1"), seam(White, 2, "M-9-8l2-1M-2-14l2 1M7-11l2-1")],
];
