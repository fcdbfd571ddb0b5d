//! What can exist in a match, as data.

pub(crate) mod choice;
mod clash;
mod effects;
mod fighters;
mod forge;
mod kit;
mod layout;
mod ledge;
pub mod look;
mod match_rules;
mod moves;
mod name;
mod physique;
mod rules;
mod setup;
mod shots;
pub mod skin;
pub mod sound;
mod swing;
mod theme;

pub use clash::Weight;
pub use effects::{Boon, EffectKind, Status};
pub use fighters::Character;
pub use forge::{Archetype, Author, BuiltInLayout, Design, Draft, Element, OnHit, Plan, Stats, Tuning, WeaponClass};
pub use kit::{Aim, Kit, Slot};
pub use layout::{Layout, Piece};
pub use ledge::Ledge;
pub use match_rules::{Handicap, MatchRules, Team};
pub use moves::{Guard, Motion, Move, MovePhase, Strike};
pub use name::LONGEST_NAME;
pub use rules::{Bounds, TimeOutRule};
pub use setup::Setup;
pub use shots::{Flight, Shot, ShotKind, Volley};
pub use skin::Skin;
pub use swing::Swing;
pub use theme::Theme;

pub(crate) use effects::Effect;
pub(crate) use forge::PHYSICS as FORGE_PHYSICS;
pub(crate) use kit::MoveSet;
pub(crate) use moves::Hit;
pub(crate) use name::clean_name;
pub(crate) use physique::{Handling, Physique};
pub(crate) use rules::{Defence, Grip, HandicapStep, Launches, Ledges, Physics, Rules, ShieldRules, Walls};
pub(crate) use shots::{Landing, Origin};
