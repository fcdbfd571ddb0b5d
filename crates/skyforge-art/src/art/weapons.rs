//! The twenty weapons, in game pixels: the grip is at the origin, the tip along +x, and the striking edge faces +y.

use super::Tone::{Dark, Fixed, Grip, Light, Main, Steel, White};
use super::{Art, fill, line};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weapon {
    /// The x of the far tip.
    pub length: f32,
    pub art: Art,
}

pub const PULSE_BLADE: Weapon = Weapon {
    length: 52.0,
    art: &[
        line(Grip, 5.0, "M-8 0H8"),
        fill(Light, "M9-6 39-8 52 0 39 8 9 6z"),
        fill(Main, "M9-6 39-8 52 0 38 5 9 4z"),
        fill(Dark, "M9-3 37-5 46 0 37 3 9 2z"),
        line(White, 1.8, "M13 0h8l3-5 4 9 3-4h12"), // pulse
        fill(Steel, "M5-5 8-11 17-14 12-5V5l5 9-9-3-3-6zM-14 0l4-4 4 4-4 4z"),
        fill(Main, "M6 0l3-4 3 4-3 4z"),
    ],
};

pub const CHAIN_HAMMER: Weapon = Weapon {
    length: 62.0,
    art: &[
        line(Grip, 6.0, "M-9 0H40"),
        line(Main, 1.6, "M13 0H27"),
        // The chain: three open links, and the ones seen edge on between them.
        line(Steel, 1.8, "M8-9a2.5 2.5 0 0 0 4 3l3-3a2.5 2.5 0 0 0-4-3zM21-17a2.5 2.5 0 0 0 0 5h5a2.5 2.5 0 0 0 0-5z"),
        line(Steel, 2.4, "M8-2l2-5M14-11l7-3M26-15l10 1"),
        fill(Steel, "M6-4h4v8H6zM30-4l7-3V7l-7-3zM-14-3l6-2V5l-6-2z"),
        fill(Fixed(0xA62E6E), "M37-14H60V14H37z"),
        fill(Main, "M37-23H59l3 3v8H34v-8zM34 12H62v8l-3 3H37l-3-3zM43-12H60V12H43z"),
        fill(Light, "M37-23H59l3 3H34zM34 19H62v1l-3 3H37l-3-3z"),
        fill(Dark, "M37-12H60v2H37zM37 10H60v2H37z"),
        fill(White, "M45 0l5-6 5 6-5 6z"),
    ],
};

pub const SUN_BOW: Weapon = Weapon {
    length: 36.0,
    art: &[
        line(Light, 1.2, "M3-26-3 0 3 26"), // string
        fill(Fixed(0xFF9A3C), "M17-4 28-11 18-12 21-22 11-18zM17 4 28 11 18 12 21 22 11 18z"), // rays
        fill(Main, "M-1-30Q2-24 8-23 20-15 20 0T8 23Q2 24-1 30q-1-8 6-12Q14 10 14 0T5-18q-7-4-6-12z"),
        line(Light, 1.4, "M7-22Q19-14 19 0T7 22"),
        line(Fixed(0xFF9A3C), 13.0, "M17 0h.1"),
        line(White, 2.4, "M-3 0H28"),
        fill(White, "M36 0 25-6l2 6-2 6zM17-4a4 4 0 1 0 .1 0z"),
    ],
};

pub const METEOR_FISTS: Weapon = Weapon {
    length: 36.0,
    art: &[
        // flames
        fill(Fixed(0xFF5A2B), "M24-15Q16-26 1-26l7 7Q-1-21-10-18L2-11 5-6V6l-3 5-11 7q9 1 16-1L3 23q10-1 15-8z"),
        fill(Fixed(0xFFD166), "M21-15Q16-21 9-22l4 6H1L9-8V8L2 14h9l-1 4 7-4z"),
        fill(Fixed(0x6B2438), "M-3-6H6l7-10H29l2 3V10l-3 5H13L6 6H-3z"),
        fill(
            Main,
            "M8-7l5-9h6V-1L8 3zM21-16H33v7H21zM21-8H34v7H21zM21 0H33V7H26V3H21zM26 8h5v6H26zM8 5l9-3 7 3v4H18l2 6H13z",
        ),
        fill(
            Light,
            "M8-7l5-9h6v3H15zM29-16h4l2 2v3l-2 2H29zM30-8h4l2 2v3l-2 2H30zM29 0h4l2 2V5L33 7H29zM28 8h3l2 2v2l-2 2H28z",
        ),
        fill(Steel, "M3-9H7V9H3z"),
    ],
};

