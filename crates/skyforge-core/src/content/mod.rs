//! What can exist in a match, as data.

mod character;
mod theme;

pub use character::Character;
pub use theme::Theme;
