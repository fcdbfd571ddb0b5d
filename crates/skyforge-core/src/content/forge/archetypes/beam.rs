use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "beam",
    summary: "A long ray that burns",
    epithet: "beaming",
    damage_scale: 1.03,
    crowd_scale: 1.01,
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
    (Sword, 3), (Daggers, 10), (Fists, 7), (Bow, -18), (Blaster, -16),
    (Staff, 9), (Scythe, 2), (Shield, 13), (Disc, -17),
];
