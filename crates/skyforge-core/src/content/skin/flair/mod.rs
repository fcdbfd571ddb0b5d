//! The swing style, projectile style, voice and move effects of a skin.

mod defaults;
mod layers;
mod roster;

pub use self::layers::{EffectLayer, LayerKind};
use self::layers::{MoveEffect, MoveKey};
use crate::{Design, Slot};

/// What dresses the streak of a strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SwingStyle {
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

/// What a shot drags behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShotStyle {
    Comet,
    Streaks,
    Zigzag,
    Helix,
    Winding,
    Ripples,
    Puffs,
}

/// The small things that a fighter's effects are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mote {
    Twinkle,
    Star,
    Shard,
    Rock,
    Leaf,
    Drop,
    Flame,
    Flake,
    Bolt,
    Note,
    Crescent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timbre {
    Bright,
    Gruff,
    Ghostly,
    Robotic,
}

impl Timbre {
    pub const ALL: &[Self] = &[Self::Bright, Self::Gruff, Self::Ghostly, Self::Robotic];
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flair {
    pub shot: ShotStyle,
    pub mote: Mote,
    pub timbre: Timbre,
    /// A ratio to the timbre's own pitch.
    pub pitch: f32,
    /// Without one, the weapon decides.
    swing: Option<SwingStyle>,
    /// The first that matches a move is used. Without one, the weapon or the archetype decides.
    effects: Vec<MoveEffect>,
}

impl Design {
    pub fn swing_style(&self) -> SwingStyle {
        self.skin().flair.swing.unwrap_or_else(|| defaults::swing(self.weapon()))
    }

    /// What decorates the move in `slot`: five layers at most. A follow-up has those of its special.
    pub fn effect_layers(&self, slot: Slot) -> &[EffectLayer] {
        let own = self.skin().flair.effects.iter().find(|effect| effect.key.matches(slot));
        own.map_or_else(|| defaults::layers(self, slot), |effect| &effect.layers)
    }
}

#[cfg(test)]
mod tests {
    use super::layers::MOST_LAYERS;
    use crate::{Archetype, Button, Character, Design, Slot, WeaponClass};

    #[test]
    fn every_special_and_heavy_move_has_from_one_to_five_layers() {
        let base = Design::of(Character::Vanta);
        let designs = (Character::ALL.iter().map(|&character| Design::of(character)))
            .chain(Archetype::ALL.iter().map(|&archetype| base.clone().with_archetype(archetype)))
            .chain(WeaponClass::ALL.iter().map(|&weapon| base.clone().with_weapon(weapon)));
        for design in designs {
            for slot in Slot::GRID.into_iter().filter(|slot| slot.button == Button::Heavy).chain([Slot::SPECIAL]) {
                assert!((1..=MOST_LAYERS).contains(&design.effect_layers(slot).len()), "{design:?} {slot:?}");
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
