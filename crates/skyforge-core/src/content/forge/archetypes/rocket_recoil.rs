use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "rocket recoil",
    summary: "A rocket whose kick throws its owner clear",
    epithet: "rocket",
    damage_scale: 0.93,
    crowd_scale: 1.02,
    cooldown_ticks: 190,
    special: || {
        fire((10, 2, 14), thrown(Kind::Bolt, (14.0, 0.0, 0.0), 14.0, 36, (8, 40, 52)))
            .with(Lunge(-8, 9))
            .with(Effect(Explode, 0.6, 10))
    },
    follow_up: None,
    signature: (AIR_NEUTRAL_HEAVY, Leap(18)),
    layers: layers![Burst 90, Smoke 130, Trail 80],
    likeness: Character::Brakk,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -3), (Hammer, -6), (Spear, -4), (Daggers, 1), (Bow, 2), (Blaster, -6),
    (Staff, -1), (Scythe, -5), (Flail, -8), (Shield, -4), (Disc, 1),
];
