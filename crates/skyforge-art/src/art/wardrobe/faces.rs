//! Faces, which go over any head, and the expressions that are drawn over them each frame.

use skyforge_core::skin::Face;

use super::Dye::*;
use super::{Part, cord, mark, seam, solid};
use crate::animator::Eyes;

/// What an open eye is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Iris {
    /// A white with a pupil.
    Pupil,
    /// Dark all over, with a glint.
    Bead,
    Light,
}

pub struct Features {
    pub part: Part,
    pub iris: Iris,
    /// Each eye's x, and its width as a multiple of the usual. A negative width has the nose on its right.
    pub eyes: &'static [(f32, f32)],
    /// Animals and masks bring their own.
    pub has_mouth: bool,
}

const PAIR: &[(f32, f32)] = &[(0.8, -1.0), (9.4, 0.85)];

const fn talking(iris: Iris, part: Part) -> Features {
    Features { part, iris, eyes: PAIR, has_mouth: true }
}

const fn mute(iris: Iris, part: Part) -> Features {
    Features { part, iris, eyes: PAIR, has_mouth: false }
}

#[rustfmt::skip]
pub fn face(face: Face) -> Features {
    match face {
        Face::Bold => talking(Iris::Pupil, &[]),
        Face::Cute => talking(Iris::Bead, const { &[seam(Blush, 3, "M-4 6h2M11 6h1")] }),
        Face::Beast => mute(Iris::Pupil, &[]),
        Face::Glowing => mute(Iris::Light, &[]),
        Face::Shadowed => mute(Iris::Light, const { &[mark(Ink, "M4-9Q14-9 14 1T4 11-8 1 4-9z")] }),
        Face::Masked => mute(Iris::Pupil, const { &[
            solid(Trim, "M0-13C9-13 14-7 14 1 14 9 9 13 2 13-7 13-13 8-13 0S-8-13 0-13z"),
            solid(Flesh, "M-5-4H14V4Q5 2-4 5z"), cord(Main, 3, "M-12-5Q0-9 13-7")] }),
        Face::Visor => talking(Iris::Light, const { &[solid(Trim, "M-12-3H15V3L6 5-5 4z"),
            mark(Ink, "M-4-3H15V3L6 4.5-3 3z"), cord(Main, 5, "M-9 0h.1")] }),
        Face::Cyclops => Features { eyes: &[(6.0, 1.45)], ..mute(Iris::Light, const { &[seam(Ink, 12, "M5 0h2")] }) },
        Face::Bearded => mute(Iris::Pupil, const { &[solid(White, "M-10 0Q-5 7 5 4q7 2 10-1Q17 15 6 22-10 17-10 0z"),
            seam(Ink, 1, "M-1 9q4 1 7-2 3 3 6 1"), cord(White, 2, "M-4-6l7 1M8-5l5-1")] }),
        Face::Eyepatch => Features { eyes: &[(9.4, 0.9)], ..mute(Iris::Pupil, const { &[seam(Ink, 1, "M-12 1 10-9"),
            seam(Ink, 8, "M.5-1v1")] }) },
        Face::Fanged => mute(Iris::Pupil, const { &[mark(Ink, "M-2 5Q6 8 13 5 11 12 5 11.5T-2 5z"),
            mark(White, "M-1 5.5l2 5 2-4zM8 6.6l2 4 2-5z")] }),
        Face::Stitched => mute(Iris::Bead, const { &[
            seam(Ink, 1, "M-1 7q6 3 12 0M1 6v4M5 7v3M9 6v4M-10-3l4 6M-10 1l4-2")] }),
        Face::Shades => Features { eyes: &[], ..mute(Iris::Bead, const { &[
            mark(Ink, "M-12-4H16Q16 4 11 4T5-1Q4 4 0 4T-5-2h-7z"), seam(White, 1, "M-2 1l3-3M9 1l3-3")] }) },
        Face::Glasses => talking(Iris::Bead, const { &[seam(Ink, 1, "M-12-3l7 2"),
            cord(White, 9, "M0 0h.1M10.5 0h.1")] }),
        Face::Moustache => mute(Iris::Pupil, const { &[
            solid(Ink, "M6 5Q0 2-2 7l-4-3Q-5 14 6 8 17 14 18 4l-4 3Q12 2 6 5z")] }),
        Face::Clown => mute(Iris::Bead, const { &[seam(White, 9, "M0-2 1 6h8l1-8"), seam(Glow, 2, "M1-8V-5M9-8V-5"),
            seam(Red, 3, "M-2 6q7 8 14 0"), cord(Red, 5, "M6 4h.1")] }),
        Face::Domino => talking(Iris::Pupil, const { &[solid(Trim, "M-13-3-5-6 5-4 16-7 14 4 9 5 5 3 0 5-6 2h-7z")] }),
        Face::Lashes => talking(Iris::Pupil, const { &[
            solid(Main, "M0-15Q-17-15-16 2q0 8-4 13 9 4 13-3Q-9 2-5-5 3-5 7-9l7 5Q13-15 0-15z"),
            seam(Ink, 1, "M-2-3l-4-1M-2-3l-3-3M0-4l-1-3M12-3l3-1M12-3l2-3"), seam(Blush, 3, "M-4 6h2M11 6h1")] }),
    }
}

