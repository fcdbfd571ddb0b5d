use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "hammer",
    way_to_win: "Slow, far-reaching blows that launch the hardest",
    damage_scale: 0.90,
    crowd_scale: 1.02,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Rook.look().weapon,
        size: 0.72,
        rest_degrees: -54.0,
        extension: Extension::Shaft,
        off_hand: OffHand::Helps,
        firing: Firing::Tossed,
        weight: Weight::Heavy,
        swing: SwingStyle::Crushing,
        heavy_layers: layers![Burst 80, Smoke 80],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name             ticks         reach                   damage, angle, launch
    ground_light: Rows {
        neutral: Row("Heave",         (8, 4, 16),   Swing((25, -120, 88)),  (9, 76, 68),   Plain),
        side:    Row("Ram",           (9, 4, 17),   Swing((-20, 15, 98)),   (10, 26, 68),  Dash(3)),
        down:    Row("Thump",         (8, 3, 16),   Tremor(120),            (7, 72, 56),   Plain),
    },
    ground_heavy: Rows {
        neutral: Row("Bell ringer",   (17, 5, 27),  Swing((40, -140, 104)), (18, 68, 90),  Armor),
        side:    Row("Wrecking blow", (19, 5, 28),  Swing((-140, 25, 112)), (19, 32, 90),  Charge(24)),
        down:    Row("Earthshaker",   (18, 4, 27),  Tremor(210),            (14, 62, 84),  Plain),
    },
    air_light: Rows {
        neutral: Row("Wheel",         (8, 6, 16),   Swing((30, -260, 82)),  (9, 56, 64),   Plain),
        side:    Row("Side swing",    (10, 4, 18),  Swing((-80, 40, 98)),   (12, 28, 78),  Plain),
        down:    Row("Pile driver",   (10, 4, 18),  Swing((10, 130, 90)),   (11, -50, 62), Plain),
    },
    air_heavy: Rows {
        neutral: Row("Rising hammer", (9, 9, 19),   Swing((60, -300, 80)),  (12, 74, 82),  Leap(15)),
        side:    Row("Hammer throw",  (12, 8, 21),  Swing((-110, 40, 92)),  (14, 34, 84),  Lunge(7, 11)),
        down:    Row("Anvil drop",    (13, 20, 24), Swing((40, 140, 78)),   (16, -70, 86), Dive(0, 18)),
    },
};
