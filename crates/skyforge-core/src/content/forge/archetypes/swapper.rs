use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "swapper",
    summary: "A bolt that trades places and weakens",
    epithet: "switcheroo",
    damage_scale: 1.05,
    crowd_scale: 1.08,
    cooldown_ticks: 190,
    special: || {
        fire((9, 2, 12), thrown(Kind::Orb, (15.0, 0.0, 0.0), 15.0, 34, (9, 70, 40)))
            .with(Effect(Swap, 0.0, 0))
            .with(Effect(Weaken, 0.25, 200))
    },
    follow_up: None,
    signature: (DOWN_LIGHT, Effect(Weaken, 0.1, 100)),
    layers: layers![Glyph 110, Orbit 90, Ring 70],
    likeness: Character::Nyx,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -4), (Hammer, -10), (Spear, -6), (Daggers, -2), (Fists, -2), (Bow, -15), (Blaster, -9),
    (Staff, -7), (Scythe, -6), (Flail, 4), (Shield, -2), (Disc, -1),
];
