use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "snare",
    summary: "A trap that holds whoever steps in it",
    epithet: "trapping",
    damage_scale: 0.94,
    crowd_scale: 1.00,
    cooldown_ticks: 250,
    special: || {
        fire((9, 2, 11), thrown(Kind::Snare, (8.0, -4.0, 0.5), 22.0, 330, (6, 0, 0)).landing(Landing::Stick))
            .with(Effect(Stun, 0.0, 52))
    },
    follow_up: None,
    signature: (DOWN_LIGHT, Effect(Slow, 0.25, 70)),
    layers: layers![Glyph 70, Shards 60],
    likeness: Character::Taro,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -13), (Hammer, -6), (Spear, -10), (Fists, -5), (Bow, -6), (Blaster, -5),
    (Staff, -4), (Scythe, -10), (Shield, 2), (Disc, 10),
];
