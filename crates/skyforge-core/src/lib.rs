//! The fighting simulation: a match is its setup plus one input a player a tick.

mod content;

pub use content::{Character, Theme};
