use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "scythe",
    way_to_win: "Hooks the foe in from afar, then reaps",
    damage_scale: 1.17,
    crowd_scale: 0.96,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Nyx.look().weapon,
        size: 0.76,
        rest_degrees: -58.0,
        extension: Extension::Shaft,
        off_hand: OffHand::Helps,
        firing: Firing::Tossed,
        weight: Weight::Heavy,
        swing: SwingStyle::Keen,
        heavy_layers: layers![Slash 80, Glow 70],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name               ticks        reach                   damage, angle, launch
    ground_light: Rows {
        neutral: Row("Overhead hook",   (7, 4, 13),  Swing((-150, -10, 90)), (6, 82, 52),   Plain),
        side:    Row("Reel in",         (8, 4, 12),  Swing((-70, 25, 102)),  (6, 20, 30),   Effect(Pull, 0.6, 0)),
        down:    Row("Harvest",         (7, 4, 13),  Swing((-25, 30, 96)),   (6, 66, 48),   Plain),
    },
    ground_heavy: Rows {
        neutral: Row("Moonrise",        (14, 6, 23), Swing((40, -160, 100)), (14, 70, 86),  Plain),
        side:    Row("Reap",            (15, 5, 24), Swing((-140, 35, 108)), (15, 30, 86),  Plain),
        down:    Row("Death's circle",  (14, 8, 23), Swing((-210, 150, 94)), (12, 40, 74),  Effect(Lifesteal, 0.25, 0)),
    },
    air_light: Rows {
        neutral: Row("Night wheel",     (7, 6, 13),  Swing((30, -250, 84)),  (7, 62, 52),   Plain),
        side:    Row("Sky hook",        (8, 4, 12),  Swing((-80, 35, 98)),   (6, 30, 30),   Effect(Pull, 0.5, 0)),
        down:    Row("Pendulum",        (8, 5, 14),  Swing((10, 165, 92)),   (8, 72, 56),   Plain),
    },
    air_heavy: Rows {
        neutral: Row("Soul lift",       (8, 9, 17),  Swing((60, -300, 80)),  (9, 76, 72),   Leap(15)),
        side:    Row("Crescent flight", (10, 8, 19), Swing((-100, 40, 94)),  (11, 34, 76),  Lunge(8, 11)),
        down:    Row("Guillotine",      (13, 5, 22), Swing((-20, 130, 100)), (13, -55, 78), Plain),
    },
};
