//! Rook, a knight.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Rook",
    weapon_name: "Chain Hammer",
    special_name: "quake",
    clash: InClash { weight: Weight::Heavy, reach: 89.0, arc_degrees: (-120.0, 22.0), special: shock(300.0, 60) },
    forge: InForge {
        element: Element::Metal,
        weapon: WeaponClass::Hammer,
        archetype: Archetype::Quake,
        stats: Stats { power: 0.94, speed: 0.70, toughness: 0.94 },
    },
    look: Look {
        color: 0xFF5CA8,
        weapon: CHAIN_HAMMER,
        rest_degrees: -44.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Upright,
            tail: ShotStyle::Comet,
            debris: Debris { speck: Speck::Bit(Mote::Rock), gravity: 1100.0, accent: 0xC9A2B8 },
        },
    },
    // The ground groans, then splits.
    sounds: SpecialSounds {
        cast: &[
            noise(260, 520).lasting(900).swell(280).hold(170).wobble(13, 900).level(34),
            square(62, 38).lasting(900).swell(280).hold(150).wobble(17, 350).muffled(800).level(13),
            noise(1500, 600).after(290).lasting(85).notes(&[0, -5, -2, -9]).level(24),
        ],
        impact: &[noise(950, 380).lasting(75).hold(10).notes(&[0, -6, -3]).level(29)],
    },
    skin,
};

const CHAIN_HAMMER: Weapon = Weapon {
    length: 62.0,
    art: &[
        line(Grip, 6.0, "M-9 0H40"),
        line(Main, 1.6, "M13 0H27"),
        // The chain: three open links, and the ones seen edge on between them.
        line(Steel, 1.8, "M8-9a2.5 2.5 0 0 0 4 3l3-3a2.5 2.5 0 0 0-4-3zM21-17a2.5 2.5 0 0 0 0 5h5a2.5 2.5 0 0 0 0-5z"),
        line(Steel, 2.4, "M8-2l2-5M14-11l7-3M26-15l10 1"),
        fill(Steel, "M6-4h4v8H6zM30-4l7-3V7l-7-3zM-14-3l6-2V5l-6-2z"),
        fill(Fixed(0xA62E6E), "M37-14H60V14H37z"),
        fill(Main, "M37-23H59l3 3v8H34v-8zM34 12H62v8l-3 3H37l-3-3zM43-12H60V12H43z"),
        fill(Light, "M37-23H59l3 3H34zM34 19H62v1l-3 3H37l-3-3z"),
        fill(Dark, "M37-12H60v2H37zM37 10H60v2H37z"),
        fill(White, "M45 0l5-6 5 6-5 6z"),
    ],
};

const EMBLEM: Art = &[
    fill(Main, "M-15 4-3 1l-2 5 3 3-1 6-8-4zM15 4 3 1 1 6l3 3-3 6 10-4z"),
    fill(Light, "M-15 4-3 1-4 4-14 6zM15 4 3 1 2 4 14 6zM-14-5l4-3 3 4-4 2zM14-5 10-8 7-4l4 2z"),
    fill(White, "M0 1-7-12l5 3 2-7 2 7 5-3z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xFF5CA8, secondary: 0x8A2A66, flesh: 0xC9D3EE, glow: 0xFF8CC4 },
            build: Build::Burly,
            head: Head::Helm,
            face: Face::Glowing,
            headwear: Headwear::Plume,
            torso: Torso::Armor,
            arms: Arms::Plated,
            legs: Legs::Plated,
            back: Back::Cape,
            accessory: Accessory::Pauldrons,
            weapon: WeaponVariant::Hammer,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Comet,
            mote: Mote::Rock,
            timbre: Timbre::Gruff,
            pitch: 0.85,
            swing: None,
            effects: vec![side_heavy(layers![Burst 110, Shards 110, Smoke 100])],
        },
    }
}
