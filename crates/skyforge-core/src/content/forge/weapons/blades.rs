//! Swords, daggers and scythes. Each grid runs ground then air, light then heavy, and neutral, side, down.

use super::Reach::*;
use super::{Class, Row};
use crate::content::EffectKind::{Lifesteal, Pull};
use crate::content::forge::tables::Trait::*;

#[rustfmt::skip]
pub(super) static SWORD: Class = Class {
    name: "sword",
    way_to_win: "Quick, wide arcs with an answer to everything",
    temper: 1.00,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Rising cut",      (4, 3, 11),   Swing((30, -110, 72)),    (6, 78, 62),   Plain),
        Row("Step slash",      (6, 4, 13),   Swing((-70, 30, 78)),     (7, 28, 52),   Dash(5)),
        Row("Low sweep",       (5, 3, 11),   Swing((-20, 25, 76)),     (5, 62, 46),   Plain),
        Row("Sky splitter",    (12, 5, 21),  Swing((35, -150, 88)),    (13, 72, 88),  Plain),
        Row("Lunging cleave",  (14, 6, 23),  Swing((-100, 30, 88)),    (14, 33, 88),  Dash(9)),
        Row("Whirl",           (12, 6, 22),  Swing((-200, 160, 80)),   (12, 42, 80),  Plain),
        Row("Halo cut",        (5, 5, 11),   Swing((40, -220, 68)),    (6, 62, 54),   Plain),
        Row("Air slash",       (6, 4, 13),   Swing((-65, 45, 80)),     (8, 28, 62),   Plain),
        Row("Under cut",       (6, 4, 13),   Swing((20, 140, 76)),     (7, 50, 50),   Plain),
        Row("Rising spiral",   (7, 9, 16),   Swing((60, -300, 68)),    (9, 76, 76),   Leap(15)),
        Row("Comet thrust",    (9, 8, 18),   Swing((-35, 10, 82)),     (10, 36, 76),  Lunge(9, 11)),
        Row("Plunge",          (11, 18, 18), Swing((60, 120, 70)),     (11, -62, 74), Dive(0, 15)),
    ],
};

#[rustfmt::skip]
pub(super) static DAGGERS: Class = Class {
    name: "daggers",
    way_to_win: "Gets in close and chains small cuts",
    temper: 0.96,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Flick",           (3, 2, 7),    Swing((20, -90, 56)),     (3, 74, 46),   Plain),
        Row("Dart in",         (4, 4, 9),    Swing((-30, 25, 56)),     (4, 18, 26),   Dash(8)),
        Row("Ankle cut",       (3, 2, 6),    Swing((-10, 30, 58)),     (3, 20, 18),   Plain),
        Row("Scissor rise",    (8, 6, 17),   Swing((40, -120, 64)),    (5, 76, 82),   Hits(2)),
        Row("Cross through",   (9, 7, 18),   Swing((-45, 40, 58)),     (11, 34, 78),  Dash(15)),
        Row("Blade storm",     (8, 12, 16),  Swing((-180, 180, 60)),   (3, 42, 74),   Hits(4)),
        Row("Twirl",           (4, 6, 11),   Swing((0, -360, 54)),     (2, 70, 42),   Hits(2)),
        Row("Twin stab",       (4, 6, 8),    Swing((-25, 20, 62)),     (3, 24, 40),   Hits(2)),
        Row("Heel cut",        (4, 3, 8),    Swing((20, 130, 58)),     (4, 66, 46),   Plain),
        Row("Corkscrew",       (5, 9, 14),   Swing((60, -300, 56)),    (3, 78, 70),   Leap(16)),
        Row("Swallow dart",    (6, 8, 15),   Swing((-35, 15, 60)),     (8, 34, 70),   Lunge(11, 11)),
        Row("Hawk dive",       (8, 16, 14),  Swing((15, 85, 58)),      (8, 48, 62),   Dive(10, 12)),
    ],
};

#[rustfmt::skip]
pub(super) static SCYTHE: Class = Class {
    name: "scythe",
    way_to_win: "Hooks the foe in from afar, then reaps",
    temper: 1.21,
    grid: [
        //  name               ticks         reach                     damage, angle, launch
        Row("Overhead hook",   (7, 4, 13),   Swing((-150, -10, 90)),   (6, 82, 52),   Plain),
        Row("Reel in",         (8, 4, 12),   Swing((-70, 25, 102)),    (6, 20, 30),   Effect(Pull, 0.6, 0)),
        Row("Harvest",         (7, 4, 13),   Swing((-25, 30, 96)),     (6, 66, 48),   Plain),
        Row("Moonrise",        (14, 6, 23),  Swing((40, -160, 100)),   (14, 70, 86),  Plain),
        Row("Reap",            (15, 5, 24),  Swing((-140, 35, 108)),   (15, 30, 86),  Plain),
        Row("Death's circle",  (14, 8, 23),  Swing((-210, 150, 94)),   (12, 40, 74),  Effect(Lifesteal, 0.25, 0)),
        Row("Night wheel",     (7, 6, 13),   Swing((30, -250, 84)),    (7, 62, 52),   Plain),
        Row("Sky hook",        (8, 4, 12),   Swing((-80, 35, 98)),     (6, 30, 30),   Effect(Pull, 0.5, 0)),
        Row("Pendulum",        (8, 5, 14),   Swing((10, 165, 92)),     (8, 72, 56),   Plain),
        Row("Soul lift",       (8, 9, 17),   Swing((60, -300, 80)),    (9, 76, 72),   Leap(15)),
        Row("Crescent flight", (10, 8, 19),  Swing((-100, 40, 94)),    (11, 34, 76),  Lunge(8, 11)),
        Row("Guillotine",      (13, 5, 22),  Swing((-20, 130, 100)),   (13, -55, 78), Plain),
    ],
};
