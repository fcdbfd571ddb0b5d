use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "fists",
    way_to_win: "Hits first and hardest at arm's length",
    damage_scale: 0.96,
    crowd_scale: 1.04,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Brakk.look().weapon,
        size: 0.52,
        rest_degrees: -28.0,
        extension: Extension::Arm,
        off_hand: OffHand::Armed,
        firing: Firing::Tossed,
        weight: Weight::Light,
        swing: SwingStyle::Crushing,
        heavy_layers: layers![Burst 80, Smoke 80],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name             ticks        reach                  damage, angle, launch
    ground_light: Rows {
        neutral: Row("Uppercut",      (3, 3, 10),  Swing((25, -100, 54)), (6, 80, 60),  Plain),
        side:    Row("Straight",      (4, 3, 9),   Swing((-20, 15, 58)),  (6, 16, 34),  Dash(6)),
        down:    Row("Low hook",      (4, 3, 10),  Swing((-5, 30, 60)),   (5, 66, 44),  Plain),
    },
    ground_heavy: Rows {
        neutral: Row("Dragon fist",   (7, 7, 22),  Swing((20, -110, 60)), (14, 76, 88), Lunge(2, 11)),
        side:    Row("Haymaker",      (11, 6, 20), Swing((-40, 20, 62)),  (16, 30, 90), Dash(11)),
        down:    Row("Hundred fists", (8, 15, 16), Swing((-35, 30, 64)),  (3, 36, 76),  Hits(5)),
    },
    air_light: Rows {
        neutral: Row("Sky swipe",     (3, 5, 9),   Swing((60, -200, 54)), (6, 70, 52),  Plain),
        side:    Row("Flying fist",   (5, 4, 11),  Swing((-35, 30, 58)),  (9, 28, 66),  Plain),
        down:    Row("Hammer fist",   (5, 4, 11),  Swing((45, 135, 58)),  (7, 60, 46),  Plain),
    },
    air_heavy: Rows {
        neutral: Row("Sky upper",     (5, 9, 15),  Swing((30, -130, 58)), (11, 80, 80), Leap(16)),
        side:    Row("Rocket punch",  (7, 8, 16),  Swing((-35, 15, 60)),  (12, 32, 80), Lunge(11, 11)),
        down:    Row("Dive punch",    (8, 16, 16), Swing((20, 85, 58)),   (11, 40, 70), Dive(9, 14)),
    },
};
