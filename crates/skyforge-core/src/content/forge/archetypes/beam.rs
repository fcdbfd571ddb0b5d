use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "beam",
    summary: "A long ray that burns",
    epithet: "beaming",
    damage_scale: 1.02,
    cooldown_ticks: 250,
    special: || {
        fire((16, 10, 12), Shot::new(Kind::Beam, Flight::Beam { length: 520.0 }, 15.0, 10, hit((11, 24, 62))))
            .with(Effect(Burn, 2.5, 90))
    },
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Burn, 1.5, 80)),
    layers: layers![Glyph 120, Glow 130, Ring 80],
    likeness: Character::Sol,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, 4), (Hammer, -1), (Spear, -2), (Daggers, 6), (Fists, 4), (Bow, -9),
    (Blaster, -17), (Staff, 7), (Scythe, -1), (Flail, -1), (Shield, 12), (Disc, -12),
];
