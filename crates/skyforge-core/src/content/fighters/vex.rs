//! Vex, a toadstool with tendrils.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Vex",
    weapon_name: "Poison Needles",
    special_name: "poison",
    clash: InClash {
        weight: Weight::Light,
        reach: 67.0,
        arc_degrees: (22.0, -62.0),
        special: forward_shot(15.5, 10.0),
    },
    forge: InForge {
        element: Element::Poison,
        weapon: WeaponClass::Daggers,
        archetype: Archetype::PoisonCloud,
        stats: Stats { power: 0.86, speed: 1.00, toughness: 0.76 },
    },
    look: Look {
        color: 0xB4F2BC,
        weapon: POISON_NEEDLES,
        rest_degrees: -18.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Upright,
            tail: ShotStyle::Puffs,
            debris: Debris { speck: Speck::Bit(Mote::Drop), gravity: 520.0, accent: 0xB57BFF },
        },
    },
    // A blowpipe, then bubbles and fumes.
    sounds: SpecialSounds {
        cast: &[
            wind(2200, 5000).lasting(80).swell(10).hold(15).level(65),
            sine(330, 950).after(60).lasting(68).swell(8).hold(24).notes(&[0, 6, -3, 9, 2, 5]).level(24),
            noise(6500, 5000).after(60).lasting(480).swell(140).level(12),
        ],
        impact: &[
            sine(520, 1150).lasting(65).swell(6).hold(18).notes(&[0, -6, -2]).level(20),
            noise(5500, 4500).lasting(340).swell(40).level(16),
        ],
    },
    skin,
};

const POISON_NEEDLES: Weapon = Weapon {
    length: 40.0,
    art: &[
        fill(White, "M0-1 22-2 40 0 22 2 0 1zM0-1 18-12 35-20 20-9zM0 1 18 12 35 20 20 9z"),
        line(Main, 6.4, "M13 0h8M12-7l6-3.5M12 7l6 3.5"), // vials
        line(Fixed(0x9333EA), 3.4, "M13 0h6M12-7l4-2.5M12 7l4 2.5"),
        line(Steel, 2.0, "M0 0H-10M0 0-8-5M0 0-8 5"),
        fill(Main, "M36 4q6 8 0 8t0-8z"),
    ],
};

const EMBLEM: Art = &[
    line(Fixed(0x1FA85C), 24.0, "M3 0h.1"),
    fill(Main, "M-13-3a2.5 2.5 0 1 0 .1 0zM-10-11a2 2 0 1 0 .1 0zM-10 7a1.5 1.5 0 1 0 .1 0z"),
    fill(Light, "M-1 5A8 7.5 0 1 1 7 5V9H-1z"),
    fill(Fixed(0x3B1466), "M-3-4 2-2Q0 3-3 0zM9-4 4-2Q6 3 9 0zM3 2 4 4H2zM1 6H2V9H1zM4 6H5V9H4z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0x9B4DE0, secondary: 0x4B2F80, flesh: 0xB4F2BC, glow: 0xB4F2BC },
            build: Build::Small,
            head: Head::Slime,
            face: Face::Stitched,
            headwear: Headwear::Toadstool,
            torso: Torso::Belly,
            arms: Arms::Tentacles,
            legs: Legs::Tentacles,
            back: Back::None,
            accessory: Accessory::None,
            weapon: WeaponVariant::Needles,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Puffs,
            mote: Mote::Drop,
            timbre: Timbre::Ghostly,
            pitch: 1.00,
            swing: None,
            effects: vec![side_heavy(layers![Smoke 110, Slash 70])],
        },
    }
}
