//! The swing style, projectile style, voice and move effects of a skin.

mod layers;

use std::ops::RangeInclusive;

pub use self::layers::{EffectLayer, LayerKind};
pub(crate) use self::layers::{MoveEffect, MoveKey, layers};
use crate::content::choice::named_choices;
use crate::{Aim, Button, Design, Slot};

named_choices! {
    /// What dresses the streak of a strike.
    SwingStyle {
        /// Fine lines, as from a razor.
        Keen,
        /// A broad wall of air.
        Crushing,
        Claws,
        /// Lightning along the edge.
        Jagged,
        /// Tongues of flame or water.
        Blazing,
        /// A string of the skin's motes.
        Scattered,
    }
}

named_choices! {
    /// What a shot drags behind it.
    ShotStyle { Comet, Streaks, Zigzag, Helix, Winding, Ripples, Puffs }
}

named_choices! {
    /// The small things that a fighter's effects are made of.
    Mote { Twinkle, Star, Shard, Rock, Leaf, Drop, Flame, Flake, Bolt, Note, Crescent }
}

named_choices! {
    Timbre { Bright, Gruff, Ghostly, Robotic }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flair {
    pub shot: ShotStyle,
    pub mote: Mote,
    pub timbre: Timbre,
    /// A ratio to the timbre's own pitch.
    pub pitch: f32,
    /// Without one, the weapon decides.
    pub swing: Option<SwingStyle>,
    /// The first that matches a move is used. Without one, the weapon or the archetype decides.
    pub(crate) effects: Vec<MoveEffect>,
}

impl Default for Flair {
    fn default() -> Self {
        let (shot, mote, timbre) = (ShotStyle::Comet, Mote::Twinkle, Timbre::Bright);
        Self { shot, mote, timbre, pitch: 1.0, swing: None, effects: Vec::new() }
    }
}

impl Flair {
    /// The limits of the pitch, in per cent.
    pub const PITCH: RangeInclusive<u8> = 60..=180;
    /// The limits of a layer's size, in per cent.
    pub const LAYER_SIZE: RangeInclusive<u8> = 40..=200;
    /// In the effect of one move.
    pub const MOST_LAYERS: usize = 5;
    pub(crate) const MOST_EFFECTS: usize = 8;

    /// Gives the moves of `button` in one direction, or in all, an effect of their own: the first five `layers`,
    /// brought within bounds. Eight effects are kept, and the first that matches a move is used.
    pub fn decorate(&mut self, button: Button, aim: Option<Aim>, layers: &[EffectLayer]) {
        let (least, most) = Self::LAYER_SIZE.into_inner();
        let layers =
            layers.iter().take(Self::MOST_LAYERS).map(|layer| layer.kind.sized(layer.percent.clamp(least, most)));
        if self.effects.len() < Self::MOST_EFFECTS {
            self.effects.push(MoveEffect { key: MoveKey { button, aim }, layers: layers.collect() });
        }
    }

    /// Takes away the effects of all the moves of `button`.
    pub fn undecorate(&mut self, button: Button) {
        self.effects.retain(|effect| effect.key.button != button);
    }

    pub(crate) fn pitch_percent(&self) -> u8 {
        (self.pitch * 100.0 + 0.5) as u8
    }

    pub(super) fn repair(&mut self) {
        self.pitch = f32::from(self.pitch_percent().clamp(*Self::PITCH.start(), *Self::PITCH.end())) / 100.0;
        for MoveEffect { key, layers } in std::mem::take(&mut self.effects) {
            self.decorate(key.button, key.aim, &layers);
        }
    }
}

impl Design {
    pub fn swing_style(&self) -> SwingStyle {
        self.skin().flair.swing.unwrap_or(self.weapon().look().swing)
    }

    /// What decorates the move in `slot`: five layers at most. A follow-up has those of its special.
    pub fn effect_layers(&self, slot: Slot) -> &[EffectLayer] {
        let own = self.skin().flair.effects.iter().find(|effect| effect.key.matches(slot));
        match (own, slot.button) {
            (Some(effect), _) => &effect.layers,
            // Light moves are left plain, so that the rest stand out.
            (None, Button::Light) => &[],
            (None, Button::Heavy) => self.weapon().look().heavy_layers,
            (None, Button::Special) => self.archetype().entry().layers,
            (None, Button::Defend) => layers![Afterimage 100],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Flair;
    use crate::{Archetype, Button, Character, Design, Slot, WeaponClass};

    #[test]
    fn every_special_and_heavy_move_has_from_one_to_five_layers() {
        let base = Design::of(Character::Vanta);
        let designs = (Character::ALL.iter().map(|&character| Design::of(character)))
            .chain(Archetype::ALL.iter().map(|&archetype| base.clone().with_archetype(archetype)))
            .chain(WeaponClass::ALL.iter().map(|&weapon| base.clone().with_weapon(weapon)));
        for design in designs {
            for slot in Slot::GRID.into_iter().filter(|slot| slot.button == Button::Heavy).chain([Slot::SPECIAL]) {
                assert!((1..=Flair::MOST_LAYERS).contains(&design.effect_layers(slot).len()), "{design:?} {slot:?}");
            }
        }
    }

    #[test]
    fn a_skins_own_effect_replaces_the_weapons_for_that_move_only() {
        let [vanta, cinder] = [Character::Vanta, Character::Cinder].map(Design::of);
        let [light, heavy] = [Slot::GRID[0], Slot::GRID[4]];
        assert_eq!(vanta.weapon(), cinder.weapon());
        assert_eq!(vanta.effect_layers(light), cinder.effect_layers(light));
        assert_ne!(vanta.effect_layers(heavy), cinder.effect_layers(heavy));
    }
}
