use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "hook",
    summary: "A chain that drags the foe into reach",
    epithet: "hooking",
    damage_scale: 0.98,
    crowd_scale: 1.06,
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
    (Sword, -7), (Hammer, 4), (Spear, 1), (Daggers, -9), (Fists, -12), (Bow, -4), (Blaster, -18),
    (Staff, -6), (Scythe, -3), (Flail, -3), (Shield, -11), (Disc, -3),
];
