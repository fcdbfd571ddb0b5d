use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "hook",
    summary: "A chain that drags the foe into reach",
    epithet: "hooking",
    damage_scale: 0.94,
    cooldown_ticks: 170,
    special: || {
        fire((9, 2, 15), thrown(Kind::Hook, (20.0, 0.0, 0.0), 13.0, 19, (8, 20, 70))).with(Effect(Pull, 0.85, 0))
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Pull, 0.5, 0)),
    layers: layers![Ring 60, Shards 70],
    likeness: Character::Mako,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -6), (Spear, 1), (Daggers, -9), (Fists, -9), (Bow, -10),
    (Blaster, -15), (Staff, -5), (Scythe, -8), (Shield, -11), (Disc, -3),
];
