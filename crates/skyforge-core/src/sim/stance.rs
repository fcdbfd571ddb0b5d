//! What others see of a fighter when they aim at it or bump into it.

use glam::Vec2;

use super::{Action, Fighter};
use crate::PlayerId;
use crate::content::Setup;

#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub feet: Vec2,
    half_hurtbox: Vec2,
    pub action: Action,
}

impl Stance {
    pub fn of(fighter: &Fighter) -> Self {
        Self { feet: fighter.position, half_hurtbox: fighter.half_hurtbox, action: fighter.action }
    }

    pub fn centre(self) -> Vec2 {
        self.feet - Vec2::new(0.0, self.half_hurtbox.y)
    }

    /// See [`Fighter::extra_gap`].
    pub fn extra_gap(self, other: &Fighter) -> f32 {
        self.half_hurtbox.x + other.half_hurtbox.x - Fighter::WIDTH
    }
}

/// The foe in play who is nearest to `point`, or failing that one who is coming back. Of two as near it is the one
/// further the way of `facing`, and never the one in the earlier seat.
pub(super) fn nearest_foe(
    setup: &Setup,
    player: PlayerId,
    point: Vec2,
    facing: f32,
    stance: impl Fn(PlayerId) -> Stance,
) -> PlayerId {
    setup.foe_with_least(player, |foe| {
        let foe = stance(foe);
        let absence = (foe.action == Action::Defeated, foe.action == Action::Returning);
        (absence, foe.centre().distance_squared(point), -foe.feet.x * facing, foe.feet.y, foe.half_hurtbox.x)
    })
}
