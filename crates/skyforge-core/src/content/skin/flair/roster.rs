//! The flair of the twenty built-in fighters.

use super::Mote::*;
use super::ShotStyle::*;
use super::SwingStyle::*;
use super::Timbre::*;
use super::layers::layers;
use super::{EffectLayer, Flair, Mote, MoveEffect, MoveKey, ShotStyle, SwingStyle, Timbre};
use crate::{Aim, Button, Character};

/// The number is the voice's pitch in per cent, and the layers are those of the side heavy move.
struct Entry(Option<SwingStyle>, ShotStyle, Mote, Timbre, u8, &'static [EffectLayer]);

/// In the order of [`Character::ALL`].
#[rustfmt::skip]
static ROSTER: [Entry; Character::ALL.len()] = [
    Entry(None,            Streaks, Shard,    Bright,  85,  layers![Slash 100, Afterimage 100, Trail 80]), // Vanta
    Entry(None,            Comet,   Rock,     Gruff,   85,  layers![Burst 110, Shards 110, Smoke 100]), // Rook
    Entry(Some(Scattered), Streaks, Twinkle,  Bright,  125, layers![Glyph 70, Burst 70, Ring 50]), // Mira
    Entry(Some(Blazing),   Comet,   Rock,     Gruff,   100, layers![Burst 110, Trail 110, Smoke 90]), // Brakk
    Entry(None,            Helix,   Crescent, Ghostly, 85,  layers![Slash 120, Smoke 90, Glyph 70]), // Nyx
    Entry(Some(Jagged),    Zigzag,  Bolt,     Bright,  165, layers![Bolt 100, Glow 80]), // Pip
    Entry(None,            Helix,   Crescent, Bright,  112, layers![Orbit 90, Ring 60]), // Kora
    Entry(None,            Ripples, Rock,     Gruff,   70,  layers![Ring 110, Orbit 110, Burst 80]), // Atlas
    Entry(None,            Streaks, Twinkle,  Ghostly, 120, layers![Afterimage 100, Slash 90]), // Sable
    Entry(Some(Scattered), Comet,   Flake,    Bright,  102, layers![Shards 110, Trail 90, Glow 70]), // Juno
    Entry(None,            Puffs,   Flame,    Robotic, 75,  layers![Burst 100, Smoke 120]), // Omen
    Entry(None,            Comet,   Star,     Ghostly, 150, layers![Beam 70, Shards 100, Glyph 80]), // Luma
    Entry(Some(Claws),     Streaks, Leaf,     Bright,  138, layers![Slash 80, Orbit 80]), // Fenn
    Entry(Some(Scattered), Winding, Leaf,     Gruff,   125, layers![Trail 90, Shards 100]), // Taro
    Entry(Some(Claws),     Helix,   Bolt,     Robotic, 140, layers![Bolt 80, Slash 80, Afterimage 100]), // Zeri
    Entry(Some(Blazing),   Winding, Drop,     Gruff,   92,  layers![Shards 130, Ring 80]), // Mako
    Entry(None,            Ripples, Note,     Robotic, 110, layers![Ring 60, Ring 100, Shards 80]), // Echo
    Entry(None,            Puffs,   Drop,     Ghostly, 100, layers![Smoke 110, Slash 70]), // Vex
    Entry(Some(Blazing),   Comet,   Flame,    Gruff,   115, layers![Burst 100, Shards 120, Glow 100]), // Cinder
    Entry(None,            Comet,   Twinkle,  Bright,  72,  layers![Beam 80, Burst 100, Glow 100]), // Sol
];

impl Flair {
    pub(in crate::content::skin) fn of(character: Character) -> Self {
        let Entry(swing, shot, mote, timbre, pitch, layers) = ROSTER[character.index()];
        let signature =
            MoveEffect { key: MoveKey { button: Button::Heavy, aim: Some(Aim::Side) }, layers: layers.to_vec() };
        Self { shot, mote, timbre, pitch: f32::from(pitch) / 100.0, swing, effects: vec![signature] }
    }
}
