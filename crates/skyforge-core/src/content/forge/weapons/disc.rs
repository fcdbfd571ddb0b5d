use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "disc",
    way_to_win: "Owns the middle distance with throws that come back",
    damage_scale: 1.06,
    crowd_scale: 1.00,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Fenn.look().weapon,
        size: 0.66,
        rest_degrees: -20.0,
        extension: Extension::Arm,
        off_hand: OffHand::Free,
        firing: Firing::Thrown,
        weight: Weight::Light,
        swing: SwingStyle::Keen,
        heavy_layers: layers![Trail 80, Shards 60],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name           ticks         reach                   damage, angle, launch
    ground_light: Rows {
        neutral: Row("Upper slice", (4, 3, 11),   Swing((30, -115, 62)),  (5, 74, 58),   Plain),
        side:    Row("Short throw", (8, 2, 21),   Boomerang(11),          (4, 30, 38),   Plain),
        down:    Row("Skimmer",     (9, 2, 20),   Skim(11, 2, 30),        (5, 66, 46),   Plain),
    },
    ground_heavy: Rows {
        neutral: Row("Buzz saw",    (10, 9, 19),  Swing((20, -150, 74)),  (4, 74, 82),   Hits(3)),
        side:    Row("Long throw",  (15, 2, 29),  Boomerang(16),          (8, 32, 66),   Plain),
        down:    Row("Saw ring",    (11, 8, 20),  Swing((-180, 180, 74)), (6, 38, 78),   Hits(2)),
    },
    air_light: Rows {
        neutral: Row("Spin",        (4, 6, 10),   Swing((0, -360, 60)),   (5, 58, 52),   Plain),
        side:    Row("Air throw",   (8, 2, 21),   Boomerang(11),          (4, 30, 40),   Plain),
        down:    Row("Ricochet",    (8, 2, 18),   Skim(8, 9, 34),         (5, 62, 48),   Plain),
    },
    air_heavy: Rows {
        neutral: Row("Rotor",       (6, 9, 15),   Swing((0, -360, 64)),   (8, 78, 72),   Leap(16)),
        side:    Row("Glide cut",   (8, 8, 16),   Swing((-45, 35, 66)),   (9, 34, 74),   Lunge(10, 11)),
        down:    Row("Drop saw",    (10, 16, 17), Swing((30, 150, 62)),   (10, -55, 70), Dive(3, 15)),
    },
};
