//! Hammers, fists and shields. Each grid runs ground then air, light then heavy, and neutral, side, down.

use super::Reach::*;
use super::{Class, Row};
use crate::content::forge::tables::Trait::*;

#[rustfmt::skip]
pub(super) static HAMMER: Class = Class {
    name: "hammer",
    way_to_win: "Slow, far-reaching blows that launch the hardest",
    temper: 1.02,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Heave",           (8, 4, 16),   Swing((25, -120, 88)),    (9, 76, 68),   Plain),
        Row("Ram",             (9, 4, 17),   Swing((-20, 15, 98)),     (10, 26, 68),  Dash(3)),
        Row("Thump",           (8, 3, 16),   Tremor(120),              (7, 72, 56),   Plain),
        Row("Bell ringer",     (17, 5, 27),  Swing((40, -140, 104)),   (18, 68, 90),  Armor),
        Row("Wrecking blow",   (19, 5, 28),  Swing((-140, 25, 112)),   (19, 32, 90),  Charge(24)),
        Row("Earthshaker",     (18, 4, 27),  Tremor(210),              (14, 62, 84),  Plain),
        Row("Wheel",           (8, 6, 16),   Swing((30, -260, 82)),    (9, 56, 64),   Plain),
        Row("Side swing",      (10, 4, 18),  Swing((-80, 40, 98)),     (12, 28, 78),  Plain),
        Row("Pile driver",     (10, 4, 18),  Swing((10, 130, 90)),     (11, -50, 62), Plain),
        Row("Rising hammer",   (9, 9, 19),   Swing((60, -300, 80)),    (12, 74, 82),  Leap(15)),
        Row("Hammer throw",    (12, 8, 21),  Swing((-110, 40, 92)),    (14, 34, 84),  Lunge(7, 11)),
        Row("Anvil drop",      (13, 20, 24), Swing((40, 140, 78)),     (16, -70, 86), Dive(0, 18)),
    ],
};

#[rustfmt::skip]
pub(super) static FISTS: Class = Class {
    name: "fists",
    way_to_win: "Hits first and hardest at arm's length",
    temper: 1.02,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Uppercut",        (3, 3, 10),   Swing((25, -100, 54)),    (6, 80, 60),   Plain),
        Row("Straight",        (4, 3, 9),    Swing((-20, 15, 58)),     (6, 16, 34),   Dash(6)),
        Row("Low hook",        (4, 3, 10),   Swing((-5, 30, 60)),      (5, 66, 44),   Plain),
        Row("Dragon fist",     (7, 7, 22),   Swing((20, -110, 60)),    (14, 76, 88),  Lunge(2, 11)),
        Row("Haymaker",        (11, 6, 20),  Swing((-40, 20, 62)),     (16, 30, 90),  Dash(11)),
        Row("Hundred fists",   (8, 15, 16),  Swing((-35, 30, 64)),     (3, 36, 76),   Hits(5)),
        Row("Sky swipe",       (3, 5, 9),    Swing((60, -200, 54)),    (6, 70, 52),   Plain),
        Row("Flying fist",     (5, 4, 11),   Swing((-35, 30, 58)),     (9, 28, 66),   Plain),
        Row("Hammer fist",     (5, 4, 11),   Swing((45, 135, 58)),     (7, 60, 46),   Plain),
        Row("Sky upper",       (5, 9, 15),   Swing((30, -130, 58)),    (11, 80, 80),  Leap(16)),
        Row("Rocket punch",    (7, 8, 16),   Swing((-35, 15, 60)),     (12, 32, 80),  Lunge(11, 11)),
        Row("Dive punch",      (8, 16, 16),  Swing((20, 85, 58)),      (11, 40, 70),  Dive(9, 14)),
    ],
};

#[rustfmt::skip]
pub(super) static SHIELD: Class = Class {
    name: "shield",
    way_to_win: "Walks through blows and sends shots back",
    temper: 0.84,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Rim jab",         (4, 3, 11),   Swing((25, -100, 60)),    (6, 74, 58),   Plain),
        Row("Bash",            (6, 4, 14),   Swing((-40, 35, 62)),     (7, 22, 56),   Dash(7)),
        Row("Deflect",         (3, 7, 15),   Swing((-60, 40, 60)),     (4, 40, 48),   Reflect),
        Row("Rampart",         (12, 5, 22),  Swing((30, -150, 72)),    (13, 72, 86),  Armor),
        Row("Bull rush",       (12, 11, 22), Swing((-45, 40, 62)),     (13, 30, 84),  Dash(11)),
        Row("Bulwark",         (14, 5, 21),  Swing((-190, 170, 74)),   (13, 38, 82),  Armor),
        Row("Spin guard",      (4, 7, 11),   Swing((0, -360, 58)),     (6, 56, 54),   Plain),
        Row("Edge swipe",      (6, 4, 12),   Swing((-60, 45, 68)),     (8, 28, 62),   Plain),
        Row("Low guard",       (5, 7, 12),   Swing((30, 150, 60)),     (7, 62, 52),   Plain),
        Row("Rising wall",     (7, 9, 16),   Swing((20, -200, 62)),    (9, 76, 76),   Leap(15)),
        Row("Battering ram",   (8, 8, 17),   Swing((-50, 40, 62)),     (11, 32, 78),  Lunge(10, 11)),
        Row("Meteor guard",    (11, 18, 19), Swing((20, 160, 64)),     (12, -60, 76), Dive(0, 16)),
    ],
};
