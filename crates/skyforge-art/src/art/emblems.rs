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
    fill(Fixed(0xFF9A3C), "M-15-5h5l4 5-4 5h-5l3-5zM2 0-3-12 6-6V6l-9 6z"),
    fill(Main, "M16 0 2-9 4 0 2 9z"),
    line(Light, 3.0, "M-11 0H5"),
    fill(White, "M14 0 5-5 7 0 5 5z"),
];

pub const METEOR: Art = &[
    fill(Main, "M6-10Q-2-13-11-11l5 4-9 2 6 3-7 3 8 2-5 4h7l-3 4q8 2 15-1a10 10 0 0 0 0-20z"),
    fill(Fixed(0xFFE08A), "M6-9-5-7l3 3-8 4 8 3-3 4L6 9A9 9 0 0 0 6-9z"),
    fill(Fixed(0x6B2438), "M-2-3 3-7l7 1 3 6-3 6-7 1-4-3z"),
    fill(Fixed(0xB8483F), "M3-7l7 1 3 6-7-1z"),
    line(Fixed(0xFFB833), 1.2, "M3-7 6-1h7M6-1 3 2V7M3 2H-1"), // cracks
];

pub const RIFT: Art = &[
    fill(Main, "M-9 2Q-13-18 10-12Q-1-11 5-5zM3-9Q22-2 5 15Q10 5 2 7zM6 7Q-9 20-15-3Q-9 6-7-2z"),
    line(Light, 1.6, "M-8-1Q-8-14 6-13M5-6Q16 0 8 12M3 7Q-8 14-14 1"),
    line(White, 17.0, "M0 0h.1"),
    line(Fixed(0x150B33), 13.0, "M0 0h.1"),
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
    fill(Fixed(0x4FA8E0), "M-9-1-4-11 5-15 4-6zM-9 1-4 11 5 15 4 6zM-10 0l-3-8 7 3V5l-7 3z"),
    fill(Light, "M-9-1-4-11 5-15zM-9 1 4 6 5 15z"),
    fill(Main, "M-13 0-4-5H6L16 0 6 5H-4z"),
    fill(Fixed(0x6CC8F0), "M-13 0 5 1 16 0 6 5H-4z"),
    fill(White, "M6-5 16 0 5 1zM-13 0-4-5H1z"),
];

pub const BOMB: Art = &[
    line(Steel, 1.6, "M0-7q-1-6-6-4"), // fuse
    fill(Steel, "M-3-9H4v5H-3z"),
    line(Main, 22.0, "M0 4h.1"),
    fill(Dark, "M-10 3A10 10 0 0 0 9 8Q-3 12-10 3z"),
    line(White, 2.2, "M2-3q4 1 5 5"),
    fill(Fixed(0xFFE08A), "M-8-14l2 2 3-1-2 3 2 3-4-1-2 3V-8l-4-1 4-2z"),
];

pub const STARS: Art = &[
    fill(Main, "M16 0 6-4 5-15-2-7-13-9-7 0-13 9-2 7 5 15 6 4z"),
    fill(Fixed(0xF08CCB), "M0 0H16L6 4zM0 0 5 15-2 7zM0 0-13 9-7 0zM0 0-13-9-2-7zM0 0 5-15 6-4z"),
    fill(White, "M8 0 3-2 2-7-1-3-6-4-3 0-6 4-1 3 2 7 3 2z"),
];

pub const DISC: Art = &[
    fill(White, "M16 0L10-1Q13 7 8 14L6 8Q1 15-8 14L-4 9Q-13 8-16 0L-10 1Q-13-7-8-14L-6-8Q-1-15 8-14L4-9Q13-8 16 0z"),
    line(Main, 22.0, "M0 0h.1"),
    line(Fixed(0x22361C), 13.0, "M0 0h.1"),
    line(Light, 5.0, "M0 0h.1"),
];

pub const VINE: Art = &[
    fill(Fixed(0x4BE87F), "M-6-2Q-13-7-7-14 0-9-6-2zM0 3Q5 11-4 15-8 7 0 3z"),
    line(Main, 4.4, "M-13 3Q-9-6-4 0T5 1"),
    line(Light, 1.2, "M-13 2Q-9-7-4-1T5 0"),
    fill(Fixed(0x4BE87F), "M2 1Q2-14 16 0 5 14 2 1z"),
    fill(Fixed(0xD2FFD9), "M2 1Q2-14 16 0z"),
];

pub const PLASMA: Art = &[
    fill(Main, "M-13-8Q3-4-3 15-4 3-9-1zM-8-14Q14-7 6 15 3-2-8-14zM1-16Q21-7 13 9 9-5 1-16z"), // three claw marks
    line(Main, 2.4, "M-12-7Q-3 1-3 13M-7-13Q6-2 6 13M2-14Q13-5 13 7"),
    fill(Fixed(0xD6FAFF), "M-12-7Q0-2-3 12-5 1-12-7zM-7-13Q10-4 6 13 3-2-7-13zM2-14Q17-6 13 7 10-5 2-14z"),
];

pub const ANCHOR: Art = &[
    line(Main, 4.0, "M0-7V11M-6-4H6M-10 5Q-7 12 0 12T10 5"),
    line(Light, 2.2, "M0-14a3 3 0 1 0 .1 0M0-7V11"),
    fill(White, "M-13-1-6 5-13 8zM13-1 6 5 13 8z"),
];

pub const SONIC: Art =
    &[line(Main, 3.0, "M-7-5q4 5 0 10M-2-9q8 9 0 18M-13 0h.1"), fill(White, "M2-15Q14-10 14 0T2 15Q9 8 9 0T2-15z")];

pub const POISON: Art = &[
    line(Fixed(0x1FA85C), 24.0, "M3 0h.1"),
    fill(Main, "M-13-3a2.5 2.5 0 1 0 .1 0zM-10-11a2 2 0 1 0 .1 0zM-10 7a1.5 1.5 0 1 0 .1 0z"),
    fill(Light, "M-1 5A8 7.5 0 1 1 7 5V9H-1z"),
    fill(Fixed(0x3B1466), "M-3-4 2-2Q0 3-3 0zM9-4 4-2Q6 3 9 0zM3 2 4 4H2zM1 6H2V9H1zM4 6H5V9H4z"),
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
