//! From keys, pads and fingers to one input a player a tick, and what the screen says about them. Plain Rust.

pub mod bindings;
pub mod controls;
pub mod fingers;
pub mod focus;
mod guard;
mod hints;
mod last_used;
pub mod latch;
pub mod pads;
mod seating;
mod settings;
pub mod taps;
pub mod touch_scheme;

use self::guard::Guard;
pub use self::hints::Hints;
use self::last_used::LastUsed;
use self::latch::Latch;
use self::pads::Pads;
pub use self::seating::Seating;
pub use self::settings::{InputSettings, TouchMode};

/// The state of everything that the players hold.
#[derive(Default)]
pub struct Devices {
    pub latch: Latch,
    pub pads: Pads,
    pub guard: Guard,
    pub last_used: LastUsed,
}
