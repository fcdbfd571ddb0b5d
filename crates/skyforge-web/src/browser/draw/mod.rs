//! The Canvas2D renderer.

mod action;
pub mod arena;
mod auras;
mod context;
pub mod demo;
mod edges;
pub mod fighter;
pub mod hitboxes;
mod layers;
mod marks;
mod memo;
pub mod painter;
pub mod particles;
mod picture;
pub mod portrait;
mod renderer;
pub mod rig;
mod rounds;
pub mod scenery;
pub mod shots;
mod smear;
mod sprite;
pub mod surface;
mod swings;
mod terrain;

pub use renderer::Renderer;
