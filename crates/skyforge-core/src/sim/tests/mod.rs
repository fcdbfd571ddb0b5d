//! Scripted inputs with expected outcomes, and properties of random play.

mod attacks;
mod forge;
mod input;
mod late_aim;
mod movement;
mod other_rules;
mod properties;
mod protection;
mod roster;
mod scene;
mod shield;
mod specials;
mod stocks;

pub(crate) use self::properties::seeded;
pub(crate) use self::scene::Scene;
