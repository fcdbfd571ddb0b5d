//! Everything that touches the browser.

mod audio;
pub mod crash;
mod database;
mod designer;
mod dom;
mod draw;
mod files;
mod frame_loop;
#[cfg(feature = "gallery")]
pub mod gallery;
mod game;
mod gamepad;
mod history;
mod keyboard;
mod links;
mod optional;
mod outside;
mod storage;
mod touch;
mod ui;
mod wake_lock;

pub use game::start;
