//! Everything that touches the browser.

mod dom;
mod draw;
#[cfg(feature = "gallery")]
pub mod gallery;
