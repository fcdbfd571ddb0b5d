//! A class's twelve regular moves, and how a row of figures becomes one.

use crate::Button;
use crate::content::forge::tables::{Arc, Blow, Timing, Trait, fire, hit, strike, thrown};
use crate::content::{Aim, Flight, Landing, Motion, Move, Shot, ShotKind, Slot};

pub(super) struct Grid {
    pub ground_light: Rows,
    pub ground_heavy: Rows,
    pub air_light: Rows,
    pub air_heavy: Rows,
}

pub(super) struct Rows {
    pub neutral: Row,
    pub side: Row,
    pub down: Row,
}

/// A move's name, timing, what it hits with, its blow and its trait.
pub(super) struct Row(pub &'static str, pub Timing, pub Reach, pub Blow, pub Trait);

pub(super) enum Reach {
    Swing(Arc),
    /// Speed forwards and downwards, and ticks of life.
    Bolt(i8, i8, u8),
    /// The same, but heavy: it falls.
    Lob(i8, i8, u8),
    /// The same, but it rebounds from the terrain.
    Skim(i8, i8, u8),
    /// A bouncing bomb, and the radius of its blast.
    Grenade(i8, i8, u8),
    /// A blade that comes back, and its speed.
    Boomerang(u8),
    /// A ring along the floor, and its radius.
    Tremor(u8),
}

impl Grid {
    /// `slot` is one of [`Slot::GRID`].
    pub fn row(&self, slot: Slot) -> &Row {
        let rows = match (slot.grounded, slot.button) {
            (true, Button::Light) => &self.ground_light,
            (true, Button::Heavy) => &self.ground_heavy,
            (false, Button::Light) => &self.air_light,
            (false, Button::Heavy) => &self.air_heavy,
            (_, Button::Special | Button::Defend) => unreachable!("a weapon has only light and heavy moves"),
        };
        match slot.aim {
            Aim::Neutral => &rows.neutral,
            Aim::Side => &rows.side,
            Aim::Down => &rows.down,
        }
    }

    pub fn build(&self, slot: Slot) -> Move {
        let Row(_, timing, reach, blow, change) = self.row(slot);
        let built = reach.build(*timing, *blow).with(*change);
        if slot.grounded { built } else { for_the_air(built) }
    }
}

impl Reach {
    fn build(&self, timing: Timing, blow: Blow) -> Move {
        let flying = |kind, forward: i8, down: i8, gravity, radius, life_ticks: u8| {
            thrown(kind, (forward.into(), down.into(), gravity), radius, life_ticks.into(), blow)
        };
        let shot = match *self {
            Self::Swing(arc) => return strike(timing, arc, blow),
            Self::Bolt(forward, down, life) => flying(ShotKind::Bolt, forward, down, 0.0, 8.0, life),
            Self::Lob(forward, down, life) => flying(ShotKind::Bolt, forward, down, 0.22, 9.0, life),
            Self::Skim(forward, down, life) => {
                flying(ShotKind::Blade, forward, down, 0.25, 13.0, life).landing(Landing::Bounce)
            }
            Self::Grenade(forward, down, blast) => {
                flying(ShotKind::Bomb, forward, down, 0.45, 10.0, 44).landing(Landing::Bounce).exploding(blast.into())
            }
            Self::Boomerang(speed) => {
                Shot::new(ShotKind::Blade, Flight::Returning { speed: speed.into() }, 14.0, 70, hit(blow))
                    .hitting_every(24)
            }
            Self::Tremor(radius) => Shot::new(ShotKind::Shock, Flight::Shock, radius.into(), 22, hit(blow)),
        };
        fire(timing, shot)
    }
}

/// Whatever works against gravity can be used once until landing, so that nobody stays up for ever.
fn for_the_air(built: Move) -> Move {
    match built.motion {
        Motion::Leap { .. } | Motion::Lunge { .. } | Motion::Dash { .. } => {
            Move { once_per_air: true, landing_lag_ticks: 8, ..built }
        }
        Motion::None | Motion::Dive { .. } | Motion::Blink { .. } => built,
    }
}
