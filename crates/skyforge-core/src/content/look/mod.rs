//! The plain data in which content says how it looks. `skyforge-art` draws it, and the simulation never reads it.

mod class;
mod fighter;
mod shapes;

pub use class::{ClassLook, Extension, Firing, OffHand};
pub use fighter::{Attitude, Debris, Look, SpecialLook, Speck};
pub use shapes::{Art, Shape, Tone, Weapon, fill, line};
