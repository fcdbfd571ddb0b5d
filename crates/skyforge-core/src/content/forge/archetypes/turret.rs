use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "turret",
    summary: "Sets down a gun that fires by itself",
    epithet: "turret",
    damage_scale: 0.88,
    crowd_scale: 1.00,
    cooldown_ticks: 440,
    special: || {
        fire(
            (12, 2, 12),
            Shot {
                fire_every_ticks: 62,
                ..thrown(Kind::Turret, (3.0, -3.0, 0.5), 15.0, 270, (4, 30, 26)).landing(Landing::Stick)
            },
        )
    },
    follow_up: None,
    signature: (SIDE_LIGHT, Effect(Slow, 0.15, 60)),
    layers: layers![Glyph 70, Shards 60],
    likeness: Character::Pip,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -5), (Hammer, 4), (Spear, -1), (Daggers, 1), (Fists, -4), (Bow, 6),
    (Staff, -2), (Scythe, -7), (Flail, -6), (Shield, 6), (Disc, -5),
];
