//! The drawings that a weapon can have in place of its class's usual one. A flail's is only its head.

use crate::Character;
use crate::look::Tone::{self, *};
use crate::look::{Weapon, fill, line};

const WOOD: Tone = Fixed(0x8F5A3A);
const GOLD: Tone = Fixed(0xFFC53D);

pub const KATANA: Weapon = Weapon {
    length: 58.0,
    art: &[
        line(Grip, 5.0, "M-11 0H8"),
        fill(White, "M8-2Q36 1 58-5 52 6 8 4z"),
        fill(Main, "M8-2Q36 1 58-5 40 4 8 1z"),
        line(GOLD, 3.0, "M8-6V7M-12-1v2"),
    ],
};

pub const TRIDENT: Weapon = Weapon {
    length: 66.0,
    art: &[
        line(Grip, 4.5, "M-13 0H44"),
        line(Main, 4.0, "M56-11H49q-7 0-7 11t7 11h7M42 0H58"),
        fill(White, "M66 0 56-4v8zM63-11l-9-4v8zM63 11l-9-4v8z"),
    ],
};

pub const PISTOL: Weapon = Weapon {
    length: 34.0,
    art: &[
        fill(Grip, "M-3-4H6L3 11H-6z"),
        fill(Steel, "M14-7H32V0H14z"),
        fill(Main, "M-7-6-3-10H17l3 3V1H-5zM30-9h4V2H30z"),
        line(White, 2.0, "M1-5H13"),
    ],
};

pub const BOLT_STAFF: Weapon = Weapon {
    length: 58.0,
    art: &[
        line(WOOD, 4.5, "M-11 0H32"),
        fill(Main, "M30 2 43-13l1 9L58-5 43 12 42 2z"),
        fill(White, "M35 0 42-8l1 6 10-2-9 10V0z"),
        fill(Steel, "M26-3l6-3V6L26 3z"),
    ],
};

pub const ANCHOR: Weapon = Weapon {
    length: 36.0,
    art: &[
        line(Light, 2.6, "M2-4a4 4 0 1 0 .1 0"),
        fill(Main, "M6-3 29-4V4L6 3zM36 0Q34 16 21 20l-2-7q7-3 8-13-1-10-8-13l2-7Q34-16 36 0z"),
        line(Main, 4.0, "M11-8V8"),
        fill(White, "M12-17l12-6-3 6v8zM12 17l12 6-3-6V9z"),
    ],
};

pub const LASER_SWORD: Weapon = Weapon {
    length: 56.0,
    art: &[line(Main, 8.0, "M12 0H52"), line(White, 3.5, "M12 0H52"), line(Steel, 6.0, "M-9 0H8M8-2V2")],
};

pub const BAGUETTE: Weapon = Weapon {
    length: 54.0,
    art: &[line(Fixed(0xE0A050), 13.0, "M-2 0H48"), line(Fixed(0xFFE9B8), 2.5, "M12-4l4 6M22-4l4 6M32-4l4 6M42-4l4 6")],
};

pub const FISH: Weapon = Weapon {
    length: 54.0,
    art: &[
        fill(Dark, "M9 0-7-10-3 0-7 10zM22-7l3-10 12 8z"),
        fill(Main, "M5 0Q36-21 54-2L48 1l5 3Q36 20 5 0z"),
        fill(Light, "M12 3H53Q36 19 12 3z"),
        line(White, 6.0, "M43-3h.1"),
        line(Dark, 2.5, "M43-3h.1M36-6q-3 6 0 12"),
    ],
};

pub const GUITAR: Weapon = Weapon {
    length: 62.0,
    art: &[
        line(WOOD, 5.0, "M-6 0H34"),
        fill(Main, "M28 0Q27-16 41-10 62-24 62 0T41 10Q27 16 28 0zM-15-5H-5V5H-15z"),
        line(Grip, 9.0, "M42 0h.1"),
        line(White, 1.5, "M-10 0H54M54-5V5"),
    ],
};

pub const PAN: Weapon = Weapon {
    length: 60.0,
    art: &[
        line(WOOD, 6.0, "M-9 0H28"),
        line(Steel, 34.0, "M43 0h.1"),
        line(Grip, 27.0, "M43 0h.1"),
        line(White, 14.0, "M41-1l4 2"),
        line(GOLD, 7.0, "M43 0h.1"),
    ],
};

pub const PICKAXE: Weapon = Weapon {
    length: 58.0,
    art: &[
        line(WOOD, 6.0, "M-9 0H54"),
        fill(Steel, "M38-28Q56-18 56 0T38 28Q47 14 47 0T38-28z"),
        line(Main, 7.0, "M48 0h6"),
    ],
};

