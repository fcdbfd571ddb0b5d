use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "sword",
    way_to_win: "Quick, wide arcs with an answer to everything",
    damage_scale: 0.97,
    crowd_scale: 1.02,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Vanta.look().weapon,
        size: 0.76,
        rest_degrees: -52.0,
        extension: Extension::Arm,
        off_hand: OffHand::Free,
        firing: Firing::Tossed,
        weight: Weight::Medium,
        swing: SwingStyle::Keen,
        heavy_layers: layers![Slash 80, Glow 70],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name              ticks         reach                   damage, angle, launch
    ground_light: Rows {
        neutral: Row("Rising cut",     (4, 3, 11),   Swing((30, -110, 72)),  (6, 78, 62),   Plain),
        side:    Row("Step slash",     (6, 4, 13),   Swing((-70, 30, 78)),   (7, 28, 52),   Dash(5)),
        down:    Row("Low sweep",      (5, 3, 11),   Swing((-20, 25, 76)),   (5, 62, 46),   Plain),
    },
    ground_heavy: Rows {
        neutral: Row("Sky splitter",   (12, 5, 21),  Swing((35, -150, 88)),  (13, 72, 88),  Plain),
        side:    Row("Lunging cleave", (14, 6, 23),  Swing((-100, 30, 88)),  (14, 33, 88),  Dash(9)),
        down:    Row("Whirl",          (12, 6, 22),  Swing((-200, 160, 80)), (12, 42, 80),  Plain),
    },
    air_light: Rows {
        neutral: Row("Halo cut",       (5, 5, 11),   Swing((40, -220, 68)),  (6, 62, 54),   Plain),
        side:    Row("Air slash",      (6, 4, 13),   Swing((-65, 45, 80)),   (8, 28, 62),   Plain),
        down:    Row("Under cut",      (6, 4, 13),   Swing((20, 140, 76)),   (7, 50, 50),   Plain),
    },
    air_heavy: Rows {
        neutral: Row("Rising spiral",  (7, 9, 16),   Swing((60, -300, 68)),  (9, 76, 76),   Leap(15)),
        side:    Row("Comet thrust",   (9, 8, 18),   Swing((-35, 10, 82)),   (10, 36, 76),  Lunge(9, 11)),
        down:    Row("Plunge",         (11, 18, 18), Swing((60, 120, 70)),   (11, -62, 74), Dive(0, 15)),
    },
};
