//! What can exist in a match, as data.

mod character;
mod clash;
mod kit;
mod layout;
mod moves;
mod rules;
mod setup;
mod shots;
mod swing;
mod theme;

pub use character::Character;
pub use clash::Weight;
pub use kit::Kit;
pub use layout::{Layout, Piece};
pub use moves::{Motion, Move, MovePhase, Strike};
pub use rules::TimeOutRule;
pub use setup::Setup;
pub use shots::{Flight, Shot, Volley};
pub use swing::Swing;
pub use theme::Theme;

pub(crate) use kit::{Aim, MoveSet, Slot};
pub(crate) use moves::Hit;
pub(crate) use rules::{Bounds, Defence, Grip, Rules, ShieldRules};
pub(crate) use shots::Origin;
