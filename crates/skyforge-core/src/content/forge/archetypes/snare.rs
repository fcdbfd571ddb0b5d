use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "snare",
    summary: "A trap that holds whoever steps in it",
    epithet: "trapping",
    damage_scale: 0.93,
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
    (Sword, -8), (Hammer, -5), (Spear, -11), (Fists, -3), (Bow, -4), (Blaster, -6),
    (Staff, -2), (Scythe, -5), (Flail, -4), (Shield, -2), (Disc, 5),
];
