use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "spear",
    way_to_win: "Keeps the foe at the tip of the longest thrusts",
    damage_scale: 0.99,
    crowd_scale: 1.00,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Taro.look().weapon,
        size: 0.82,
        rest_degrees: -54.0,
        extension: Extension::Shaft,
        off_hand: OffHand::Helps,
        firing: Firing::Tossed,
        weight: Weight::Medium,
        swing: SwingStyle::Keen,
        heavy_layers: layers![Trail 80, Shards 60],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name              ticks         reach                    damage, angle, launch
    ground_light: Rows {
        neutral: Row("Sky poke",       (6, 4, 13),   Swing((-35, -105, 100)), (6, 80, 58),   Plain),
        side:    Row("Thrust",         (7, 3, 15),   Swing((-10, 6, 124)),    (7, 20, 52),   Plain),
        down:    Row("Shin poke",      (6, 3, 13),   Swing((2, 14, 110)),     (5, 48, 44),   Plain),
    },
    ground_heavy: Rows {
        neutral: Row("Impale",         (13, 6, 22),  Swing((-30, -110, 122)), (13, 76, 86),  Plain),
        side:    Row("Lance charge",   (15, 7, 25),  Swing((-10, 8, 124)),    (14, 26, 86),  Dash(8)),
        down:    Row("Helix sweep",    (13, 7, 23),  Swing((-195, 25, 100)),  (11, 40, 76),  Plain),
    },
    air_light: Rows {
        neutral: Row("Propeller",      (6, 8, 13),   Swing((0, -360, 78)),    (3, 58, 52),   Hits(2)),
        side:    Row("Air thrust",     (7, 4, 15),   Swing((-10, 16, 118)),   (8, 22, 60),   Plain),
        down:    Row("Pogo",           (7, 5, 14),   Swing((55, 110, 104)),   (7, -45, 50),  Plain),
    },
    air_heavy: Rows {
        neutral: Row("Pole vault",     (7, 9, 16),   Swing((-55, -125, 98)),  (9, 80, 74),   Leap(16)),
        side:    Row("Javelin flight", (10, 8, 19),  Swing((-25, 5, 108)),    (10, 30, 76),  Lunge(9, 11)),
        down:    Row("Dragoon",        (12, 18, 21), Swing((45, 85, 94)),     (12, -45, 76), Dive(5, 16)),
    },
};
