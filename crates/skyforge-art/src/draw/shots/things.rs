//! The art of shots that are solid things. Each has a radius of 16, and points right.

use crate::art::Tone::{Dark, Fixed, Grip, Light, Main, Steel, White};
use crate::art::{Art, fill, line};

pub const BULLET: Art =
    &[fill(Main, "M17 0Q15-12 0-11L-30 0 0 11Q15 12 17 0z"), fill(White, "M13 0Q11-6 2-6L-16 0 2 6Q11 6 13 0z")];

pub const ARROW: Art =
    &[fill(Main, "M18 0-4-10 0-3H-30L-44-10-39 0-44 10-30 3H0L-4 10z"), fill(White, "M13 0 2-4V-1H-32V1H2V4z")];

pub const ORB: Art = &[
    fill(Dark, "M15 0A15 15 0 1 1 15-.1z"),
    fill(Main, "M0-15A15 15 0 0 1 0 15 7.5 7.5 0 0 1 0 0 7.5 7.5 0 0 0 0-15z"),
    line(White, 2.0, "M0 15A7.5 7.5 0 0 1 0 0 7.5 7.5 0 0 0 0-15"),
];

pub const BLADE: Art = &[
    fill(Main, "M-4-5Q-4-14 6-17 2-10 5-4 14-4 17 6 10 2 4 5 4 14-6 17-2 10-5 4-14 4-17-6-10-2-4-5z"),
    line(White, 1.6, "M-4-5Q-4-14 6-17M5-4Q14-4 17 6M4 5Q4 14-6 17M-5 4Q-14 4-17-6"),
    fill(Dark, "M3 0A3 3 0 1 1 3-.1z"),
];

pub const SHARD: Art =
    &[fill(Main, "M20 0-3 12-17 0-3-12z"), fill(Light, "M20 0H-17L-3-12z"), fill(White, "M20 0H0L-3-12z")];

pub const BOMB: Art = &[
    line(Steel, 2.5, "M8-12Q11-20 17-17"),
    fill(Grip, "M14 0A14 14 0 1 1 14-.1z"),
    line(Main, 5.0, "M-12 3Q0 9 12 3"),
    line(White, 2.0, "M-9-4Q-8-8-3-9"),
    fill(Fixed(0xFFD66B), "M17-24 19-19 24-17 19-15 17-10 15-15 10-17 15-19z"),
];

pub const MINE: Art = &[
    fill(Steel, "M-13 6-18-6-7 0 0-15 7 0 18-6 13 6z"),
    fill(Grip, "M-16 16V12A16 16 0 0 1 16 12V16z"),
    line(Main, 3.0, "M-13 12H13"),
    fill(Fixed(0xFF4D5E), "M4 3A4 4 0 1 1 4 2.9z"),
];

pub const SNARE: Art = &[
    fill(Steel, "M0 15Q-18 14-17-9L-10-4-13-1-6 2-10 5-3 7-5 10 0 11 5 10 3 7 10 5 6 2 13-1 10-4 17-9Q18 14 0 15z"),
    line(Main, 2.5, "M-17-8Q-18 14 0 14.5T17-8"),
    fill(Light, "M-4 16V10H4V16z"),
];

pub const TURRET_BASE: Art = &[line(Steel, 3.5, "M-13 15 0 0 13 15M0 0V15")];
pub const TURRET_GUN: Art = &[
    fill(Steel, "M4-4H22V-6H27V6H22V4H4z"),
    fill(Grip, "M-13-6-8-11H6L11-6V6L6 10H-8L-13 6z"),
    fill(Main, "M-13-6-8-11H6L11-6V-3H-13z"),
    fill(White, "M6 3A3 3 0 1 1 6 2.9z"),
];

pub const HOOK: Art = &[
    line(Steel, 5.0, "M-16 0H13M-3-15Q13-13 14 0 13 13-3 15"),
    fill(Main, "M-10-14 2-21 1-8zM-10 14 2 21 1 8zM22 0 12-6V6z"),
];

pub const WAVE: Art = &[
    fill(Dark, "M-34 16Q-16 10-12-4T6-16Q17-13 16-2 11-9 6-5T16 16z"),
    fill(Main, "M-24 16Q-11 8-9-3T6-14Q14-12 15-4 9-10 4-5T11 16z"),
    line(Light, 0.8, "M-12 15Q-4 8-4-1T4-10M-3 15Q1 10 0 3"),
    fill(White, "M-12-4Q-9-18 6-17 18-14 16-1 14-5 13-4 13-8 10-7 9-11 6-10 3-14-1-12-8-13-12-4z"),
];
