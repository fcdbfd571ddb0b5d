//! Heads, centred on the origin and about 13 in radius. The eyes go at (1, 0) and (9, 0).

use skyforge_core::skin::Head;

use super::Dye::*;
use super::{Part, Patch, cord, mark, seam, solid};

const ROUND: Patch = solid(Flesh, "M0-13C9-13 14-7 14 1 14 9 9 13 2 13-7 13-13 8-13 0S-8-13 0-13z");
const CHUBBY: Patch = solid(Flesh, "M0-12Q15-12 15 3 15 13 1 13T-14 3Q-14-12 0-12z");
const PUFF: &str =
    "M-13 11C-24 10-23-4-14-4-17-14-7-17-3-13 2-22 15-17 14-8 25-7 25 9 15 10 12 16 4 15 1 12-3 16-11 15-13 11z";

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
    &[cord(Trim, 9, "M-11-10h.1M10-11h.1"), CHUBBY,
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
    // Dog
    &[solid(Dusky, "M8-12q11-2 11 11l-6 1z"), ROUND, solid(Blush, "M7 10h6v5q-3 4-6 0z"), solid(Pale, "M1 7Q4 3 15 3q6 1 4 6-4 4-12 3Q0 11 1 7z"),
      seam(Ink, 5, "M16 4h2"), solid(Dusky, "M-5-13Q-19-13-19 4q2 7 7 3 6-7 7-20z")],
    // Wolf
    &[solid(Flesh, "M-12-4-13-23-1-12zM3-12 10-23 13-5z"), mark(Dusky, "M-11-9v-8l6 5z"),
      solid(Flesh, "M0-12Q12-12 14-1l11 2q0 6-5 7l-2 5H-2l-8 3 1-4-10-1 5-4-6-4 7-3Q-12-12 0-12z"), mark(Pale, "M-12 8Q-3 3 6 5H23l-5 8H-2z"),
      mark(Ink, "M2 6H22l-5 5H6z"), mark(White, "M5 6l2 4 2-4zM14 6l2 4 2-4z"), seam(Ink, 4, "M24 1h.1")],
    // Mouse
    &[cord(Flesh, 16, "M-12-13h.1M12-15h.1"), seam(Blush, 10, "M-12-13h.1M12-15h.1"),
      solid(Flesh, "M0-12Q12-12 14 1l7 4Q14 13 2 13T-13 0Q-13-12 0-12z"), solid(White, "M11 9h3v4h-3z"), cord(Blush, 4, "M21 5h.1"), seam(Ink, 1, "M-1 7l-9-1M-1 9l-8 3")],
    // Pig
    &[solid(Flesh, "M-12-3q-7-7-4-14 9-1 14 5zM5-12q5-7 12-5 1 7-4 12z"), mark(Dusky, "M-11-8l-2-6 6 2z"), CHUBBY,
      cord(Blush, 8, "M8 7h6"), seam(Ink, 2, "M9 6v2M13 6v2")],
    // Horse
    &[solid(Trim, "M0-15Q-22-14-19 15l5-3 5 4z"), solid(Flesh, "M-9-8q-4-8 0-14 6 4 6 10zM4-12l5-9 2 13z"),
      solid(Flesh, "M0-13Q12-13 14-2l9 6q4 10-6 12L2 11Q-12 11-12 0-12-13 0-13z"), mark(Pale, "M18 1l5 3q4 10-6 12l-6-2q0-9 7-13z"),
      seam(Ink, 1, "M20 6v2M9 10l9 2"), solid(Trim, "M-4-14q12-4 15 7-10 1-15-7z")],
    // Elephant
    &[solid(Flesh, "M8-11q14-7 12 8l-7 8z"), ROUND, solid(Flesh, "M-6-9Q-26-20-25-1q2 17 13 12 7-6 6-20z"), mark(Blush, "M-10-6Q-22-13-21-1q2 11 8 8z"),
      cord(Flesh, 6, "M10 7q5 11 12 6 4-3 3-11"), seam(Flesh, 8, "M8 5l2 2"), solid(White, "M1 8q0 10 10 10Q5 14 5 8z")],
    // Monkey
    &[cord(Flesh, 10, "M-15 0h.1M16-1h.1"), ROUND, seam(Pale, 5, "M-15 0h.1"), seam(Pale, 11, "M0-2 3 7h5L9-2"), seam(Ink, 1, "M4 5h.1M7 5h.1M0 7q6 3 10-1")],
    // Sheep
    &[solid(White, PUFF), solid(Flesh, "M4-8Q15-8 15 3 15 14 6 14-6 13-6 1-6-8 4-8zM-6-4q-9-2-13 6 9 3 13-6z"), cord(White, 8, "M-2-10h.1M4-11h.1M10-10h.1"),
      seam(Ink, 1, "M4 4l2 2 2-2M6 6v2M2 7q4 2 7 0")],
    // Owl
    &[solid(Flesh, "M-15-19-4-12H7l10-7-2 13Q19 13 1 13T-13-6z"), seam(Pale, 13, "M-1 0h.1M10 0h.1"), seam(Dusky, 2, "M-11-13 5-5l9-8"),
      solid(Gold, "M5 3l3 2-3 7-3-7z")],
    // Duck
    &[solid(Flesh, "M-1-12l-5-6 6 2 2-4 3 8z"), ROUND, solid(Orange, "M2 7q5-5 11-2l9-1q4 3-2 5-2 4-12 3Q2 11 2 7z"), seam(Ink, 1, "M5 8q7 2 14 1")],
    // Crocodile
    &[solid(Dusky, "M-4-11l-7-4v7l-7 1 4 5-5 5 7 3z"), solid(Flesh, "M0-12Q13-13 14-2h7q6-4 8 2v7l-3 6H0Q-13 13-13 0-13-12 0-12z"),
      mark(Ink, "M-3 5 29 6l-2 4H3z"), mark(White, "M2 5l2 5 2-5 3 5 2-5 3 5 2-5 3 5 2-5 3 5 2-5z"), seam(Ink, 2, "M25 0h.1")],
    // Snake
    &[solid(Dusky, "M1-18Q-21-18-19-1q2 9 13 17H8C22 2 24-18 1-18z"), cord(Red, 1, "M16 7h8l3-3M24 7l3 3"),
      solid(Flesh, "M2-10Q14-10 19 3q1 8-13 8Q-10 11-10 0-10-10 2-10z"), seam(Ink, 1, "M-2 5l4 2H18"), solid(White, "M5 8l1 6 2-6zM13 8l1 6 2-6z"),
      seam(Pale, 3, "M-15-5h.1M-14 2h.1")],
    // Fish
    &[solid(Main, "M-8-9-10-20Q4-21 8-11zM-11 0l-13-10q4 10 0 19z"), solid(Flesh, "M-15 0Q-8-13 3-13 15-12 18 3 14 13 2 13-9 12-15 0z"),
      seam(Pale, 3, "M-5-9q-5 9 0 19"), cord(Blush, 3, "M19 3l-4 3 4 2")],
    // Octopus
    &[cord(Flesh, 4, "M-7 8q-7 9-12 2M10 8q6 9 11 2M-2 9q0 9-7 8M5 9q0 9 7 8"), solid(Flesh, "M-1-19Q16-19 15 0q0 11-13 11T-13 2Q-21-19-1-19z"),
      seam(Pale, 3, "M-9-9h.1M-4-14h.1M-10-3h.1")],
    // Alien
    &[solid(Flesh, "M1-18Q19-18 18-4 15 9 5 15-11 9-16-4-17-18 1-18z"), mark(Ink, "M-9-7Q5-7 4 5-8 5-9-7zM16-7Q5-6 6 5 16 4 16-7z")],
    // Ghost
    &[solid(Flesh, "M1-15Q15-15 15 0l3 15-6-3-4 5-5-4-5 4-4-4-6 3-8-5q7-2 7-11Q-13-15 1-15z"), seam(Ink, 5, "M4 8h3")],
    // Pumpkin
    &[cord(Leaf, 4, "M1-11q0-6 4-7"), solid(Flesh, "M1-11Q19-16 19 1T1 13Q-18 17-18 1T1-11z"), seam(Dusky, 1, "M-6-11q-9 11-2 23M9-11l4 5"),
      mark(Ink, "M-5 4l5 3 2-2 3 3 3-3 2 2 5-3-4 7-3-1-3 2-3-2-3 1z")],
    // Mummy
    &[solid(Flesh, "M-11-6-22-2l2 10 3-8 6-1z"), ROUND, mark(Ink, "M-7-3 14-5V4L-5 5z"), seam(Dusky, 1, "M-12-5 9-10M-7-11 2-8M-13 1-5 5l15 5M-10 8 13 6M-4 12l8-4")],
    // Screen
    &[cord(Steel, 1, "M-7-22 0-13l8-10"), solid(Flesh, "M-16-13H17V13H-16z"), cord(Glow, 6, "M-4-6H11V7H-4z"), mark(Glow, "M-4-6H11V7H-4z"),
      seam(Ink, 3, "M-12-6h.1M-12 0h.1M-12 6h.1")],
    // Cloud
    &[solid(Flesh, PUFF)],
    // Crystal
    &[solid(Flesh, "M-9 10-19-1l-2-11 11 5zM11-3l11-6-2 10-8 7z"), solid(Flesh, "M2-23 14-9V7L3 15-12 8V-9z"), mark(Pale, "M2-23-4-7l-8-2z"),
      seam(Pale, 1, "M13-9-4-7V7l7 7")],
    // Star
    &[solid(Flesh, "M4-22l7 12 13 3-8 10 1 14-13-5-13 5 1-14-9-10 14-3z"), seam(Pale, 2, "M3-15 0-9")],
    // Stump
    &[solid(Flesh, "M-11-13H14V8l3 6H-14l3-6V0l-7-5 2-3 5 2z"), seam(Dusky, 1, "M-7-6V3M-5 6v6M12 7v5"),
      solid(Leaf, "M-14-9q-9-5-1-11 2-9 11-6 7-6 13 0 9-1 9 7 7 6-2 10-5 2-9-1-5 3-10 0-6 4-11 1z")],
    // Cactus
    &[cord(Flesh, 6, "M-8 5h-9V-7M12 2h9V-10"), solid(Flesh, "M-9 13V-8Q-9-20 2-20T14-8V13z"),
      seam(Dusky, 1, "M-5-11V10M2-17v9M9-13v5"), seam(White, 1, "M-8-13l-4-3M12-14l3-3M-20-2h-4M24-5h3M-8 9l-4 2"), cord(Blush, 4, "M0-21h.1M4-21h.1")],
    // Snowman
    &[ROUND, solid(Orange, "M5 4H24L6 8z"), seam(Ink, 2, "M-4 6h.1M-2 9h.1M1 10h.1")],
    // Banana
    &[cord(Leather, 4, "M-7-24l-3-4"), solid(Flesh, "M-8-26Q16-20 15 2 14 13 6 15H-8Q-1-4-8-26z"), seam(Dusky, 1, "M-5-21q5 7 4 13"),
      solid(Flesh, "M-5 5Q-19 1-19 16q7-6 14-2zM13 6q10-2 10 10-6-5-13-2z")],
    // Donut
    &[solid(Gold, "M2-20a17 17 0 1 0 .1 0z"), mark(Flesh, "M2-18Q18-17 17-2q0 9-6 8-3 7-9 3-7 3-8-3-8-1-7-9Q-12-17 2-18z"), seam(Gold, 10, "M1-9h3"), seam(Ink, 7, "M1-9h3"),
      seam(White, 2, "M-9-7l1-2M10-11l2 1M-7 2l1 1"), seam(Glow, 2, "M-5-13l2-1M-10-2h1M14-5v1")],
    // IceCream
    &[solid(Gold, "M-12 3H15L2 24z"), seam(Leather, 1, "M-6 9l10 9M9 9l-9 9M1 9l5 5"), cord(Pale, 15, "M1-15h.1"), cord(Red, 5, "M2-24h.1"),
      solid(Flesh, "M1-14Q15-14 15 1q4 7-3 7-3 4-7 2-4 2-8-1-14 2-10-8Q-13-14 1-14z")],
    // Taco
    &[cord(Leaf, 8, "M-17 3h.1M-13-7h.1M-4-13h.1M8-13h.1M17-6h.1M20 3h.1"), cord(Red, 5, "M-10-12h.1M2-15h.1M14-11h.1"), cord(Leather, 4, "M-16 9Q-14-10 2-10T20 9"),
      solid(Flesh, "M-16 13Q-15-9 3-9T21 13z"), seam(Dusky, 1, "M-9 7h.1M-6 3h.1M16 8h.1")],
    // Bread
    &[solid(Leather, "M-13 14V-3Q-22-17 1-17T16-3V14z"), mark(Flesh, "M-9 11V-4Q-17-14 2-14T14-4V11z"), seam(Dusky, 1, "M-6 7h.1M-5-8h.1")],
    // Cheese
    &[solid(Flesh, "M-17-7 6-18q9 3 11 11V13H-17z"), mark(Pale, "M-17-7 6-18q9 3 11 11z"), seam(Dusky, 5, "M-10-1h.1M-6 8h.1M4-12h1"), seam(Dusky, 3, "M-13 7h.1M14 9h.1")],
    // Carrot
    &[cord(Leaf, 4, "M1-13-6-23M2-13V-27M3-13l7-10"), solid(Flesh, "M2-15Q17-15 15-2 13 12 1 23-9 10-11-2-13-15 2-15z"), seam(Dusky, 1, "M-10-6h5M-8 4h4M9-9h5M0 14h5")],
    // Egg
    &[solid(Flesh, "M2-20C11-20 16-6 16 2 16 18-14 18-14 2-14-6-7-20 2-20z"), seam(Dusky, 2, "M-8-1h.1M-5 7h.1M-4-9h.1M8-10h.1")],
    // Cup
    &[cord(Flesh, 3, "M-11-6C-24-9-24 9-10 6"), solid(Flesh, "M-12-12H16V4q0 9-9 9H-3q-9 0-9-9z"), solid(Leather, "M2-15a14 3 0 1 0 .1 0z"),
      seam(White, 2, "M-2-18q-3-3 0-5t0-5M6-18q-3-3 0-5t0-5")],
    // Box
    &[solid(Flesh, "M-16-15H16V13H-16z"), mark(Pale, "M-16-15H16v5H-16z"), seam(Dusky, 1, "M-7-10V13"), seam(Ink, 2, "M-5-13H11M-12-5V7"), cord(Steel, 3, "M-14-2h4")],
    // Astronaut
    &[solid(White, "M1-18a17 17 0 1 0 .1 0z"), seam(Ink, 25, "M3 0h1"), seam(Flesh, 19, "M4 1h1"), seam(White, 2, "M-6-4q1-5 6-6"), cord(Main, 6, "M-15-2v4"),
      cord(Steel, 3, "M-8 15H10")],
];

/// How much higher than usual a hat sits, so that it does not bury what a tall head is known by.
pub fn hat_lift(head: Head) -> f32 {
    match head {
        Head::Stump | Head::Donut | Head::Banana => 9.0,
        Head::Cactus | Head::Crystal | Head::Egg | Head::Octopus | Head::Astronaut | Head::Taco => 6.0,
        Head::Alien | Head::Screen | Head::Star | Head::Bread | Head::Cheese | Head::Cup | Head::Box => 4.0,
        _ => 0.0,
    }
}
