use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "turret",
    summary: "Sets down a gun that fires by itself",
    epithet: "turret",
    damage_scale: 0.88,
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
    (Sword, -3), (Hammer, 3), (Spear, 1), (Daggers, -2), (Fists, -2), (Bow, 2),
    (Blaster, -2), (Scythe, -6), (Flail, -4), (Shield, 5), (Disc, -5),
];