pub const VOID_SCYTHE: Weapon = Weapon {
    length: 64.0,
    art: &[
        line(Grip, 5.0, "M-9 0H16Q34 0 52-15"),
        line(Light, 1.2, "M7 0h9Q34 0 52-15"),
        fill(White, "M54-22Q70-6 61 12 53 27 28 30 44 21 46 8q2-10-4-18z"),
        fill(Main, "M54-22Q70-6 61 12 53 27 28 30 47 22 49 8q2-10-4-20z"),
        fill(Fixed(0x3D2184), "M54-22Q70-6 61 12 53 27 28 30 52 23 56 8q3-12-5-22z"),
        line(Main, 1.4, "M54-22Q69-6 60.5 12 53 26 31 29.5"),
        fill(Main, "M43-14 40-29 54-22zM-14 0l7-5 2 5-2 5zM18-4l4-1 2 8-5 1z"),
        line(Light, 13.0, "M50-16h.1"),
        line(Fixed(0x150B33), 8.0, "M50-16h.1"),
    ],
};

pub const SPARK_WAND: Weapon = Weapon {
    length: 40.0,
    art: &[
        line(Grip, 4.5, "M-7 0H14"),
        fill(Main, "M12 2 25-13l1 9L40-7 25 12 24 2z"),
        fill(White, "M17 0 24-8l1 6 10-3-9 11V0z"),
        fill(Steel, "M8-3l6-3V6L8 3z"),
        line(Light, 1.8, "M18 8l-2 3 2 2-2 3M31-11l3-2-1-3 3-2"),
        line(Main, 6.0, "M-8 0h.1"),
    ],
};

pub const BOOMERANG: Weapon = Weapon {
    length: 36.0,
    art: &[
        fill(Main, "M-4 4Q-8-1-2-5L20-18q8-4 10 5l6 29q0 6-5 6-3 0-5-5L18-4 3 4q-4 2-7 0z"),
        fill(Fixed(0xC9611C), "M-4 4 21-10 31 22q-3 0-5-5L18-4 3 4q-4 2-7 0z"),
        line(Light, 1.6, "M-2-4 20-17q7-3 9 4l6 29"),
        fill(White, "M7-10l3-2L15-2.5 12-1zM22 5l11-3 .6 3L23 8zM24 11l10-3 .5 2L24.7 13z"),
    ],
};

pub const GRAVITY_AXE: Weapon = Weapon {
    length: 64.0,
    art: &[
        line(Grip, 6.0, "M-9 0H50"),
        line(Light, 1.4, "M9 0H34"),
        fill(Steel, "M-14 0l5-5 4 5-4 5zM22-4h4v8H22zM50-4 64 0 50 4z"),
        fill(White, "M39-4Q38-14 27-16 44-35 61-16 50-14 49-4V4q2 10 15 12Q44 42 24 16q13-2 15-12z"),
        fill(Main, "M39-4Q38-14 27-16q17-12 34 0Q50-14 49-4V4q2 10 15 12Q44 33 24 16q13-2 15-12z"),
        fill(Fixed(0x5468D8), "M41-4Q41-12 36-17q8-3 16 0-5 5-5 13V4q1 9 7 13-10 4-20 0 6-4 7-13z"),
        line(White, 15.0, "M44 0h.1"),
        line(Fixed(0x141438), 11.0, "M44 0h.1"),
    ],
};

pub const TWIN_DAGGERS: Weapon = Weapon {
    length: 38.0,
    art: &[
        line(Grip, 4.5, "M-6-4 8-9M-3 5 10 8"),
        fill(Main, "M8-13Q22-13 33-22 28-7 11-5zM12 4Q26 9 38 5 28 17 10 12z"),
        fill(Fixed(0x8C9BC8), "M8-13Q22-13 33-22 24-10 9-9zM12 4Q26 9 38 5 26 12 11 8z"),
        line(Fixed(0xA98BFF), 3.0, "M7-16 10-2M12 2 8 15"),
        line(Steel, 5.0, "M-7-4h.1M-4 5h.1"),
    ],
};

