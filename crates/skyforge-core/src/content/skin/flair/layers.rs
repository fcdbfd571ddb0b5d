//! The layers that a move's effect is composed of.

use crate::content::choice::named_choices;
use crate::{Aim, Button, Slot};

named_choices! {
    LayerKind {
        /// Rays from the point of the blow.
        Burst,
        Ring,
        /// Two crossed cuts.
        Slash,
        /// A ribbon along the fighter's path.
        Trail,
        /// A pillar of light.
        Beam,
        /// Forks of lightning.
        Bolt,
        /// Motes that circle the fighter.
        Orbit,
        Afterimage,
        /// A turning sigil.
        Glyph,
        /// A spray of motes.
        Shards,
        Smoke,
        Glow,
    }
}

impl LayerKind {
    /// A layer of this kind, at `percent` of its usual size.
    pub const fn sized(self, percent: u8) -> EffectLayer {
        EffectLayer { kind: self, percent }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectLayer {
    pub kind: LayerKind,
    /// Of its kind's usual size.
    pub percent: u8,
}

/// Which moves an effect belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveKey {
    pub button: Button,
    /// `None` stands for every direction.
    pub aim: Option<Aim>,
}

impl MoveKey {
    pub fn matches(self, slot: Slot) -> bool {
        self.button == slot.button && self.aim.is_none_or(|aim| aim == slot.aim)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveEffect {
    pub key: MoveKey,
    pub layers: Vec<EffectLayer>,
}

/// `layers![Ring 120, Smoke 80]` is a slice of layers, each with its size in per cent.
macro_rules! layers {
    ($($kind:ident $percent:literal),*) => {
        const { &[$($crate::skin::LayerKind::$kind.sized($percent)),*] }
    };
}
pub(crate) use layers;