/// The same without whatever would cover a picture, and with eyes that show on any colour.
#[rustfmt::skip]
pub fn on_picture(worn: Face) -> Features {
    match worn {
        Face::Masked => mute(Iris::Pupil, const { &[solid(Trim, "M-8-6Q5-8 17-6V5Q5 7-8 5z"),
            cord(Main, 2, "M-8-3l-7-3M-8-1l-6 4")] }),
        Face::Lashes => talking(Iris::Pupil, const { &[seam(Ink, 1, "M-2-3l-4-1M-2-3l-3-3M12-3l3-1M12-3l2-3"),
            seam(Blush, 3, "M-4 6h2M11 6h1")] }),
        Face::Beast => face(Face::Bold),
        Face::Cute | Face::Stitched => Features { iris: Iris::Pupil, ..face(worn) },
        Face::Bold | Face::Glowing | Face::Shadowed | Face::Visor | Face::Cyclops | Face::Bearded | Face::Eyepatch
        | Face::Fanged | Face::Shades | Face::Glasses | Face::Moustache | Face::Clown | Face::Domino => face(worn),
    }
}

/// One eye around the origin, with the nose on its left, and whether it is open. A closed one is a line.
pub fn eye(eyes: Eyes) -> (&'static str, bool) {
    match eyes {
        Eyes::Open => ("M-3-2.6 3.2-4V1q0 3-3.1 3T-3 1z", true),
        Eyes::Fierce => ("M-3.2-.4 3.6-4V1q0 2.4-3.4 2.4T-3.2 1z", true),
        Eyes::Sad => ("M-3-2.6 3.2 .4V2q0 2-3.1 2T-3 2z", true),
        Eyes::Shut => ("M-2.6 1H2.6", false),
        Eyes::Hurt => ("M2.6-3-2.2 0 2.6 3", false),
        Eyes::Happy => ("M-2.6 1.6Q0-5 2.6 1.6", false),
        Eyes::Dizzy => ("M-2.4-2.4 2.4 2.4M2.4-2.4-2.4 2.4", false),
    }
}

/// The mouth that goes with an expression, as a filled path.
pub fn mouth(eyes: Eyes) -> &'static str {
    match eyes {
        Eyes::Open | Eyes::Shut => "M2 7q4 1.4 7-.6Q6 11 2 7z",
        Eyes::Fierce | Eyes::Hurt => "M2 11q0-5 4-5t3 5z",
        Eyes::Happy => "M1 5.5h9Q9 11 5.5 11T1 5.5z",
        Eyes::Sad | Eyes::Dizzy => "M2 10q3-5 7 0-3-2-7 0z",
    }
}