pub const ICE_LANCE: Weapon = Weapon {
    length: 66.0,
    art: &[
        line(Grip, 5.0, "M-9 0H12"),
        fill(Fixed(0x4FA8E0), "M9-4 5-18 20-8 21-16 32-5V5L21 16 20 8 5 18 9 4zM-14 0l5-4 4 4-4 4z"), // icicles
        fill(Main, "M8 0 17-10 66 0 17 10z"),
        fill(Fixed(0x4FA8E0), "M8 0 23 2 66 0 17 10z"),
        fill(White, "M17-10 66 0 23-3zM5-18 16-9l-3 3zM21-16l8 8-5-1z"),
        fill(Light, "M8 0 17-10l6 7v5L17 10z"),
    ],
};

pub const CANNON_GAUNTLET: Weapon = Weapon {
    length: 36.0,
    art: &[
        fill(Grip, "M8-8H30V8H8z"), // barrel
        fill(Steel, "M8-8H30v4H8zM20-9h2V9H20z"),
        fill(Main, "M-8-9 8-14l8 4V10L8 14-8 9zM26-8l3-4h4V12H29L26 8z"),
        fill(Dark, "M-8 5H16v5L8 14-8 9zM26 5h7v7H29L26 8z"),
        fill(Steel, "M-12-12l5 2V10l-5 2z"), // cuff
        fill(Light, "M-7-9 8-14l8 4H8zM32-12a4 12 0 0 0 0 24 4 12 0 0 0 0-24z"),
        fill(Fixed(0x2A0A18), "M32-9a2.5 9 0 0 0 0 18 2.5 9 0 0 0 0-18z"),
        line(Fixed(0xFFD166), 2.2, "M32-3v6M8-4V2M12-4V2"),
    ],
};

pub const STAR_STAFF: Weapon = Weapon {
    length: 52.0,
    art: &[
        line(Steel, 4.0, "M-11 0H28"),
        line(Fixed(0xFFE98F), 2.5, "M20-7q-1 5 3 7-4 2-3 7M14-3v6M-12-2v4"),
        fill(Main, "M52 0 41-5 40-16 32-8 22-10 27 0 22 10 32 8 40 16 41 5z"),
        fill(Fixed(0xE070B8), "M35 0H52L41 5zM35 0l5 16-8-8zM35 0 22 10 27 0zM35 0 22-10 32-8zM35 0l5-16 1 11z"),
        fill(White, "M35-5l1.5 3.5L40 0l-3.5 1.5L35 5l-1.5-3.5L30 0l3.5-1.5zM49-16l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"),
    ],
};

pub const RAZOR_DISC: Weapon = Weapon {
    length: 36.0,
    art: &[
        fill(
            White,
            "M36 0L29-1Q33 8 26 16L24 10Q18 18 8 16L12 11Q2 10-2 0L5 1Q1-8 7-16L10-10Q16-18 26-16L22-11Q32-10 36 0z",
        ),
        line(Main, 26.0, "M17 0h.1"),
        line(Fixed(0x22361C), 17.0, "M17 0h.1"),
        line(Main, 2.0, "M17 0q0-6 6-6M17 0q5 3 2 8M17 0q-5 3-8-2"),
        line(Light, 6.0, "M17 0h.1"),
    ],
};

pub const BAMBOO_SPEAR: Weapon = Weapon {
    length: 66.0,
    art: &[
        // leaves
        fill(Fixed(0x4BE87F), "M39-2Q38-15 23-17 26-6 39-2zM40-2Q38-12 48-17 49-7 40-2zM39 2Q28 4 26 15 37 12 39 2z"),
        fill(Main, "M-13-3.5H44v7H-13z"),
        fill(Dark, "M-13 1.5H44v2H-13z"),
        line(Fixed(0xE6F2B8), 2.4, "M-13-4v8M11-4v8M25-4v8M39-4v8"),
        fill(White, "M43 0 50-7 66 0 50 7z"),
        fill(Steel, "M43 0H66L50 7z"),
    ],
};

pub const PLASMA_CLAWS: Weapon = Weapon {
    length: 40.0,
    art: &[
        fill(Main, "M6-11Q24-23 38-8 24-14 9-4zM9-4Q28-11 40 5 26-2 9 3zM9 4Q26 2 35 18 22 9 6 11z"),
        fill(White, "M9-7Q24-17 38-8 24-14 9-5zM9 0Q27-5 40 5 26-2 9 2zM9 7Q24 6 35 18 22 9 9 9z"),
        fill(Fixed(0x2749A8), "M-8-6-11-13 2-11H9l4 6V5L9 12H0L-8 6z"),
        fill(Light, "M-11-13 2-11H9l4 6V5L9 12 8 4V-4L6-7H-5zM-8-6h2V7L-8 6z"),
        line(Fixed(0x8FF0FF), 4.0, "M11-7h.1M12 0h.1M11 7h.1"),
    ],
};

