use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "staff",
    way_to_win: "Juggles the foe in the air with spins on both sides",
    damage_scale: 0.98,
    crowd_scale: 1.00,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Luma.look().weapon,
        size: 0.84,
        rest_degrees: -56.0,
        extension: Extension::Shaft,
        off_hand: OffHand::Helps,
        firing: Firing::Tossed,
        weight: Weight::Medium,
        swing: SwingStyle::Scattered,
        heavy_layers: layers![Glyph 70, Shards 60],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name             ticks        reach                   damage, angle, launch
    ground_light: Rows {
        neutral: Row("Toss",          (5, 4, 10),  Swing((30, -130, 80)),  (5, 86, 62),   Plain),
        side:    Row("Twirl",         (5, 9, 11),  Swing((-70, 50, 80)),   (2, 52, 46),   Hits(3)),
        down:    Row("Trip",          (5, 4, 10),  Swing((-190, 20, 80)),  (4, 80, 54),   Plain),
    },
    ground_heavy: Rows {
        neutral: Row("Pillar",        (11, 9, 19), Swing((20, -200, 92)),  (4, 84, 86),   Hits(3)),
        side:    Row("Long pole",     (12, 5, 21), Swing((-75, 20, 108)),  (12, 40, 82),  Plain),
        down:    Row("Repulse",       (11, 5, 21), Swing((-180, 180, 86)), (10, 55, 80),  Reflect),
    },
    air_light: Rows {
        neutral: Row("Windmill",      (6, 9, 13),  Swing((0, -360, 74)),   (2, 82, 54),   Hits(3)),
        side:    Row("Swat",          (6, 4, 12),  Swing((-75, 45, 86)),   (7, 45, 58),   Plain),
        down:    Row("Scoop",         (5, 5, 11),  Swing((150, 10, 82)),   (5, 84, 62),   Plain),
    },
    air_heavy: Rows {
        neutral: Row("Whirligig",     (6, 12, 14), Swing((0, -360, 76)),   (8, 82, 74),   Leap(17)),
        side:    Row("Vaulting blow", (8, 8, 16),  Swing((-60, 30, 84)),   (9, 42, 72),   Lunge(9, 12)),
        down:    Row("Gavel",         (11, 5, 19), Swing((-30, 120, 94)),  (11, -60, 74), Plain),
    },
};
