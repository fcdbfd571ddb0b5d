use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "bow",
    way_to_win: "Rains arcing arrows from across the stage",
    damage_scale: 1.13,
    crowd_scale: 0.94,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Mira.look().weapon,
        size: 0.72,
        rest_degrees: 4.0,
        extension: Extension::Arm,
        off_hand: OffHand::Helps,
        firing: Firing::Arrows,
        weight: Weight::Light,
        swing: SwingStyle::Keen,
        heavy_layers: layers![Burst 60, Glow 70],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name            ticks        reach                  damage, angle, launch
    ground_light: Rows {
        neutral: Row("Limb swat",    (5, 3, 12),  Swing((30, -120, 64)), (5, 66, 60),   Plain),
        side:    Row("Quick shot",   (10, 2, 17), Lob(15, -2, 44),       (5, 28, 36),   Plain),
        down:    Row("Back step",    (5, 3, 13),  Swing((-35, 30, 66)),  (5, 26, 60),   Lunge(-7, 0)),
    },
    ground_heavy: Rows {
        neutral: Row("Flak arrow",   (12, 2, 20), Lob(8, -12, 70),       (10, 70, 74),  Plain),
        side:    Row("Power shot",   (18, 2, 23), Bolt(21, 0, 36),       (10, 26, 70),  Charge(30)),
        down:    Row("Scatter shot", (15, 2, 25), Lob(12, -3, 28),       (4, 38, 62),   Fan(3, 2.4)),
    },
    air_light: Rows {
        neutral: Row("Bow spin",     (5, 5, 12),  Swing((0, -360, 62)),  (5, 52, 56),   Plain),
        side:    Row("Air shot",     (10, 2, 17), Lob(15, 0, 40),        (5, 28, 38),   Plain),
        down:    Row("Slant shot",   (9, 2, 17),  Bolt(11, 11, 30),      (5, 55, 44),   Plain),
    },
    air_heavy: Rows {
        neutral: Row("Updraft",      (7, 9, 16),  Swing((60, -300, 62)), (8, 76, 72),   Leap(16)),
        side:    Row("Zip line",     (9, 8, 17),  Swing((-40, 25, 66)),  (8, 34, 72),   Lunge(10, 11)),
        down:    Row("Arrow storm",  (14, 2, 23), Bolt(3, 16, 30),       (10, -50, 66), Plain),
    },
};
