//! How a match looks and sounds, in plain Rust. It reads the simulation and never writes to it.

pub mod art;
pub mod color;
pub mod dice;
pub mod ease;
pub mod sound;
