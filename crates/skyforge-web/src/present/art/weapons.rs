//! The twenty weapons, in game pixels. The grip is at the origin, the tip points along +x and the striking edge faces +y.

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
        // The chain: three open links, and the ones seen edge on between them.
        line(Steel, 1.8, "M8-9a2.5 2.5 0 0 0 4 3l3-3a2.5 2.5 0 0 0-4-3zM21-17a2.5 2.5 0 0 0 0 5h5a2.5 2.5 0 0 0 0-5z"),
        line(Steel, 2.4, "M8-2l2-5M14-11l7-3M26-15l10 1"),
        fill(Steel, "M6-4h4v8H6zM30-4l7-3V7l-7-3zM-14-3l6-2V5l-6-2z"),
        fill(Dark, "M37-14H60V14H37z"),
        fill(Main, "M37-23H59l3 3v8H34v-8zM34 12H62v8l-3 3H37l-3-3zM43-12H60V12H43z"),
        fill(Light, "M37-23H59l3 3H34zM34 19H62v1l-3 3H37l-3-3z"),
        fill(Dark, "M37-12H60v3H37zM37 9H60v3H37z"),
        fill(White, "M45 0l5-6 5 6-5 6z"),
    ],
};

pub const SUN_BOW: Weapon = Weapon {
    length: 35.0,
    art: &[
        line(Light, 1.2, "M-6-26-11 0-6 26"), // string
        fill(Fixed(0xFF9A3C), "M8-4 20-11 9-12 14-23 3-18zM8 4 20 11 9 12 14 23 3 18z"), // rays
        fill(Main, "M-11-30Q-7-24-1-23 11-15 11 0T-1 23Q-7 24-11 30q0-8 6-12Q4 10 4 0T-5-18q-6-4-6-12z"),
        line(Light, 1.4, "M-2-22Q10-14 10 0T-2 22"),
        line(Main, 13.0, "M8 0h.1"),
        line(White, 2.4, "M-11 0H26"),
        fill(White, "M35 0 22-6l3 6-3 6z"),
    ],
};

pub const METEOR_FISTS: Weapon = Weapon {
    length: 30.0,
    art: &[
        fill(Fixed(0xFFB833), "M18-14Q8-24-6-22l7 6-14-1 9 8-10 4L-4 0l-10 6 11 3-8 9 13-2-3 6q12 0 19-8z"), // flames
        fill(Dark, "M0-9 7-14 22-15 27-11V11l-5 4H8L0 9z"),
        fill(Main, "M2-8 8-14h7V1L3 4zM17-15h9l3 3v3H17zM17-7.5H30v6H17zM17 0H30v6H17zM22 7.5h7v4L26 14H22z"),
        fill(Light, "M2-8 8-14h7v3H9zM25-15l4 3v3H25zM26-7.5h4v6H26zM26 0h4v6H26zM26 7.5h3v4L26 14z"),
        fill(Main, "M4 7 12 4l8 3v6l-4 4H9z"), // thumb
    ],
};

pub const VOID_SCYTHE: Weapon = Weapon {
    length: 64.0,
    art: &[
        line(Grip, 5.0, "M-9 0H16Q34 0 52-15"),
        fill(White, "M54-22Q70-6 61 12 53 27 28 30 44 21 46 8q2-10-4-18z"),
        fill(Main, "M54-22Q70-6 61 12 53 27 28 30 47 22 49 8q2-10-4-20z"),
        fill(Dark, "M54-22Q70-6 61 12 53 27 28 30 52 23 56 8q3-12-5-22z"),
        line(Main, 1.4, "M54-22Q69-6 60.5 12 53 26 31 29.5"),
        fill(Main, "M43-14 40-29 54-22zM-14 0l7-5 2 5-2 5zM18-4l4-1 2 8-5 1z"),
        line(Light, 13.0, "M50-16h.1"),
        line(Fixed(0x150B33), 8.0, "M50-16h.1"),
    ],
};

pub const SPARK_WAND: Weapon = Weapon {
    length: 40.0,
    art: &[
        line(Grip, 4.5, "M-7 0H15"),
        fill(Main, "M14 1 26-13l1 8L40-8 28 12l-1-9z"),
        fill(White, "M19 0 25-7l1 5 9-3-6 10-1-5z"),
        fill(Steel, "M10-3l6-3V6l-6-3z"),
        line(Light, 2.0, "M20 9l-2 4M33-12l2-4M36 7l3 3M18-10l-2-2"),
        line(Main, 6.0, "M-8 0h.1"),
    ],
};

pub const BOOMERANG: Weapon = Weapon {
    length: 36.0,
    art: &[
        fill(Main, "M-4 4Q-8-1-2-5L20-18q8-4 10 5l6 29q0 6-5 6-3 0-5-5L18-4 3 4q-4 2-7 0z"),
        fill(Dark, "M-4 4 21-10 31 22q-3 0-5-5L18-4 3 4q-4 2-7 0z"),
        line(Light, 1.6, "M-2-4 20-17q7-3 9 4l6 29"),
        fill(White, "M7-10l3-2L15-2.5 12-1zM22 5l11-3 .6 3L23 8zM24 11l10-3 .5 2L24.7 13z"),
    ],
};

