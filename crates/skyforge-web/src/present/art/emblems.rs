//! Each special's emblem: its projectile in flight and its icon. All fit a circle of radius 16 and travel towards +x.

use super::Tone::{Dark, Fixed, Light, Main, Steel, White};
use super::{Art, fill, line};

pub const DASH: Art = &[
    fill(Dark, "M-14-7h4l6 7-6 7h-4l6-7z"),
    fill(Main, "M-9-10h6L6 0-3 10H-9L0 0z"),
    fill(White, "M-1-12H5L16 0 5 12H-1L9 0z"),
];

pub const QUAKE: Art = &[
    fill(Main, "M-15 4-3 1l-2 5 3 3-1 6-8-4zM15 4 3 1 1 6l3 3-3 6 10-4z"),
    fill(Light, "M-15 4-3 1-4 4-14 6zM15 4 3 1 2 4 14 6zM-14-5l4-3 3 4-4 2zM14-5 10-8 7-4l4 2z"),
    fill(White, "M0 1-7-12l5 3 2-7 2 7 5-3z"),
];

pub const RAIN: Art = &[
    fill(Main, "M-15-6h6l5 6-5 6h-6l4-6zM16 0 0-10 3 0 0 10z"),
    line(Light, 3.0, "M-10 0H5"),
    fill(White, "M14 0 4-5 6 0 4 5z"),
];

pub const METEOR: Art = &[
    fill(Main, "M6-10Q-2-13-11-11l5 4-9 2 6 3-7 3 8 2-5 4h7l-3 4q8 2 15-1a10 10 0 0 0 0-20z"),
    fill(Fixed(0xFFE08A), "M6-9-5-7l3 3-8 4 8 3-3 4L6 9A9 9 0 0 0 6-9z"),
    fill(Dark, "M0-4 5-7l6 2 2 6-4 6H3L-1 2z"),
    line(Main, 3.0, "M5-2h.1M8 3h.1"),
];

pub const RIFT: Art = &[
    fill(Main, "M0-16 3-10 7-9 7-4 11 0 7 4 7 9 3 10 0 16-3 10-7 9-7 4-11 0-7-4-7-9-3-10z"),
    fill(White, "M0-14Q12 0 0 14-12 0 0-14z"),
    fill(Fixed(0x150B33), "M0-11Q9 0 0 11-9 0 0-11z"),
    line(Light, 2.0, "M-12-8h.1M12 8h.1M0 0h.1"),
];

pub const SPARK: Art = &[
    fill(Main, "M-16-2-1-12V-4L16 2 1 12V4z"),
    fill(White, "M-11-2-3-8v5L11 2 3 8V3z"),
    line(Light, 1.8, "M5-8l4-4M-5 8l-4 4"),
];

pub const ORBIT: Art = &[
    line(Light, 1.6, "M-10-9a13 13 0 0 0 0 18"),
    fill(Main, "M-5-14q2-3 6 0L12-3q2 3 0 6L1 14q-4 3-6 0-1-2 1-5L3 0-4-9q-2-3-1-5z"),
    line(White, 2.0, "M0-12 10-2q1 2 0 4L0 12"),
];

pub const GRAVITY: Art = &[
    line(Main, 21.0, "M0 0h.1"),
    line(Fixed(0x141438), 16.0, "M0 0h.1"),
    line(White, 2.4, "M-10 0Q-18 7-12 7T2 2 14-6Q13-8 8-6"),
];

pub const BLINK: Art = &[
    line(Steel, 2.0, "M-15 0h5M-12-6h6M-12 6h6"),
    fill(Main, "M3-15Q5-2 16 0 5 2 3 15 1 2-9 0 1-2 3-15z"),
    fill(Fixed(0x8B5CF6), "M3-4 6 0 3 4 0 0z"),
];

pub const FREEZE: Art = &[
    fill(Fixed(0x4FA8E0), "M-12-10-2-9 3-3-6-4zM-12 10-2 9 3 3-6 4z"),
    fill(Main, "M-16 0-3-6 5-6 16 0 5 6H-3z"),
    fill(Fixed(0x4FA8E0), "M-16 0 4 1 16 0 5 6H-3z"),
    fill(White, "M5-6 16 0 4 1zM-16 0-3-6H1z"),
];

pub const BOMB: Art = &[
    line(Steel, 6.0, "M-5-5-4-4"),
    line(Main, 23.0, "M2 2h.1"),
    line(Dark, 18.0, "M2.5 2.5h.1"),
    line(White, 2.0, "M3-4q5 1 6 6"),
    fill(Fixed(0xFFE08A), "M-9-13l2 3 4-1-3 3 1 3-4-1-3 2V-8l-1-2 3-1z"),
];

pub const STARS: Art = &[
    line(Main, 2.0, "M-15 0h7M-12-6h4M-12 6h4"),
    fill(Main, "M16 0 8-4 7-12 1-6-7-7-3 0-7 7 1 6 7 12 8 4z"),
    fill(White, "M10 0 6-2 5-7 2-3-2-4 0 0-2 4 2 3 5 7 6 2z"),
];

