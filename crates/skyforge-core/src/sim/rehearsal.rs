//! One fighter moving by itself, for a computer player to try a jump before it makes it.

use super::Fighter;
use super::event::Events;
use super::knockout::is_outside;
use super::projectile::Projectiles;
use super::stance::Stance;
use super::turn::Turn;
use crate::content::Setup;
use crate::{Input, PerPlayer, PlayerId};

/// A copy of a fighter on an empty stage. It changes nothing in the match, and never allocates.
pub(crate) struct Rehearsal<'a> {
    setup: &'a Setup,
    player: PlayerId,
    pub fighter: Fighter,
    /// Everyone else is below the stage, and in nobody's way.
    stances: PerPlayer<Stance>,
    projectiles: Projectiles,
    events: Events,
}

impl<'a> Rehearsal<'a> {
    pub fn new(setup: &'a Setup, player: PlayerId, fighter: &Fighter) -> Self {
        let mut absent = Stance::of(fighter);
        absent.feet.y = setup.rules.bounds.bottom;
        let stances = setup.players().map(|_| absent).collect();
        let (projectiles, events) = Default::default();
        Self { setup, player, fighter: fighter.clone(), stances, projectiles, events }
    }

    /// Returns whether the fighter is still within the blast lines.
    pub fn step(&mut self, input: Input) -> bool {
        let &mut Self { setup, player, ref mut fighter, ref stances, ref mut projectiles, ref mut events } = self;
        fighter.controls.read(input);
        events.0.clear();
        Turn { setup, player, facing: fighter.facing, fighter, projectiles, stances, events }.take();
        if let Some(rules) = setup.rules.ledges.filter(|rules| fighter.can_catch(setup, player, rules))
            && let Some(ledge) = fighter.ledge_in_reach(setup, &rules)
        {
            fighter.catch(ledge, &rules);
        }
        !is_outside(fighter, setup.rules.bounds)
    }
}
