use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "mine layer",
    summary: "Mines that stick and wait",
    epithet: "minelaying",
    damage_scale: 1.03,
    crowd_scale: 1.06,
    cooldown_ticks: 200,
    special: || {
        fire(
            (9, 2, 10),
            thrown(Kind::Mine, (6.0, -4.0, 0.5), 16.0, 420, (11, 68, 76)).landing(Landing::Stick).exploding(66.0),
        )
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Explode, 0.3, 14)),
    layers: layers![Glyph 70, Shards 60],
    likeness: Character::Omen,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -4), (Hammer, -8), (Spear, 1), (Daggers, 7), (Fists, 2), (Blaster, 9),
    (Staff, -4), (Scythe, -10), (Flail, -8), (Shield, 1), (Disc, -4),
];