pub const GRAVITY_AXE: Weapon = Weapon {
    length: 64.0,
    art: &[
        line(Grip, 6.0, "M-9 0H50"),
        fill(Steel, "M-14 0l5-5 4 5-4 5zM22-4h4v8H22zM50-4 64 0 50 4z"),
        fill(White, "M39-4Q36-12 26-13q5 0 2-4Q44-35 62-17 51-14 49-4V4q2 10 15 12Q45 41 23 16q14-1 16-12z"),
        fill(Main, "M39-4Q36-12 28-17q16-10 34 0Q51-14 49-4V4q2 10 15 12Q45 32 23 16q14-1 16-12z"),
        fill(Dark, "M41-4Q40-12 36-17q9-3 17 0-6 5-6 13V4q1 9 7 13-10 4-21 0 7-4 8-13z"),
        line(Light, 15.0, "M44 0h.1"),
        line(Fixed(0x141438), 10.0, "M44 0h.1"),
    ],
};

pub const TWIN_DAGGERS: Weapon = Weapon {
    length: 36.0,
    art: &[
        line(Grip, 4.5, "M-7 4 9-6M-7-4 9 6"),
        fill(Main, "M7-9Q18-20 35-19 27-7 11-2zM7 9Q18 20 36 18 27 7 11 2z"),
        fill(Fixed(0x8C9BC8), "M9-6 35-19Q27-7 11-2zM9 6 36 18Q27 7 11 2z"),
        line(Fixed(0x8B5CF6), 3.0, "M5-12 12-1M5 12 12 1M-8 5h.1M-8-5h.1"),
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
        fill(Grip, "M12-8H30V8H12z"),
        fill(Steel, "M12-8H30v4H12zM-2-11l-5-8H1l9 8z"),
        fill(Main, "M-9-8-4-12H12l6 4V8l-6 4H-4L-9 8zM25-9l4-4h5V13H29L25 9z"),
        fill(Dark, "M-9 5H18V8l-6 4H-4L-9 8zM25 5h9v8H29L25 9z"),
        line(Light, 2.0, "M-3-9H11M29-9h3"),
        fill(Fixed(0xFFD98A), "M34-11a3 11 0 0 0 0 22 2 11 0 0 0 0-22zM8-4h2v8H8zM12-4h2v8H12z"),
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
    length: 34.0,
    art: &[
        fill(Light, "M34 0l-6 3 1 10-7-3-6 8-3-6-10 1 3-7-8-6 6-3L3-13l7 3 6-8 3 6 10-1-3 7z"),
        line(Main, 24.0, "M16 0h.1"),
        line(Dark, 15.0, "M16 0h.1"),
        line(White, 1.6, "M8-5a10 10 0 0 1 11-4M24 5A10 10 0 0 1 13 9"),
        line(Light, 6.0, "M16 0h.1"),
    ],
};

pub const BAMBOO_SPEAR: Weapon = Weapon {
    length: 66.0,
    art: &[
        fill(Fixed(0x4BE87F), "M39-2Q38-15 23-17 26-6 39-2zM40-2Q38-12 48-17 49-7 40-2zM39 2Q28 4 26 15 37 12 39 2z"), // leaves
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
        fill(Grip, "M-8-6-11-13 2-11H9l4 6V5L9 12H0L-8 6z"),
        fill(Steel, "M-11-13 2-11H9l4 6V5L9 12 8 4V-4L6-7H-5z"),
    ],
};

pub const ANCHOR_FLAIL: Weapon = Weapon {
    length: 64.0,
    art: &[
        line(Grip, 6.0, "M-8 0H7"),
        line(Steel, 2.0, "M7 0h6M20 0h7M14-3a3 3 0 0 0 0 6h5a3 3 0 0 0 0-6z"), // chain
        line(Light, 2.6, "M29-4a4 4 0 1 0 .1 0"),
        fill(
            Main,
            "M33-3H57V3H33zM64 0Q61 17 47 23l1 4-11-5 7-9 1 4Q54 12 55 0 54-12 45-17l-1 4-7-9 11-5-1 4Q61-17 64 0z",
        ),
        line(Main, 4.5, "M38-9V9"),
        line(Light, 1.8, "M47-22Q60-16 63 0 60 16 47 22M34-2H54M37-9V9"),
        fill(White, "M37-22l11-5-1 4zM37 22l11 5-1-4z"),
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
        fill(White, "M0-1.5 40 0 0 1.5zM0-2 34-19 1 1zM0 2 34 19 1-1z"),
        line(Fixed(0xA855F7), 6.0, "M12 0h9M11-7l7-3.5M11 7l7 3.5"), // vials
        line(Main, 3.0, "M14 0h7M13-8l5-2.5M13 8l5 2.5"),
        line(Steel, 2.0, "M0 0H-10M0 0-8-5M0 0-8 5"),
        fill(Main, "M36 4q6 8 0 8t0-8z"),
    ],
};

pub const EMBER_BAT: Weapon = Weapon {
    length: 52.0,
    art: &[
        fill(Fixed(0xFF5A2B), "M18-3q-2-6 0-10 2 4 6 4-1-7 3-12 1 6 7 8 0-8 5-13 1 7 7 11 6 4 5 13z"),
        fill(Fixed(0xFFE98F), "M26-4l1-9 7 6 5-11 8 12z"),
        fill(Main, "M-8-2H6Q22-3 30-6L45-7a7 7 0 0 1 0 14L30 6Q22 3 6 2H-8z"),
        fill(Fixed(0xC2571F), "M6 1 32 2H52a7 7 0 0 1-7 5L30 6Q22 3 6 2z"),
        line(White, 1.8, "M30-3 45-4"),
        line(Grip, 5.0, "M-8 0H9M-10-2v4"),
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
