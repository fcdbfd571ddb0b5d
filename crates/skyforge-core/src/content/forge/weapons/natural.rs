//! What a beast strikes with. Each is drawn at the end of the blow, in the colour of its body.

use crate::look::Tone::*;
use crate::look::{Weapon, fill, line};

pub const BEAK: Weapon = Weapon {
    length: 30.0,
    art: &[fill(Fixed(0xFF8F2E), "M4 2 26 5Q14 13 3 9z"), fill(Fixed(0xFFC53D), "M2-10Q22-12 30 1L3 1z")],
};

pub const BULK: Weapon = Weapon {
    length: 26.0,
    art: &[fill(White, "M10-20Q42 0 10 20 26 0 10-20z"), fill(Light, "M0-14Q22 0 0 14 11 0 0-14z")],
};

pub const HORN: Weapon = Weapon {
    length: 34.0,
    art: &[fill(Fixed(0xF5E9CC), "M2-7Q18-2 34-3 22 9 2 8z"), line(Fixed(0xC9B68A), 1.5, "M9-4V7M16-2V6")],
};

pub const JAWS: Weapon = Weapon {
    length: 26.0,
    art: &[
        fill(White, "M5-8 9 0 12-9 16-1 19-11 24-2 25-13zM5 8 9 2 12 9 16 3 19 11 24 4 25 13z"),
        line(Main, 4.5, "M2-6Q12-14 25-13M2 6Q12 14 25 13"),
    ],
};

pub const PAWS: Weapon = Weapon {
    length: 22.0,
    art: &[
        fill(White, "M11-9 21-7 13-3zM13-3 23 0 13 3zM13 3 21 7 11 9z"),
        fill(Main, "M6-9a9 9 0 1 0 .1 0z"),
        fill(Light, "M6-4a4 4 0 1 0 .1 0z"),
    ],
};

pub const QUILLS: Weapon =
    Weapon { length: 26.0, art: &[fill(Light, "M2-4 21-13 4-8zM2 4 21 13 4 8z"), fill(White, "M3-3 26 0 3 3z")] };

pub const SPIT: Weapon =
    Weapon { length: 22.0, art: &[fill(Light, "M0 0Q22-14 22 0T0 0zM12-12a2.5 2.5 0 1 0 .1 0zM14 8a2 2 0 1 0 .1 0z")] };

pub const TONGUE: Weapon = Weapon {
    length: 30.0,
    art: &[fill(Fixed(0xFF93AE), "M0-3Q30-12 30 0T0 3z"), line(Fixed(0xE8404F), 1.4, "M10 0H23")],
};

pub const WINGBEAT: Weapon = Weapon {
    length: 36.0,
    art: &[fill(Main, "M0 0Q14-14 36-8L28 0 32 4 22 6 24 12 13 10 11 15z"), line(Light, 1.6, "M8 1 26-4M9 4 20 5")],
};

pub const TAIL: Weapon = Weapon {
    length: 22.0,
    art: &[fill(Main, "M0-3Q12-13 22 0 12 13 0 3z"), fill(Light, "M13-7Q18-5 22 0 18 5 13 7 16 0 13-7z")],
};

pub const CARAPACE: Weapon =
    Weapon { length: 20.0, art: &[fill(Main, "M2-18Q38 0 2 18 16 0 2-18z"), line(White, 1.8, "M10-9Q20 0 10 9")] };

pub const SPIN: Weapon = Weapon {
    length: 24.0,
    art: &[line(White, 3.0, "M12 0a2 2 0 0 1 4 0 5 5 0 0 1-10 0 8 8 0 0 1 16 0 11 11 0 0 1-14 10")],
};
