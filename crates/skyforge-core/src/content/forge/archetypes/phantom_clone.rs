use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "phantom clone",
    summary: "A copy runs ahead and cuts the foe down",
    epithet: "phantom",
    damage_scale: 1.05,
    crowd_scale: 0.95,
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
    (Sword, 5), (Hammer, 5), (Spear, 2), (Daggers, -1), (Fists, 2), (Bow, -9), (Blaster, -5),
    (Staff, 5), (Scythe, 2), (Flail, 7), (Shield, 6), (Disc, -12),
];
