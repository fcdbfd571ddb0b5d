use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "daggers",
    way_to_win: "Gets in close and chains small cuts",
    damage_scale: 1.10,
    crowd_scale: 1.05,
    grid: GRID,
    pairings: &[],
    look: ClassLook {
        weapon: DAGGER,
        size: 0.66,
        rest_degrees: -25.0,
        extension: Extension::Arm,
        off_hand: OffHand::Armed,
        firing: Firing::Tossed,
        weight: Weight::Light,
        swing: SwingStyle::Claws,
        heavy_layers: layers![Slash 80, Glow 70],
    },
};

#[rustfmt::skip]
const GRID: Grid = Grid {
    //               name             ticks        reach                   damage, angle, launch
    ground_light: Rows {
        neutral: Row("Flick",         (3, 2, 7),   Swing((20, -90, 56)),   (3, 74, 46),  Plain),
        side:    Row("Dart in",       (4, 4, 9),   Swing((-30, 25, 56)),   (4, 18, 26),  Dash(8)),
        down:    Row("Ankle cut",     (3, 2, 6),   Swing((-10, 30, 58)),   (3, 20, 18),  Plain),
    },
    ground_heavy: Rows {
        neutral: Row("Scissor rise",  (8, 6, 17),  Swing((40, -120, 64)),  (5, 76, 82),  Hits(2)),
        side:    Row("Cross through", (9, 7, 18),  Swing((-45, 40, 58)),   (11, 34, 78), Dash(15)),
        down:    Row("Blade storm",   (8, 12, 16), Swing((-180, 180, 60)), (3, 42, 74),  Hits(4)),
    },
    air_light: Rows {
        neutral: Row("Twirl",         (4, 6, 11),  Swing((0, -360, 54)),   (2, 70, 42),  Hits(2)),
        side:    Row("Twin stab",     (4, 6, 8),   Swing((-25, 20, 62)),   (3, 24, 40),  Hits(2)),
        down:    Row("Heel cut",      (4, 3, 8),   Swing((20, 130, 58)),   (4, 66, 46),  Plain),
    },
    air_heavy: Rows {
        neutral: Row("Corkscrew",     (5, 9, 14),  Swing((60, -300, 56)),  (3, 78, 70),  Leap(16)),
        side:    Row("Swallow dart",  (6, 8, 15),  Swing((-35, 15, 60)),   (8, 34, 70),  Lunge(11, 11)),
        down:    Row("Hawk dive",     (8, 16, 14), Swing((15, 85, 58)),    (8, 48, 62),  Dive(10, 12)),
    },
};

const DAGGER: Weapon = Weapon {
    length: 36.0,
    art: &[
        line(Grip, 5.0, "M-8 0H8"),
        fill(White, "M8-4Q24-2 36-5 28 8 8 5z"),
        fill(Steel, "M8-4Q24-2 36-5 24 3 8 1z"),
        line(Main, 3.5, "M8-7V7M-9 0h.1"),
    ],
};