pub const DISC: Art = &[
    fill(Light, "M16 0l-6 3 1 8-6-2-5 7-3-6-8 1 2-6-7-5 6-3-1-8 6 2 5-7 3 6 8-1-2 6z"),
    line(Main, 20.0, "M0 0h.1"),
    line(Dark, 12.0, "M0 0h.1"),
    line(White, 5.0, "M0 0h.1"),
];

pub const VINE: Art = &[
    fill(Fixed(0x4BE87F), "M-6-2Q-12-6-8-13-2-9-6-2zM-1 3Q3 10-4 14-7 7-1 3z"),
    line(Main, 3.5, "M-14 3Q-9-6-4 0T5 1"),
    fill(Fixed(0x4BE87F), "M2 1Q3-11 16 0 6 11 2 1z"),
    line(White, 1.4, "M3 1 12 0"),
];

pub const PLASMA: Art = &[
    fill(Main, "M-9-13Q16-14 16 0T-9 13L0 8-14 6-3 2-16 0-3-2-14-6 0-8z"),
    line(Light, 14.0, "M6 0h.1"),
    line(White, 9.0, "M7 0h.1"),
];

pub const ANCHOR: Art = &[
    line(Main, 4.0, "M0-7V11M-6-4H6M-10 5Q-7 12 0 12T10 5"),
    line(Light, 2.2, "M0-14a3 3 0 1 0 .1 0M0-7V11"),
    fill(White, "M-13-1-6 5-13 8zM13-1 6 5 13 8z"),
];

pub const SONIC: Art =
    &[line(Main, 3.0, "M-7-5q4 5 0 10M-2-9q8 9 0 18M-13 0h.1"), fill(White, "M2-15Q14-10 14 0T2 15Q9 8 9 0T2-15z")];

pub const POISON: Art = &[
    fill(Fixed(0xA855F7), "M-16 0Q-6-3-1-8A10.5 10.5 0 1 1-1 8Q-6 3-16 0zM-9-10a2 2 0 1 0 .1 0zM-9 6a2 2 0 1 0 .1 0z"),
    fill(Main, "M2 3A6.5 6.5 0 1 1 9 3V7H2z"),
    line(Fixed(0x3B1466), 3.4, "M3-2h.1M8-2h.1"),
];

pub const EMBER: Art = &[
    fill(Fixed(0xFF5A2B), "M6-10Q0-10-6-14q0 5 3 7Q-9-3-16-3q3 5 9 6-1 4-5 6Q-2 12 6 10A10 10 0 0 0 6-10z"),
    fill(Main, "M7-7Q3-7-1-9L1-4-8-1 0 2-3 7H7A7 7 0 0 0 7-7z"),
    fill(White, "M8-4 0 0 8 4A4 4 0 0 0 8-4z"),
];

pub const FLARE: Art = &[
    fill(Fixed(0xFFB833), "M11-11 6 0 11 11 0 6-11 11-6 0-11-11 0-6z"),
    fill(Main, "M0-16 4-4 16 0 4 4 0 16-4 4-16 0-4-4z"),
    line(Main, 16.0, "M0 0h.1"),
    line(White, 11.0, "M0 0h.1"),
];

/// Particle shapes: one filled path each, fitting a circle of radius 1.
pub mod bits {
    pub const STAR: &str = "M0-1 .26-.36 .95-.31 .43 .14 .59 .81 0 .45-.59 .81-.43 .14-.95-.31-.26-.36z";
    pub const TWINKLE: &str = "M0-1Q.1-.1 1 0 .1 .1 0 1-.1 .1-1 0-.1-.1 0-1z";
    pub const SHARD: &str = "M1 0-.3 .4-1 0-.5-.35z";
    pub const LEAF: &str = "M-1 0Q-.3-.9 1 0-.1 .9-1 0z";
    pub const DROP: &str = "M0-1 .5 .05A.6 .6 0 1 1-.5 .05z";
    pub const FLAME: &str = "M.1-1Q.1-.5 .5-.1C1 .6 .3 1 0 1S-1 .6-.5-.4L-.3 0Q-.4-.6 .1-1z";
    pub const BOLT: &str = "M.3-.95-.6 .15h.5L-.3 .95 .6-.2H.1z";
    pub const NOTE: &str = "M-.05-.95Q.9-.6 .65 0 .5-.4 .15-.45V.5A.42 .36 0 1 1-.05 .2z";
    pub const ROCK: &str = "M-.9-.2-.3-.85 .55-.7 .95 .1 .4 .8-.55 .7z";
    pub const FLAKE: &str = "M0-1 .2-.6 .13-.22 .42-.47 .87-.5 .62-.13 .26 0 .62 .13 .87 .5 .42 .47 .13 .22 .2 .6 0 1\
        -.2 .6-.13 .22-.42 .47-.87 .5-.62 .13-.26 0-.62-.13-.87-.5-.42-.47-.13-.22-.2-.6z";
    pub const CRESCENT: &str = "M-.3-.9A.93 .93 0 1 1-.3 .9 .95 .95 0 0 0-.3-.9z";
}
