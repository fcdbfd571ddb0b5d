//! The Canvas2D renderer.

mod memo;
pub mod painter;
pub mod scenery;
pub mod surface;
