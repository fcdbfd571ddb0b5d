//! The vector art that belongs to no one fighter or weapon. Theirs is in their own files in `skyforge-core`.

pub mod bits;
pub mod icons;
pub mod wardrobe;

pub use skyforge_core::look::{Art, Shape, Tone, Weapon, fill, line};
