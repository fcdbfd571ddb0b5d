use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "armoured advance",
    summary: "Marches through hits without flinching",
    epithet: "unstoppable",
    damage_scale: 0.92,
    crowd_scale: 1.01,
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
    (Sword, 3), (Hammer, -1), (Fists, 4), (Bow, -2), (Blaster, -3),
    (Staff, 9), (Scythe, -6), (Flail, -3), (Shield, 13), (Disc, -3),
];
