//! What a fighter's power is made of.

use crate::content::choice::choices;

choices! {
    /// It colours a fighter and its effects. No element beats another.
    Element { Fire, Ice, Lightning, Earth, Wind, Water, Shadow, Light, Poison, Nature, Tech, Cosmic, Sound, Metal }
}

impl Element {
    /// One lower-case word.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fire => "fire",
            Self::Ice => "ice",
            Self::Lightning => "lightning",
            Self::Earth => "earth",
            Self::Wind => "wind",
            Self::Water => "water",
            Self::Shadow => "shadow",
            Self::Light => "light",
            Self::Poison => "poison",
            Self::Nature => "nature",
            Self::Tech => "tech",
            Self::Cosmic => "cosmic",
            Self::Sound => "sound",
            Self::Metal => "metal",
        }
    }
}
