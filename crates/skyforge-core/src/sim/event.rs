//! What a tick reports, for a presentation to decorate.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::Outcome;
use crate::{Button, EffectKind, MOST_PLAYERS, PlayerId, Slot, Status};

/// A blow meeting a fighter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub attacker: PlayerId,
    pub victim: PlayerId,
    /// The move that it came from.
    pub slot: Slot,
    /// Whether a shot carried it.
    pub(crate) ranged: bool,
    pub at: Vec2,
    /// -1 or 1: the way the victim is pushed.
    pub direction: f32,
    pub damage: f32,
    /// The share of its move's damage that staleness left it, which `damage` allows for.
    pub freshness: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The intro is over and the timer runs.
    Started,
    SecondPassed {
        seconds_left: u32,
    },
    Jumped {
        player: PlayerId,
    },
    Landed {
        player: PlayerId,
        speed: f32,
    },
    /// A move began its wind-up.
    MoveBegan {
        player: PlayerId,
        button: Button,
    },
    /// A direction came just after the button, and turned the move or changed it for another of that button's.
    MoveAimed {
        player: PlayerId,
        /// Its release has been reported already, and will not be again.
        was_released: bool,
    },
    /// A move reached its first active tick.
    MoveReleased {
        player: PlayerId,
        button: Button,
    },
    SpecialReady {
        player: PlayerId,
    },
    /// `streak` counts the attacker's hits in quick succession, this one included.
    Hit {
        contact: Contact,
        streak: u8,
    },
    ShieldRaised {
        player: PlayerId,
    },
    Blocked {
        contact: Contact,
    },
    ShieldBroke {
        player: PlayerId,
    },
    /// Armour or a barrier took the blow without a flinch; `damage` is what got through.
    Absorbed {
        contact: Contact,
    },
    /// A counter or a reflector turned the blow away.
    Parried {
        contact: Contact,
    },
    Grabbed {
        contact: Contact,
    },
    /// An on-hit effect took hold of `victim`.
    Afflicted {
        attacker: PlayerId,
        victim: PlayerId,
        effect: EffectKind,
    },
    Empowered {
        player: PlayerId,
        status: Status,
    },
    /// Health lost to a burn, poison or thorns. `attacker` is the foe who caused it.
    StatusDamage {
        attacker: Option<PlayerId>,
        victim: PlayerId,
        damage: f32,
    },
    Healed {
        player: PlayerId,
        health: f32,
    },
    /// A blink or a swap moved the fighter at once; `from` is where its centre was.
    Teleported {
        player: PlayerId,
        from: Vec2,
    },
    /// A shot ended without meeting a fighter.
    ShotEnded {
        owner: PlayerId,
        at: Vec2,
        on_terrain: bool,
    },
    /// `at` is where the fighter's centre was; it has already left for its spawn.
    KnockedOut {
        /// The last foe to hurt or push the victim in that stock.
        attacker: Option<PlayerId>,
        victim: PlayerId,
        at: Vec2,
        /// It crossed a blast line with health left.
        is_ring_out: bool,
    },
    /// A hit has launched `victim` past a blast line, however it steers.
    LethalLaunch {
        attacker: PlayerId,
        victim: PlayerId,
    },
    LedgeCaught {
        player: PlayerId,
    },
    Returned {
        player: PlayerId,
    },
    Ended {
        outcome: Outcome,
    },
}

/// One tick's events. There is room for every shot of every player to end at once.
#[derive(Clone, Debug, Default)]
pub(super) struct Events(pub ArrayVec<Event, { 32 * MOST_PLAYERS }>);

impl Events {
    pub fn report(&mut self, event: Event) {
        // Events decide nothing, so one too many is better dropped than fatal.
        let _ = self.0.try_push(event);
    }
}
