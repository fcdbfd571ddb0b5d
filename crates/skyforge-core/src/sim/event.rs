//! What a tick reports, for a presentation to decorate.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::Outcome;
use crate::{Button, Side};

/// A blow meeting a fighter.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    pub attacker: Side,
    pub button: Button,
    pub at: Vec2,
    /// -1 or 1: the way the victim is pushed.
    pub direction: f32,
    pub damage: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The intro is over and the timer runs.
    Started,
    SecondPassed {
        seconds_left: u32,
    },
    Jumped {
        side: Side,
    },
    Landed {
        side: Side,
        speed: f32,
    },
    /// A move began its wind-up.
    MoveBegan {
        side: Side,
        button: Button,
    },
    /// A move reached its first active tick.
    MoveReleased {
        side: Side,
        button: Button,
    },
    SpecialReady {
        side: Side,
    },
    /// `streak` counts the attacker's hits in quick succession, this one included.
    Hit {
        contact: Contact,
        streak: u8,
    },
    ShieldRaised {
        side: Side,
    },
    Blocked {
        contact: Contact,
    },
    ShieldBroke {
        side: Side,
    },
    /// A shot ended without meeting a fighter.
    ShotEnded {
        owner: Side,
        at: Vec2,
        on_terrain: bool,
    },
    /// `at` is where the fighter's centre was; it has already left for its spawn.
    KnockedOut {
        side: Side,
        at: Vec2,
    },
    Returned {
        side: Side,
    },
    Ended {
        outcome: Outcome,
    },
}

/// One tick's events. There is room for every shot of both players to end at once.
#[derive(Clone, Debug, Default)]
pub(super) struct Events(pub ArrayVec<Event, 64>);

impl Events {
    pub fn report(&mut self, event: Event) {
        // Events decide nothing, so one too many is better dropped than fatal.
        let _ = self.0.try_push(event);
    }
}
