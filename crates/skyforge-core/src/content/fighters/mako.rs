//! Mako, a shark pirate.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Mako",
    weapon_name: "Anchor Flail",
    special_name: "anchor",
    clash: InClash { weight: Weight::Heavy, reach: 84.0, arc_degrees: (55.0, -85.0), special: shock(275.0, 54) },
    forge: InForge {
        element: Element::Water,
        weapon: WeaponClass::Flail,
        archetype: Archetype::Hook,
        stats: Stats { power: 0.84, speed: 0.70, toughness: 0.94 },
    },
    look: Look {
        color: 0x7488C4,
        weapon: ANCHOR_FLAIL,
        rest_degrees: -36.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Upright,
            tail: ShotStyle::Winding,
            debris: Debris { speck: Speck::Bit(Mote::Drop), gravity: 900.0, accent: 0x8FE3FF },
        },
    },
    // A chain runs out, and iron meets the deck.
    sounds: SpecialSounds {
        cast: &[
            sine(2100, 2000).lasting(48).notes(&[0, 3, -2, 2, -4, -1]).wobble(1310, 900).level(18),
            sine(233, 225).after(295).lasting(680).hold(60).wobble(337, 1400).level(27),
            noise(900, 250).after(295).lasting(260).hold(20).level(32),
        ],
        impact: &[sine(410, 400).lasting(380).hold(15).wobble(587, 1200).level(22)],
    },
    skin,
};

const ANCHOR_FLAIL: Weapon = Weapon {
    length: 64.0,
    art: &[
        line(Grip, 6.0, "M-8 0H7"),
        fill(Steel, "M-13-2l4-3V5l-4-3zM6-4H9V4H6z"),
        line(Steel, 2.0, "M7 0h6M20 0h7M14-3a3 3 0 0 0 0 6h5a3 3 0 0 0 0-6z"), // chain
        line(Light, 2.6, "M29-4a4 4 0 1 0 .1 0"),
        fill(Main, "M33-3 57-5V5L33 3zM64 0Q62 19 47 24L44 16Q52 12 53 0 52-12 44-16l3-8Q62-19 64 0z"),
        line(Main, 4.5, "M38-9V9"),
        line(Light, 1.8, "M47-22Q60-16 63 0 60 16 47 22M34-2H54M37-9V9"),
        fill(White, "M35-21l15-7-4 7 1 9zM35 21l15 7-4-7 1-9z"), // flukes
    ],
};

const EMBLEM: Art = &[
    line(Main, 4.0, "M0-7V11M-6-4H6M-10 5Q-7 12 0 12T10 5"),
    line(Light, 2.2, "M0-14a3 3 0 1 0 .1 0M0-7V11"),
    fill(White, "M-13-1-6 5-13 8zM13-1 6 5 13 8z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0x7488C4, secondary: 0xA8324A, flesh: 0x8CA3DE, glow: 0x9FC4FF },
            build: Build::Burly,
            head: Head::Shark,
            face: Face::Eyepatch,
            headwear: Headwear::Tricorn,
            torso: Torso::Coat,
            arms: Arms::Bare,
            legs: Legs::Boots,
            back: Back::ScalyTail,
            accessory: Accessory::Bandolier,
            weapon: WeaponVariant::Anchor,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Winding,
            mote: Mote::Drop,
            timbre: Timbre::Gruff,
            pitch: 0.92,
            swing: Some(SwingStyle::Blazing),
            effects: vec![side_heavy(layers![Shards 130, Ring 80])],
        },
    }
}
