use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "charged finisher",
    summary: "Hold to charge one enormous blow",
    epithet: "almighty",
    damage_scale: 1.17,
    crowd_scale: 1.02,
    cooldown_ticks: 210,
    special: || strike((11, 6, 18), (-120, 30, 108), (13, 32, 90)).with(Charge(45)).with(Dash(9)),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Charge(24)),
    layers: layers![Glow 130, Slash 160, Burst 120, Shards 140, Trail 100],
    likeness: Character::Cinder,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -2), (Hammer, -2), (Spear, -2), (Daggers, 4), (Fists, 6), (Bow, -11), (Blaster, -14),
    (Staff, -4), (Scythe, -6), (Flail, -2), (Shield, -1), (Disc, -4),
];
