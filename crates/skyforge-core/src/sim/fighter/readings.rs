//! What anyone may ask about a fighter.

use glam::Vec2;

use super::{Action, Fighter};
use crate::content::{Ledge, Slot, Status};
use crate::{Button, Input};

impl Fighter {
    /// The point between the feet.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// Of its hurtbox. Its swings turn about this point.
    pub fn centre(&self) -> Vec2 {
        self.position - Vec2::new(0.0, self.half_hurtbox.y)
    }

    /// How many times the usual height it has.
    pub fn size(&self) -> f32 {
        self.size
    }

    /// Of its hurtbox.
    pub fn width(&self) -> f32 {
        2.0 * self.half_hurtbox.x
    }

    /// Of its hurtbox.
    pub fn height(&self) -> f32 {
        2.0 * self.half_hurtbox.y
    }

    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// 1 for right, -1 for left.
    pub fn facing(&self) -> f32 {
        self.facing
    }

    pub fn grounded(&self) -> bool {
        self.grounded
    }

    pub fn health(&self) -> f32 {
        self.health
    }

    pub fn stocks(&self) -> u8 {
        self.stocks
    }

    /// Its health, and a full bar for each stock in reserve.
    pub fn remaining_health(&self) -> f32 {
        self.health + Self::FULL_HEALTH * f32::from(self.stocks.saturating_sub(1))
    }

    pub fn shield(&self) -> f32 {
        self.shield
    }

    pub fn action(&self) -> Action {
        self.action
    }

    /// Ticks since the action began.
    pub fn action_ticks(&self) -> u16 {
        self.action_ticks
    }

    /// How long the action lasts, or zero if it lasts until something ends it.
    pub fn action_length(&self) -> u16 {
        self.action_length
    }

    pub fn is_invulnerable(&self) -> bool {
        self.invulnerable_ticks > 0
    }

    pub fn is_shielding(&self) -> bool {
        matches!(self.action, Action::Shield | Action::Blockstun)
    }

    /// Ticks until `button` can be used again.
    pub fn cooldown_ticks(&self, button: Button) -> u16 {
        self.cooldown_ticks[button as usize]
    }

    /// Air jumps made since it last landed.
    pub fn air_jumps_used(&self) -> u8 {
        self.air_jumps_used
    }

    /// Whether `button` has made its one move until landing.
    pub fn is_spent_in_air(&self, button: Button) -> bool {
        self.spent_in_air[button as usize]
    }

    /// The current or latest move's place in the kit.
    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// Whether the current move is the special's follow-up.
    pub fn is_following_up(&self) -> bool {
        self.following_up
    }

    /// How long the current move has been charged.
    pub fn charged_ticks(&self) -> u16 {
        self.charged_ticks
    }

    /// Hits taken since it could last act.
    pub fn combo_hits(&self) -> u8 {
        self.combo_hits
    }

    /// Ticks until `status` wears off, or zero without it.
    pub fn status_ticks(&self, status: Status) -> u16 {
        self.statuses.ticks(status)
    }

    /// -1 or 1 while sliding down a wall on that side.
    pub fn wall(&self) -> Option<f32> {
        (self.wall != 0.0 && !self.grounded).then_some(self.wall)
    }

    /// Whether holding Jump is slowing its fall.
    pub fn is_gliding(&self) -> bool {
        let held = self.controls.held;
        let is_falling_freely = self.action == Action::Free && self.velocity.y > 0.0 && self.wall == 0.0;
        self.handling.glide_speed.is_some() && is_falling_freely && held.holds(Input::JUMP) && !held.holds(Input::DOWN)
    }

    /// Whether it has one left before landing.
    pub fn has_air_jump(&self) -> bool {
        self.air_jumps_used < self.handling.air_jumps
    }

    /// The ledge that it hangs from or is climbing.
    pub fn ledge(&self) -> Option<Ledge> {
        self.hang.filter(|_| self.action == Action::Hanging).map(|hang| hang.ledge)
    }

    /// From 0 to 1 while it climbs onto a ledge.
    pub fn climb_progress(&self) -> Option<f32> {
        self.hang.filter(|_| self.action == Action::Hanging)?.climb.map(|climb| climb.progress())
    }

    /// Ledges caught since it last landed.
    pub fn ledge_catches(&self) -> u8 {
        self.ledge_catches
    }

    /// Whether it is flying from a blow, which a held direction steers.
    pub fn is_flying_from_blow(&self) -> bool {
        self.is_flung && self.action == Action::Hitstun && !self.grounded
    }
}
