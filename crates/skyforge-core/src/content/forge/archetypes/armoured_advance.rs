use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "armoured advance",
    summary: "Marches through hits without flinching",
    epithet: "unstoppable",
    damage_scale: 0.94,
    cooldown_ticks: 230,
    special: || strike((11, 18, 18), (-50, 40, 62), (11, 32, 74)).with(Dash(8)).with(Armor),
    follow_up: None,
    signature: (DOWN_HEAVY, Armor),
    layers: layers![Trail 150, Smoke 130, Glow 100],
    likeness: Character::Rook,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -2), (Hammer, 2), (Spear, 1), (Daggers, 4), (Fists, 3), (Blaster, -3),
    (Staff, 7), (Scythe, -5), (Flail, -7), (Shield, 11), (Disc, -2),
];
