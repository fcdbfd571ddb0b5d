//! The Canvas2D renderer.

pub mod arena;
pub mod fighter;
mod memo;
pub mod painter;
pub mod particles;
pub mod portrait;
mod renderer;
pub mod scenery;
mod shots;
mod smear;
pub mod surface;

pub use renderer::Renderer;
