//! Spears, staves and flails. Each grid runs ground then air, light then heavy, and neutral, side, down.

use super::Reach::*;
use super::{Class, Row};
use crate::content::forge::tables::Trait::*;

#[rustfmt::skip]
pub(super) static SPEAR: Class = Class {
    name: "spear",
    way_to_win: "Keeps the foe at the tip of the longest thrusts",
    temper: 0.99,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Sky poke",        (6, 4, 13),   Swing((-35, -105, 100)),  (6, 80, 58),   Plain),
        Row("Thrust",          (7, 3, 15),   Swing((-10, 6, 124)),     (7, 20, 52),   Plain),
        Row("Shin poke",       (6, 3, 13),   Swing((2, 14, 110)),      (5, 48, 44),   Plain),
        Row("Impale",          (13, 6, 22),  Swing((-30, -110, 122)),  (13, 76, 86),  Plain),
        Row("Lance charge",    (15, 7, 25),  Swing((-10, 8, 124)),     (14, 26, 86),  Dash(8)),
        Row("Helix sweep",     (13, 7, 23),  Swing((-195, 25, 100)),   (11, 40, 76),  Plain),
        Row("Propeller",       (6, 8, 13),   Swing((0, -360, 78)),     (3, 58, 52),   Hits(2)),
        Row("Air thrust",      (7, 4, 15),   Swing((-10, 16, 118)),    (8, 22, 60),   Plain),
        Row("Pogo",            (7, 5, 14),   Swing((55, 110, 104)),    (7, -45, 50),  Plain),
        Row("Pole vault",      (7, 9, 16),   Swing((-55, -125, 98)),   (9, 80, 74),   Leap(16)),
        Row("Javelin flight",  (10, 8, 19),  Swing((-25, 5, 108)),     (10, 30, 76),  Lunge(9, 11)),
        Row("Dragoon",         (12, 18, 21), Swing((45, 85, 94)),      (12, -45, 76), Dive(5, 16)),
    ],
};

#[rustfmt::skip]
pub(super) static STAFF: Class = Class {
    name: "staff",
    way_to_win: "Juggles the foe in the air with spins on both sides",
    temper: 1.00,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Toss",            (5, 4, 10),   Swing((30, -130, 80)),    (5, 86, 62),   Plain),
        Row("Twirl",           (5, 9, 11),   Swing((-70, 50, 80)),     (2, 52, 46),   Hits(3)),
        Row("Trip",            (5, 4, 10),   Swing((-190, 20, 80)),    (4, 80, 54),   Plain),
        Row("Pillar",          (11, 9, 19),  Swing((20, -200, 92)),    (4, 84, 86),   Hits(3)),
        Row("Long pole",       (12, 5, 21),  Swing((-75, 20, 108)),    (12, 40, 82),  Plain),
        Row("Repulse",         (11, 5, 21),  Swing((-180, 180, 86)),   (10, 55, 80),  Reflect),
        Row("Windmill",        (6, 9, 13),   Swing((0, -360, 74)),     (2, 82, 54),   Hits(3)),
        Row("Swat",            (6, 4, 12),   Swing((-75, 45, 86)),     (7, 45, 58),   Plain),
        Row("Scoop",           (5, 5, 11),   Swing((150, 10, 82)),     (5, 84, 62),   Plain),
        Row("Whirligig",       (6, 12, 14),  Swing((0, -360, 76)),     (8, 82, 74),   Leap(17)),
        Row("Vaulting blow",   (8, 8, 16),   Swing((-60, 30, 84)),     (9, 42, 72),   Lunge(9, 12)),
        Row("Gavel",           (11, 5, 19),  Swing((-30, 120, 94)),    (11, -60, 74), Plain),
    ],
};

#[rustfmt::skip]
pub(super) static FLAIL: Class = Class {
    name: "flail",
    way_to_win: "Fills the space around it with lingering swings",
    temper: 1.12,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Twirl",           (7, 10, 12),  Swing((-10, -190, 86)),   (4, 74, 56),   Hits(2)),
        Row("Lash",            (9, 7, 14),   Swing((-40, 20, 112)),    (8, 26, 56),   Plain),
        Row("Drag",            (8, 9, 13),   Swing((-10, 28, 100)),    (6, 58, 48),   Plain),
        Row("Morning star",    (14, 12, 21), Swing((30, -210, 104)),   (7, 70, 86),   Hits(2)),
        Row("Full swing",      (17, 9, 24),  Swing((-170, 25, 122)),   (16, 30, 88),  Plain),
        Row("Maelstrom",       (13, 21, 20), Swing((-180, 180, 96)),   (5, 40, 80),   Hits(3)),
        Row("Orbit",           (7, 12, 11),  Swing((0, -360, 82)),     (7, 56, 54),   Plain),
        Row("Whip",            (9, 7, 14),   Swing((-55, 40, 108)),    (9, 28, 64),   Plain),
        Row("Plumb",           (9, 9, 13),   Swing((30, 150, 100)),    (8, 60, 52),   Plain),
        Row("Chain climb",     (8, 11, 17),  Swing((60, -300, 84)),    (9, 74, 74),   Leap(15)),
        Row("Slingshot",       (11, 10, 19), Swing((-80, 40, 100)),    (11, 32, 78),  Lunge(8, 11)),
        Row("Wrecking ball",   (14, 8, 22),  Swing((0, 170, 108)),     (14, -50, 80), Plain),
    ],
};
