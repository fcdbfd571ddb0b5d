//! The Forge's weapons: Clash's drawings where they fit a class, and a few more, laid out in the same way.

use skyforge_core::skin::WeaponVariant;

use super::Tone::{Dark, Fixed, Grip, Light, Main, Steel, White};
use super::weapons::{self, Weapon};
use super::{fill, line};

/// In the order of [`WeaponVariant::ALL`].
pub static ARMORY: [&Weapon; WeaponVariant::ALL.len()] = [
    &weapons::PULSE_BLADE,
    &weapons::CHAIN_HAMMER,
    &weapons::BAMBOO_SPEAR,
    &DAGGER,
    &weapons::METEOR_FISTS,
    &weapons::SUN_BOW,
    &weapons::CANNON_GAUNTLET,
    &weapons::STAR_STAFF,
    &weapons::VOID_SCYTHE,
    &SPIKED_BALL,
    &weapons::PHOTON_SHIELD,
    &weapons::RAZOR_DISC,
    &KATANA,
    &weapons::EMBER_BAT,
    &weapons::GRAVITY_AXE,
    &weapons::ICE_LANCE,
    &TRIDENT,
    &weapons::POISON_NEEDLES,
    &weapons::PLASMA_CLAWS,
    &weapons::SONIC_MIC,
    &PISTOL,
    &BOLT_STAFF,
    &ANCHOR,
    &weapons::BOOMERANG,
];

const DAGGER: Weapon = Weapon {
    length: 36.0,
    art: &[
        line(Grip, 5.0, "M-8 0H8"),
        fill(White, "M8-4Q24-2 36-5 28 8 8 5z"),
        fill(Steel, "M8-4Q24-2 36-5 24 3 8 1z"),
        line(Main, 3.5, "M8-7V7M-9 0h.1"),
    ],
};

const KATANA: Weapon = Weapon {
    length: 58.0,
    art: &[
        line(Grip, 5.0, "M-11 0H8"),
        fill(White, "M8-2Q36 1 58-5 52 6 8 4z"),
        fill(Main, "M8-2Q36 1 58-5 40 4 8 1z"),
        line(Fixed(0xFFC53D), 3.0, "M8-6V7M-12-1v2"),
    ],
};

const TRIDENT: Weapon = Weapon {
    length: 66.0,
    art: &[
        line(Grip, 4.5, "M-13 0H44"),
        line(Main, 4.0, "M56-11H49q-7 0-7 11t7 11h7M42 0H58"),
        fill(White, "M66 0 56-4v8zM63-11l-9-4v8zM63 11l-9-4v8z"),
    ],
};

const PISTOL: Weapon = Weapon {
    length: 34.0,
    art: &[
        fill(Grip, "M-3-4H6L3 11H-6z"),
        fill(Steel, "M14-7H32V0H14z"),
        fill(Main, "M-7-6-3-10H17l3 3V1H-5zM30-9h4V2H30z"),
        line(White, 2.0, "M1-5H13"),
    ],
};

const BOLT_STAFF: Weapon = Weapon {
    length: 58.0,
    art: &[
        line(Fixed(0x8F5A3A), 4.5, "M-11 0H32"),
        fill(Main, "M30 2 43-13l1 9L58-5 43 12 42 2z"),
        fill(White, "M35 0 42-8l1 6 10-2-9 10V0z"),
        fill(Steel, "M26-3l6-3V6L26 3z"),
    ],
};

/// A flail's drawing is only its head: the chain ends at the origin.
const SPIKED_BALL: Weapon = Weapon {
    length: 32.0,
    art: &[
        fill(White, "M32 0l-9 4 3 8-8-3-4 8-3-8-8 3 2-8V-4L3-12l8 3 3-8 4 8 8-3-3 8z"),
        line(Dark, 21.0, "M14 0h.1"),
        line(Main, 16.0, "M15-1h.1"),
        line(Light, 4.0, "M17-4h.1"),
    ],
};

const ANCHOR: Weapon = Weapon {
    length: 36.0,
    art: &[
        line(Light, 2.6, "M2-4a4 4 0 1 0 .1 0"),
        fill(Main, "M6-3 29-4V4L6 3zM36 0Q34 16 21 20l-2-7q7-3 8-13-1-10-8-13l2-7Q34-16 36 0z"),
        line(Main, 4.0, "M11-8V8"),
        fill(White, "M12-17l12-6-3 6v8zM12 17l12 6-3-6V9z"),
    ],
};
