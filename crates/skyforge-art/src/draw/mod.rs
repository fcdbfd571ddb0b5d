//! The Canvas2D renderer.

pub mod action;
pub mod arena;
mod auras;
mod context;
mod edges;
pub mod fighter;
pub mod hitboxes;
mod layers;
mod marks;
mod memo;
pub mod painter;
pub mod particles;
mod picture;
mod quality;
pub mod rig;
pub mod rounds;
pub mod scenery;
pub mod shots;
mod smear;
mod sprite;
pub mod surface;
mod swings;
mod terrain;

pub use quality::Quality;

/// A match as it is to be drawn.
#[derive(Clone, Copy)]
pub struct MatchScene<'a> {
    pub fight: &'a skyforge_core::Match,
    pub presentation: &'a crate::presentation::Presentation,
}
