//! How a fighter plays, in a few words for the menu.

use skyforge_core::{Character, Flight, PlayerId, Setup, Weight};

pub fn weapon(character: Character) -> &'static str {
    match character.weight() {
        Weight::Light => "Quick, short reach",
        Weight::Medium => "Balanced reach",
        Weight::Heavy => "Slow, long reach",
    }
}

pub fn special(character: Character) -> &'static str {
    let volley = Setup::clash([character; 2], 0).kit(PlayerId::One).special().volley;
    match volley.map(|volley| volley.shot.flight) {
        None => "Dashes through",
        Some(Flight::Shock) => "Ground shock",
        Some(Flight::Thrown { velocity, .. }) if velocity.x == 0.0 => "Rain of five",
        Some(Flight::Thrown { gravity, .. }) if gravity > 0.0 => "Heavy arcing shot",
        Some(Flight::Thrown { .. }) => "Forward shot",
        Some(Flight::Seeking { .. }) => "Seeking shot",
        Some(Flight::Returning { .. }) => "Returning shot",
        Some(Flight::Orbit { .. }) => "Orbiting shots",
        Some(Flight::Field { .. }) => "Lingering field",
        Some(Flight::Beam { .. }) => "Beam",
    }
}
