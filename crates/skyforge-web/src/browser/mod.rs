//! Everything that touches the browser.

mod audio;
mod dom;
mod draw;
#[cfg(feature = "gallery")]
pub mod gallery;
