//! What everything is drawn with: a [`painter::Painter`] on a [`surface::Surface`], whose pixels belong to a back end.

pub mod backend;
pub mod painter;
pub mod picture;
mod quality;
pub mod radial;
pub mod sprite;
mod state;
pub mod surface;

pub use quality::Quality;