pub const ANCHOR_FLAIL: Weapon = Weapon {
    length: 64.0,
    art: &[
        line(Grip, 6.0, "M-8 0H7"),
        fill(Steel, "M-13-2l4-3V5l-4-3zM6-4H9V4H6z"),
        line(Steel, 2.0, "M7 0h6M20 0h7M14-3a3 3 0 0 0 0 6h5a3 3 0 0 0 0-6z"), // chain
        line(Light, 2.6, "M29-4a4 4 0 1 0 .1 0"),
        fill(Main, "M33-3 57-5V5L33 3zM64 0Q62 19 47 24L44 16Q52 12 53 0 52-12 44-16l3-8Q62-19 64 0z"),
        line(Main, 4.5, "M38-9V9"),
        line(Light, 1.8, "M47-22Q60-16 63 0 60 16 47 22M34-2H54M37-9V9"),
        fill(White, "M35-21l15-7-4 7 1 9zM35 21l15 7-4-7 1-9z"), // flukes
    ],
};

pub const SONIC_MIC: Weapon = Weapon {
    length: 38.0,
    art: &[
        line(Main, 1.6, "M-7 0q-8 1-5 7t-1 8"), // lead
        fill(Grip, "M-8-2 14-5V5L-8 2z"),
        line(Main, 19.0, "M21 0h.1"),
        line(Dark, 1.0, "M17-7 28 4M14-3 24 7M22-8l7 7M17 7 28-4M14 3 24-7M22 8l7-7"),
        line(Steel, 3.5, "M13-6V6"),
        line(White, 2.2, "M32-8q4 8 0 16M34-15q8 15 0 30"),
    ],
};

pub const POISON_NEEDLES: Weapon = Weapon {
    length: 40.0,
    art: &[
        fill(White, "M0-1 22-2 40 0 22 2 0 1zM0-1 18-12 35-20 20-9zM0 1 18 12 35 20 20 9z"),
        line(Main, 6.4, "M13 0h8M12-7l6-3.5M12 7l6 3.5"), // vials
        line(Fixed(0x9333EA), 3.4, "M13 0h6M12-7l4-2.5M12 7l4 2.5"),
        line(Steel, 2.0, "M0 0H-10M0 0-8-5M0 0-8 5"),
        fill(Main, "M36 4q6 8 0 8t0-8z"),
    ],
};

pub const EMBER_BAT: Weapon = Weapon {
    length: 52.0,
    art: &[
        fill(Fixed(0xFF5A2B), "M24-3q-4-4-3-9 3 3 7 3-2-5 0-10 3 5 9 6-1-5 2-9 2 6 7 9 4 3 3 9z"), // flames
        fill(Fixed(0xFFE98F), "M30-6q-1-3 0-5 4 3 9 2 0-3 1-5 2 4 6 7z"),
        fill(Main, "M-8-2H8Q20-3 31-5L46-6a6 6 0 0 1 0 12L31 5Q20 3 8 2H-8z"),
        fill(Fixed(0xD9701F), "M8 1 32 2H51.6A6 6 0 0 1 46 6L31 5Q20 3 8 2z"),
        line(White, 1.6, "M22-1 33-3H46"),
        line(Steel, 4.0, "M-9 0H9M-11-2v4"),
    ],
};

pub const PHOTON_SHIELD: Weapon = Weapon {
    length: 30.0,
    art: &[
        fill(Light, "M13-22Q20-16 30-16 32 12 13 24-6 12-4-16 6-16 13-22z"),
        fill(Main, "M13-22Q20-16 30-16 32 12 13 24z"),
        fill(Fixed(0xB9791F), "M13-17Q19-13 26-12 27 10 13 19-1 10 0-12 7-13 13-17z"),
        fill(Fixed(0xE8A93A), "M13-17V19Q-1 10 0-12 7-13 13-17z"),
        fill(White, "M13-13l2 8 4-2-2 4 7 2-7 2 2 4-4-2-2 11-2-11-4 2 2-4-7-2 7-2-2-4 4 2z"),
    ],
};
