//! One fighter's state.

use glam::Vec2;
use rand_pcg::Pcg32;

use super::controls::Controls;
use crate::content::{Aim, Setup, Slot};
use crate::math::{Rect, sign_or};
use crate::{Button, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Standing, running or in the air, and free to act.
    Free,
    Move(Button),
    Shield,
    /// Still shielding, and held there by a blocked hit.
    Blockstun,
    ShieldDrop,
    /// Stunned by a broken shield.
    Dazed,
    Hitstun,
    LandingLag,
    /// Knocked out, and on the way back.
    Returning,
    /// Out of stocks.
    Defeated,
}

#[derive(Clone, Debug)]
pub struct Fighter {
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    pub(super) facing: f32,
    pub(super) grounded: bool,
    pub(super) health: f32,
    pub(super) stocks: u8,
    pub(super) shield: f32,
    pub(super) action: Action,
    pub(super) action_ticks: u16,
    /// Zero for an action that lasts until something ends it.
    pub(super) action_length: u16,
    /// The current or latest move.
    pub(super) slot: Slot,
    pub(super) has_struck: bool,
    pub(super) invulnerable_ticks: u16,
    pub(super) cooldown_ticks: [u16; Button::COUNT],
    /// Whether the button's latest move was a once-per-air one, and so is given back by taking damage.
    pub(super) is_recovery: [bool; Button::COUNT],
    pub(super) spent_in_air: [bool; Button::COUNT],
    pub(super) air_jumps_used: u8,
    pub(super) grace_ticks: u16,
    /// Whether the fighter is rising from a jump, which letting go of Jump cuts short.
    pub(super) jumping: bool,
    pub(super) landing_lag_ticks: u16,
    /// An emptied shield stays down until Defend is let go.
    pub(super) shield_spent: bool,
    pub(super) shield_strain_ticks: u16,
    pub(super) streak: u8,
    pub(super) streak_ticks: u16,
    pub(super) controls: Controls,
    /// Both fighters start the same stream, so that neither side's luck depends on who draws first.
    pub(super) rng: Pcg32,
}

impl Fighter {
    pub const WIDTH: f32 = 38.0;
    pub const HEIGHT: f32 = 52.0;
    pub const FULL_HEALTH: f32 = 100.0;
    pub const FULL_SHIELD: f32 = 100.0;
    pub(super) const HALF_SIZE: Vec2 = Vec2::new(Self::WIDTH / 2.0, Self::HEIGHT / 2.0);

    pub(super) fn at_spawn(setup: &Setup, side: Side) -> Self {
        let spawns = &setup.layout.spawns;
        let position = spawns[side];
        Self {
            position,
            velocity: Vec2::ZERO,
            facing: sign_or(spawns[side.other()].x - position.x, [1.0, -1.0][side]),
            grounded: setup.layout.floor_below(position, 0.0) == Some(position.y),
            health: Self::FULL_HEALTH,
            stocks: setup.rules.stocks,
            shield: Self::FULL_SHIELD,
            action: Action::Free,
            action_ticks: 0,
            action_length: 0,
            slot: Slot { button: Button::Light, aim: Aim::Neutral, grounded: true },
            has_struck: false,
            invulnerable_ticks: 0,
            cooldown_ticks: [0; Button::COUNT],
            is_recovery: [false; Button::COUNT],
            spent_in_air: [false; Button::COUNT],
            air_jumps_used: 0,
            grace_ticks: 0,
            jumping: false,
            landing_lag_ticks: 0,
            shield_spent: false,
            shield_strain_ticks: 0,
            streak: 0,
            streak_ticks: 0,
            controls: Controls::default(),
            rng: Pcg32::new(setup.seed, 0),
        }
    }

    /// The point between the feet.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn centre(&self) -> Vec2 {
        self.position - Vec2::new(0.0, Self::HALF_SIZE.y)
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

    pub(super) fn body(&self) -> Rect {
        Rect::around(self.centre(), Self::HALF_SIZE)
    }

    pub(super) fn is_in_play(&self) -> bool {
        !matches!(self.action, Action::Returning | Action::Defeated)
    }

    pub(super) fn begin(&mut self, action: Action, length: u16) {
        self.action = action;
        self.action_ticks = 0;
        self.action_length = length;
    }

    pub(super) fn regain_recovery_moves(&mut self) {
        self.spent_in_air = [false; Button::COUNT];
        for (cooldown, _) in self.cooldown_ticks.iter_mut().zip(self.is_recovery).filter(|(_, recovery)| *recovery) {
            *cooldown = 0;
        }
    }

    pub(super) fn leave_ground(&mut self, vertical_speed: f32) {
        self.velocity.y = vertical_speed;
        self.grounded = false;
        self.grace_ticks = 0;
        self.jumping = false;
    }
}
