//! What stays in the page from one screen to the next.

pub mod hud;
mod messages;
pub mod notice;
pub mod toolbar;
mod touch_button;
pub mod touch_buttons;
