//! Bows, blasters and discs. Each grid runs ground then air, light then heavy, and neutral, side, down.

use super::Reach::*;
use super::{Class, Row};
use crate::content::forge::tables::Trait::*;

#[rustfmt::skip]
pub(super) static BOW: Class = Class {
    name: "bow",
    way_to_win: "Rains arcing arrows from across the stage",
    temper: 1.07,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Limb swat",       (5, 3, 12),   Swing((30, -120, 64)),    (5, 66, 60),   Plain),
        Row("Quick shot",      (10, 2, 17),  Lob(15, -2, 44),          (5, 28, 36),   Plain),
        Row("Back step",       (5, 3, 13),   Swing((-35, 30, 66)),     (5, 26, 60),   Lunge(-7, 0)),
        Row("Flak arrow",      (12, 2, 20),  Lob(8, -12, 70),          (10, 70, 74),  Plain),
        Row("Power shot",      (18, 2, 23),  Bolt(21, 0, 36),          (10, 26, 70),  Charge(30)),
        Row("Scatter shot",    (15, 2, 25),  Lob(12, -3, 28),          (4, 38, 62),   Fan(3, 2.4)),
        Row("Bow spin",        (5, 5, 12),   Swing((0, -360, 62)),     (5, 52, 56),   Plain),
        Row("Air shot",        (10, 2, 17),  Lob(15, 0, 40),           (5, 28, 38),   Plain),
        Row("Slant shot",      (9, 2, 17),   Bolt(11, 11, 30),         (5, 55, 44),   Plain),
        Row("Updraft",         (7, 9, 16),   Swing((60, -300, 62)),    (8, 76, 72),   Leap(16)),
        Row("Zip line",        (9, 8, 17),   Swing((-40, 25, 66)),     (8, 34, 72),   Lunge(10, 11)),
        Row("Arrow storm",     (14, 2, 23),  Bolt(3, 16, 30),          (10, -50, 66), Plain),
    ],
};

#[rustfmt::skip]
pub(super) static BLASTER: Class = Class {
    name: "blaster",
    way_to_win: "Keeps its distance behind fast, flat shots",
    temper: 0.93,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Barrel whip",     (5, 3, 12),   Swing((25, -115, 60)),    (5, 62, 62),   Plain),
        Row("Pulse",           (7, 2, 15),   Bolt(19, 0, 22),          (4, 18, 34),   Plain),
        Row("Kickback",        (5, 3, 14),   Swing((-30, 25, 74)),     (5, 22, 64),   Lunge(-9, 0)),
        Row("Flare",           (11, 4, 21),  Swing((-25, -125, 104)),  (11, 74, 82),  Plain),
        Row("Cannon",          (17, 2, 26),  Bolt(15, 0, 38),          (12, 28, 80),  Lunge(-7, 0)),
        Row("Grenade",         (14, 2, 24),  Grenade(8, -5, 62),       (10, 55, 74),  Plain),
        Row("Gun kata",        (5, 6, 12),   Swing((0, -360, 62)),     (5, 50, 56),   Plain),
        Row("Air pulse",       (7, 2, 15),   Bolt(19, 0, 20),          (4, 18, 36),   Plain),
        Row("Down shot",       (7, 2, 15),   Bolt(9, 15, 20),          (4, 60, 42),   Plain),
        Row("Rocket jump",     (7, 7, 17),   Swing((30, 150, 78)),     (9, -40, 62),  Leap(16)),
        Row("Jet boost",       (8, 8, 17),   Swing((-35, 25, 62)),     (8, 34, 72),   Lunge(10, 11)),
        Row("Depth charge",    (13, 2, 22),  Grenade(2, 6, 66),        (10, 62, 72),  Plain),
    ],
};

#[rustfmt::skip]
pub(super) static DISC: Class = Class {
    name: "disc",
    way_to_win: "Owns the middle distance with throws that come back",
    temper: 0.93,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Upper slice",     (4, 3, 11),   Swing((30, -115, 62)),    (5, 74, 58),   Plain),
        Row("Short throw",     (8, 2, 21),   Boomerang(11),            (4, 30, 38),   Plain),
        Row("Skimmer",         (9, 2, 20),   Skim(11, 2, 30),          (5, 66, 46),   Plain),
        Row("Buzz saw",        (10, 9, 19),  Swing((20, -150, 74)),    (4, 74, 82),   Hits(3)),
        Row("Long throw",      (15, 2, 29),  Boomerang(16),            (8, 32, 66),   Plain),
        Row("Saw ring",        (11, 8, 20),  Swing((-180, 180, 74)),   (6, 38, 78),   Hits(2)),
        Row("Spin",            (4, 6, 10),   Swing((0, -360, 60)),     (5, 58, 52),   Plain),
        Row("Air throw",       (8, 2, 21),   Boomerang(11),            (4, 30, 40),   Plain),
        Row("Ricochet",        (8, 2, 18),   Skim(8, 9, 34),           (5, 62, 48),   Plain),
        Row("Rotor",           (6, 9, 15),   Swing((0, -360, 64)),     (8, 78, 72),   Leap(16)),
        Row("Glide cut",       (8, 8, 16),   Swing((-45, 35, 66)),     (9, 34, 74),   Lunge(10, 11)),
        Row("Drop saw",        (10, 16, 17), Swing((30, 150, 62)),     (10, -55, 70), Dive(3, 15)),
    ],
};
