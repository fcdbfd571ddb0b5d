use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "swapper",
    summary: "A bolt that trades places and weakens",
    epithet: "switcheroo",
    damage_scale: 1.00,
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
    (Sword, -4), (Hammer, -5), (Spear, -3), (Fists, -3), (Bow, -14), (Blaster, -12),
    (Staff, -9), (Scythe, -5), (Flail, -3), (Shield, -4), (Disc, 1),
];
