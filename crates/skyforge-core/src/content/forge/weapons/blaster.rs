use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "blaster",
    way_to_win: "Keeps its distance behind fast, flat shots",
    damage_scale: 0.97,
    crowd_scale: 0.93,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: Character::Omen.look().weapon,
        size: 0.72,
        rest_degrees: -12.0,
        extension: Extension::Flame,
        off_hand: OffHand::Free,
        firing: Firing::Aimed,
        weight: Weight::Medium,
        swing: SwingStyle::Crushing,
        heavy_layers: layers![Burst 60, Glow 70],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name            ticks        reach                    damage, angle, launch
    ground_light: Rows {
        neutral: Row("Barrel whip",  (5, 3, 12),  Swing((25, -115, 60)),   (5, 62, 62),  Plain),
        side:    Row("Pulse",        (7, 2, 15),  Bolt(19, 0, 22),         (4, 18, 34),  Plain),
        down:    Row("Kickback",     (5, 3, 14),  Swing((-30, 25, 74)),    (5, 22, 64),  Lunge(-9, 0)),
    },
    ground_heavy: Rows {
        neutral: Row("Flare",        (11, 4, 21), Swing((-25, -125, 104)), (11, 74, 82), Plain),
        side:    Row("Cannon",       (17, 2, 26), Bolt(15, 0, 38),         (12, 28, 80), Lunge(-7, 0)),
        down:    Row("Grenade",      (14, 2, 24), Grenade(8, -5, 62),      (10, 55, 74), Plain),
    },
    air_light: Rows {
        neutral: Row("Gun kata",     (5, 6, 12),  Swing((0, -360, 62)),    (5, 50, 56),  Plain),
        side:    Row("Air pulse",    (7, 2, 15),  Bolt(19, 0, 20),         (4, 18, 36),  Plain),
        down:    Row("Down shot",    (7, 2, 15),  Bolt(9, 15, 20),         (4, 60, 42),  Plain),
    },
    air_heavy: Rows {
        neutral: Row("Rocket jump",  (7, 7, 17),  Swing((30, 150, 78)),    (9, -40, 62), Leap(16)),
        side:    Row("Jet boost",    (8, 8, 17),  Swing((-35, 25, 62)),    (8, 34, 72),  Lunge(10, 11)),
        down:    Row("Depth charge", (13, 2, 22), Grenade(2, 6, 66),       (10, 62, 72), Plain),
    },
};
