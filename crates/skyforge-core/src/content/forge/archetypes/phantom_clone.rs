use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "phantom clone",
    summary: "A copy runs ahead and cuts the foe down",
    epithet: "phantom",
    damage_scale: 1.03,
    cooldown_ticks: 220,
    special: || {
        fire(
            (9, 2, 11),
            thrown(Kind::Phantom, (9.5, 0.0, 0.7), 26.0, 56, (10, 46, 56))
                .landing(Landing::Slide)
                .hitting_every(u16::MAX),
        )
    },
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Weaken, 0.15, 150)),
    layers: layers![Afterimage 100, Smoke 110, Glyph 80],
    likeness: Character::Sable,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, 3), (Hammer, 1), (Daggers, 5), (Fists, 5), (Bow, -8), (Blaster, -2),
    (Staff, 6), (Scythe, -1), (Flail, 3), (Shield, 7), (Disc, -13),
];
