//! Everything that touches the browser.

mod audio;
mod dom;
mod draw;
mod frame_loop;
#[cfg(feature = "gallery")]
pub mod gallery;
mod game;
mod keyboard;
mod outside;
mod touch;
mod ui;

pub use game::start;