pub const WRENCH: Weapon = Weapon {
    length: 60.0,
    art: &[fill(Steel, "M-9-4H33Q40-22 60-10L47-6V6l13 4Q40 22 33 4H-9z"), line(Main, 9.0, "M-8 0H20")],
};

pub const FORK: Weapon = Weapon {
    length: 66.0,
    art: &[
        line(Steel, 5.0, "M-13 0H42"),
        line(White, 3.0, "M65-9H48q-7 0-7 9t7 9H65M42-3H65M42 3H65"),
        line(Main, 7.0, "M-11 0H14"),
    ],
};

pub const BOXING_GLOVE: Weapon = Weapon {
    length: 40.0,
    art: &[
        line(Main, 27.0, "M21 0h6"),
        line(Main, 10.0, "M15-10l7-4"),
        line(Light, 4.0, "M30-6q4 2 4 6"),
        fill(White, "M2-11h9V11H2z"),
    ],
};

/// Nothing is drawn, so that paws, pincers and tentacles show.
pub const BARE_HAND: Weapon = Weapon { length: 12.0, art: &[] };

pub const CROSSBOW: Weapon = Weapon {
    length: 38.0,
    art: &[
        line(Light, 1.2, "M16-20 4 0 16 20"),
        fill(WOOD, "M-12-3H30V4H0L-12 9z"),
        line(Main, 4.5, "M16-20Q36 0 16 20"),
        line(White, 2.4, "M4-1H30"),
        fill(White, "M38-1 29-6V4z"),
    ],
};

pub const RIFLE: Weapon = Weapon {
    length: 48.0,
    art: &[
        line(Steel, 4.0, "M14-4H46M45-6v2"),
        fill(WOOD, "M-16-5H30V1H3L-16 8z"),
        line(Main, 5.0, "M3-10H17M12 0l1 7"),
    ],
};

pub const BROOM: Weapon = Weapon {
    length: 60.0,
    art: &[
        line(WOOD, 4.5, "M-13 0H36"),
        fill(GOLD, "M34-4Q44-12 59-13l-3 7 4 3-3 4 3 5-3 2 1 5Q44 12 34 4z"),
        line(Main, 3.5, "M37-5V5"),
        line(WOOD, 1.2, "M42-3l11-4M42 3l11 4"),
    ],
};

pub const WAND: Weapon = Weapon {
    length: 40.0,
    art: &[
        line(White, 3.5, "M-9 0H26"),
        fill(GOLD, "M40 0 33 3v8L28 5l-8 2 5-7-5-7 8 2 5-6v8z"),
        line(Main, 3.5, "M29 0h.1M37-12h.1M39 9h.1"),
    ],
};

pub const CANE: Weapon = Weapon {
    length: 52.0,
    art: &[
        line(White, 6.0, "M-13 0H40c13 0 13 17 0 17H37"),
        line(Main, 3.5, "M2-1l2 2M12-1l2 2M22-1l2 2M32-1l2 2M43 0v2M48 8h3M43 15v2"),
    ],
};

pub const YO_YO: Weapon = Weapon {
    length: 26.0,
    art: &[line(Main, 26.0, "M13 0h.1"), line(White, 16.0, "M13 0h.1"), line(Dark, 9.0, "M13 0h.1")],
};

pub const SHURIKEN: Weapon = Weapon {
    length: 36.0,
    art: &[
        fill(Steel, "M36 0 22 5 17 19 12 5-2 0 12-5 17-19 22-5z"),
        fill(White, "M17 0H36L22-5zM17 0V19L22 5zM17 0H-2L12 5zM17 0V-19L12-5z"),
        line(Main, 6.0, "M17 0h.1"),
    ],
};

pub const BALL: Weapon = Weapon {
    length: 30.0,
    art: &[
        line(White, 28.0, "M16 0h.1"),
        fill(Dark, "M16-6l6 4-2 7H12l-2-7zM8-11l-5 7 4-1zM24-11l5 7-4-1zM11 13l5-4 5 4z"),
        line(Grip, 1.2, "M16-6v-7M22-2l7-2M20 5l4 6M12 5 8 11M10-2 3-4"),
    ],
};

pub const CLUB: Weapon = Character::Cinder.look().weapon;
pub const AXE: Weapon = Character::Atlas.look().weapon;
pub const LANCE: Weapon = Character::Juno.look().weapon;
pub const NEEDLES: Weapon = Character::Vex.look().weapon;
pub const CLAWS: Weapon = Character::Zeri.look().weapon;
pub const MICROPHONE: Weapon = Character::Echo.look().weapon;
pub const BOOMERANG: Weapon = Character::Kora.look().weapon;
