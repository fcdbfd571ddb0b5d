//! The twelve weapon classes. Each has a grid of twelve moves, and its own way to win.

mod blades;
mod blunt;
mod polearms;
mod ranged;

use super::tables::{Arc, Blow, Timing, Trait, fire, hit, strike, thrown};
use crate::content::choice::choices;
use crate::content::{Flight, Landing, Motion, Move, Shot, ShotKind, Slot};

choices! {
    WeaponClass { Sword, Hammer, Spear, Daggers, Fists, Bow, Blaster, Staff, Scythe, Flail, Shield, Disc }
}

struct Class {
    name: &'static str,
    way_to_win: &'static str,
    /// Multiplies all its damage. This is the figure that balancing moves.
    temper: f32,
    /// In the order of [`Slot::GRID`].
    grid: [Row; 12],
}

/// A move's name, timing, what it hits with, its blow and its trait.
struct Row(&'static str, Timing, Reach, Blow, Trait);

enum Reach {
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

/// In the order of [`WeaponClass::ALL`].
static CLASSES: [&Class; WeaponClass::ALL.len()] = [
    &blades::SWORD,
    &blunt::HAMMER,
    &polearms::SPEAR,
    &blades::DAGGERS,
    &blunt::FISTS,
    &ranged::BOW,
    &ranged::BLASTER,
    &polearms::STAFF,
    &blades::SCYTHE,
    &polearms::FLAIL,
    &blunt::SHIELD,
    &ranged::DISC,
];

impl WeaponClass {
    /// One lower-case word.
    pub fn name(self) -> &'static str {
        CLASSES[self.index()].name
    }

    pub fn way_to_win(self) -> &'static str {
        CLASSES[self.index()].way_to_win
    }

    /// In the order of [`Slot::GRID`].
    pub fn move_names(self) -> [&'static str; 12] {
        CLASSES[self.index()].grid.each_ref().map(|row| row.0)
    }

    pub(super) fn temper(self) -> f32 {
        CLASSES[self.index()].temper
    }

    pub(super) fn move_at(self, index: usize) -> Move {
        let Row(_, timing, reach, blow, change) = &CLASSES[self.index()].grid[index];
        let built = reach.build(*timing, *blow).with(*change);
        if Slot::GRID[index].grounded { built } else { for_the_air(built) }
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
        _ => built,
    }
}
