use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "gravity well",
    summary: "A vortex that draws the foe in and crushes",
    epithet: "inescapable",
    damage_scale: 0.88,
    crowd_scale: 0.97,
    cooldown_ticks: 360,
    special: || {
        fire(
            (12, 2, 14),
            Shot::new(Kind::Well, Flight::Field { speed: 11.0, pull: 2.6 }, 48.0, 130, hit((4, 70, 20)))
                .hitting_every(36),
        )
    },
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Effect(Slow, 0.3, 90)),
    layers: layers![Glyph 110, Orbit 90, Ring 70],
    likeness: Character::Atlas,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, 2), (Hammer, -11), (Spear, -2), (Daggers, 7), (Fists, 2), (Bow, -9), (Blaster, -1),
    (Staff, 3), (Scythe, -11), (Flail, -5), (Shield, 2), (Disc, 3),
];
