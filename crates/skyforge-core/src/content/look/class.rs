//! How a class of weapon looks, sounds and is held.

use super::Weapon;
use crate::Weight;
use crate::skin::{EffectLayer, SwingStyle};

pub struct ClassLook {
    /// Its usual drawing.
    pub weapon: Weapon,
    /// The scale of a drawing, and its angle, when it is carried.
    pub size: f32,
    pub rest_degrees: f32,
    pub extension: Extension,
    pub off_hand: OffHand,
    pub firing: Firing,
    /// How heavy its swings sound.
    pub weight: Weight,
    /// For a skin that has none of its own.
    pub swing: SwingStyle,
    /// The effect of each heavy move that the skin leaves plain.
    pub heavy_layers: &'static [EffectLayer],
}

/// What covers the reach that the hand and the weapon leave over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extension {
    Arm,
    Shaft,
    Chain,
    /// A flash from the muzzle.
    Flame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OffHand {
    Free,
    /// Joins the other on the grip during a move.
    Helps,
    /// Has a second weapon.
    Armed,
}

/// How its shots leave the fighter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Firing {
    /// Blades, bombs and traps are tossed, and the weapon stays in the hand.
    Tossed,
    /// The weapon itself leaves the hand.
    Thrown,
    /// Every shot is aimed along the weapon.
    Aimed,
    /// The same, and bolts are drawn as arrows.
    Arrows,
}
