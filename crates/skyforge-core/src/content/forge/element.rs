//! What a fighter's power is made of.

use crate::content::choice::choices;

choices! {
    /// It colours a fighter and its effects. No element beats another.
    Element { Fire, Ice, Lightning, Earth, Wind, Water, Shadow, Light, Poison, Nature, Tech, Cosmic, Sound, Metal }
}

impl Element {
    /// One lower-case word.
    pub fn name(self) -> &'static str {
        const NAMES: &str = "fire ice lightning earth wind water shadow light poison nature tech cosmic sound metal";
        NAMES.split(' ').nth(self.index()).unwrap_or_default()
    }
}
