use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "flail",
    way_to_win: "Fills the space around it with lingering swings",
    damage_scale: 1.05,
    crowd_scale: 0.96,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: SPIKED_BALL,
        size: 0.64,
        rest_degrees: -50.0,
        extension: Extension::Chain,
        off_hand: OffHand::Free,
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
        neutral: Row("Twirl",         (7, 10, 12),  Swing((-10, -190, 86)), (4, 74, 56),   Hits(2)),
        side:    Row("Lash",          (9, 7, 14),   Swing((-40, 20, 112)),  (8, 26, 56),   Plain),
        down:    Row("Drag",          (8, 9, 13),   Swing((-10, 28, 100)),  (6, 58, 48),   Plain),
    },
    ground_heavy: Rows {
        neutral: Row("Morning star",  (14, 12, 21), Swing((30, -210, 104)), (7, 70, 86),   Hits(2)),
        side:    Row("Full swing",    (17, 9, 24),  Swing((-170, 25, 122)), (16, 30, 88),  Plain),
        down:    Row("Maelstrom",     (13, 21, 20), Swing((-180, 180, 96)), (5, 40, 80),   Hits(3)),
    },
    air_light: Rows {
        neutral: Row("Orbit",         (7, 12, 11),  Swing((0, -360, 82)),   (7, 56, 54),   Plain),
        side:    Row("Whip",          (9, 7, 14),   Swing((-55, 40, 108)),  (9, 28, 64),   Plain),
        down:    Row("Plumb",         (9, 9, 13),   Swing((30, 150, 100)),  (8, 60, 52),   Plain),
    },
    air_heavy: Rows {
        neutral: Row("Chain climb",   (8, 11, 17),  Swing((60, -300, 84)),  (9, 74, 74),   Leap(15)),
        side:    Row("Slingshot",     (11, 10, 19), Swing((-80, 40, 100)),  (11, 32, 78),  Lunge(8, 11)),
        down:    Row("Wrecking ball", (14, 8, 22),  Swing((0, 170, 108)),   (14, -50, 80), Plain),
    },
};

/// A flail's drawing is only its head: the chain ends at the origin.
const SPIKED_BALL: Weapon = Weapon {
    length: 32.0,
    art: &[
        fill(White, "M32 0l-9 4 3 8-8-3-4 8-3-8-8 3 2-8V-4L3-12l8 3 3-8 4 8 8-3-3 8z"),
        line(Dark, 21.0, "M14 0h.1"),
        line(Main, 16.0, "M15-1h.1"),
        line(Light, 4.0, "M17-4h.1"),
    ],
};
