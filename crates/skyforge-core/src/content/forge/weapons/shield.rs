use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "shield",
    way_to_win: "Walks through blows and sends shots back",
    damage_scale: 0.82,
    crowd_scale: 1.04,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Sol.look().weapon,
        size: 0.78,
        rest_degrees: 0.0,
        extension: Extension::Arm,
        off_hand: OffHand::Free,
        firing: Firing::Tossed,
        weight: Weight::Medium,
        swing: SwingStyle::Crushing,
        heavy_layers: layers![Ring 70, Glow 70],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name             ticks         reach                   damage, angle, launch
    ground_light: Rows {
        neutral: Row("Rim jab",       (4, 3, 11),   Swing((25, -100, 60)),  (6, 74, 58),   Plain),
        side:    Row("Bash",          (6, 4, 14),   Swing((-40, 35, 62)),   (7, 22, 56),   Dash(7)),
        down:    Row("Deflect",       (3, 7, 15),   Swing((-60, 40, 60)),   (4, 40, 48),   Reflect),
    },
    ground_heavy: Rows {
        neutral: Row("Rampart",       (12, 5, 22),  Swing((30, -150, 72)),  (13, 72, 86),  Armor),
        side:    Row("Bull rush",     (12, 11, 22), Swing((-45, 40, 62)),   (13, 30, 84),  Dash(11)),
        down:    Row("Bulwark",       (14, 5, 21),  Swing((-190, 170, 74)), (13, 38, 82),  Armor),
    },
    air_light: Rows {
        neutral: Row("Spin guard",    (4, 7, 11),   Swing((0, -360, 58)),   (6, 56, 54),   Plain),
        side:    Row("Edge swipe",    (6, 4, 12),   Swing((-60, 45, 68)),   (8, 28, 62),   Plain),
        down:    Row("Low guard",     (5, 7, 12),   Swing((30, 150, 60)),   (7, 62, 52),   Plain),
    },
    air_heavy: Rows {
        neutral: Row("Rising wall",   (7, 9, 16),   Swing((20, -200, 62)),  (9, 76, 76),   Leap(15)),
        side:    Row("Battering ram", (8, 8, 17),   Swing((-50, 40, 62)),   (11, 32, 78),  Lunge(10, 11)),
        down:    Row("Meteor guard",  (11, 18, 19), Swing((20, 160, 64)),   (12, -60, 76), Dive(0, 16)),
    },
};
