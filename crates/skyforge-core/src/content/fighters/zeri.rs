//! Zeri, a cat.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Zeri",
    weapon_name: "Plasma Claws",
    special_name: "plasma",
    clash: InClash {
        weight: Weight::Light,
        reach: 64.0,
        arc_degrees: (-75.0, 50.0),
        special: forward_shot(12.0, 14.0),
    },
    forge: InForge {
        element: Element::Lightning,
        weapon: WeaponClass::Fists,
        archetype: Archetype::Flurry,
        stats: Stats { power: 0.96, speed: 0.75, toughness: 0.87 },
    },
    look: Look {
        color: 0x4287FF,
        weapon: PLASMA_CLAWS,
        rest_degrees: -8.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Helix,
            debris: Debris { speck: Speck::Dot, gravity: 0.0, accent: 0x9BE8FF },
        },
    },
    // A charge, then a buzzing bolt.
    sounds: SpecialSounds {
        cast: &[
            saw(200, 1300).lasting(160).swell(110).hold(25).muffled(3500).level(14),
            square(1900, 170).after(150).lasting(380).hold(110).wobble(115, 550).muffled(4500).level(17),
        ],
        impact: &[square(520, 260).lasting(230).hold(55).wobble(125, 1300).muffled(5000).level(14)],
    },
    skin,
};

const PLASMA_CLAWS: Weapon = Weapon {
    length: 40.0,
    art: &[
        fill(Main, "M6-11Q24-23 38-8 24-14 9-4zM9-4Q28-11 40 5 26-2 9 3zM9 4Q26 2 35 18 22 9 6 11z"),
        fill(White, "M9-7Q24-17 38-8 24-14 9-5zM9 0Q27-5 40 5 26-2 9 2zM9 7Q24 6 35 18 22 9 9 9z"),
        fill(Fixed(0x2749A8), "M-8-6-11-13 2-11H9l4 6V5L9 12H0L-8 6z"),
        fill(Light, "M-11-13 2-11H9l4 6V5L9 12 8 4V-4L6-7H-5zM-8-6h2V7L-8 6z"),
        line(Fixed(0x8FF0FF), 4.0, "M11-7h.1M12 0h.1M11 7h.1"),
    ],
};

const EMBLEM: Art = &[
    fill(Main, "M-13-8Q3-4-3 15-4 3-9-1zM-8-14Q14-7 6 15 3-2-8-14zM1-16Q21-7 13 9 9-5 1-16z"), // three claw marks
    line(Main, 2.4, "M-12-7Q-3 1-3 13M-7-13Q6-2 6 13M2-14Q13-5 13 7"),
    fill(Fixed(0xD6FAFF), "M-12-7Q0-2-3 12-5 1-12-7zM-7-13Q10-4 6 13 3-2-7-13zM2-14Q17-6 13 7 10-5 2-14z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0x4287FF, secondary: 0x27337A, flesh: 0x6FA5FF, glow: 0x8FF0FF },
            build: Build::Athletic,
            head: Head::Cat,
            face: Face::Beast,
            headwear: Headwear::None,
            torso: Torso::Gi,
            arms: Arms::Paws,
            legs: Legs::Paws,
            back: Back::ThinTail,
            accessory: Accessory::None,
            weapon: WeaponVariant::Claws,
            ornaments: vec![Ornament::new(Anchor::Head, Outline::Diamond, 0x8FF0FF, [4, -9], [2, 3])],
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Helix,
            mote: Mote::Bolt,
            timbre: Timbre::Robotic,
            pitch: 1.40,
            swing: Some(SwingStyle::Claws),
            effects: vec![side_heavy(layers![Bolt 80, Slash 80, Afterimage 100])],
        },
    }
}
