//! One fighter's state.

use glam::Vec2;
use rand_pcg::Pcg32;

use super::controls::Controls;
use super::statuses::Statuses;
use super::turn::MoveStart;
use crate::content::{Handling, Layout, Move, Rules, Setup, Slot, Status};
use crate::math::{Rect, sign_or};
use crate::{Button, Input, MOST_PLAYERS, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Standing, running or in the air, and free to act.
    Free,
    Move(Button),
    Shield,
    /// Still shielding, and held there by a blocked hit.
    Blockstun,
    ShieldDrop,
    /// Stunned by a broken shield or an effect.
    Dazed,
    Frozen,
    /// In a foe's grasp.
    Held,
    Hitstun,
    LandingLag,
    /// Holding a ledge, which it faces.
    Hanging,
    /// Knocked out, and on the way back.
    Returning,
    /// Out of stocks.
    Defeated,
}

#[derive(Clone, Debug)]
pub struct Fighter {
    /// These three come from its kit, and never change.
    pub(super) size: f32,
    pub(crate) half_hurtbox: Vec2,
    pub(crate) handling: Handling,
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) facing: f32,
    pub(crate) grounded: bool,
    pub(crate) health: f32,
    pub(crate) stocks: u8,
    pub(crate) shield: f32,
    pub(crate) action: Action,
    pub(crate) action_ticks: u16,
    /// Zero for an action that lasts until something ends it.
    pub(crate) action_length: u16,
    /// The current or latest move.
    pub(crate) slot: Slot,
    pub(crate) following_up: bool,
    /// Kept for as long as a late direction can still aim the move.
    pub(super) move_start: Option<MoveStart>,
    /// So that a move which is aimed late is not reported as released twice.
    pub(crate) release_reported: bool,
    /// How many of the move's hits have landed on each player, or gone by.
    pub(crate) hits_spent: [u8; MOST_PLAYERS],
    pub(crate) charged_ticks: u16,
    /// The regular moves behind its last few hits, newest first.
    pub(crate) recent_hits: [Option<Slot>; Self::RECENT_HITS],
    /// Fixed as a move begins, so that a many-hit strike does not go stale within itself.
    pub(crate) move_freshness: f32,
    /// Hits taken, and ticks spent, since it could last act.
    pub(crate) combo_hits: u8,
    pub(crate) combo_ticks: u16,
    pub(crate) statuses: Statuses,
    /// The foe who last hurt or pushed it in this stock, and who gets the credit for its knockout.
    pub(crate) last_attacker: Option<PlayerId>,
    /// The foe who last grabbed it.
    pub(crate) grabbed_by: Option<PlayerId>,
    /// The side that a wall it is pressing against is on, or zero.
    pub(crate) wall: f32,
    pub(crate) wall_jumps_used: u8,
    /// How far wells will draw it sideways in its next turn.
    pub(crate) drift: f32,
    pub(crate) invulnerable_ticks: u16,
    pub(crate) cooldown_ticks: [u16; Button::COUNT],
    /// Whether the button's latest move was a once-per-air one, and so is given back by taking damage.
    pub(crate) is_recovery: [bool; Button::COUNT],
    pub(crate) spent_in_air: [bool; Button::COUNT],
    pub(crate) air_jumps_used: u8,
    pub(crate) grace_ticks: u16,
    /// Whether the fighter is rising from a jump, which letting go of Jump cuts short.
    pub(crate) jumping: bool,
    /// Whether the fighter is rising from a blow.
    pub(crate) launched: bool,
    pub(crate) landing_lag_ticks: u16,
    /// An emptied shield stays down until Defend is let go.
    pub(crate) shield_spent: bool,
    pub(crate) shield_strain_ticks: u16,
    pub(crate) streak: u8,
    pub(crate) streak_ticks: u16,
    pub(crate) controls: Controls,
    /// All fighters start the same stream, so that nobody's luck depends on who draws first.
    pub(crate) rng: Pcg32,
}

impl Fighter {
    /// Of the usual hurtbox, and of every fighter where it meets terrain.
    pub const WIDTH: f32 = 38.0;
    pub const HEIGHT: f32 = 52.0;
    pub const FULL_HEALTH: f32 = 100.0;
    pub const FULL_SHIELD: f32 = 100.0;
    /// How many hits staleness looks back over.
    pub(crate) const RECENT_HITS: usize = 5;
    pub(crate) const HALF_SIZE: Vec2 = Vec2::new(Self::WIDTH / 2.0, Self::HEIGHT / 2.0);

    pub(crate) fn at_spawn(setup: &Setup, player: PlayerId) -> Self {
        let spawns = &setup.layout.spawns;
        let position = spawns[player];
        let foe = setup.foe_with_least(player, |foe| spawns[foe].distance_squared(position));
        let physique = &setup.kits[player].physique;
        Self {
            size: physique.size,
            half_hurtbox: Self::HALF_SIZE * Vec2::new(physique.width, 1.0) * physique.size,
            handling: physique.handling(&setup.rules.physics),
            position,
            velocity: Vec2::ZERO,
            facing: sign_or(spawns[foe].x - position.x, if player.index() < foe.index() { 1.0 } else { -1.0 }),
            grounded: setup.layout.floor_below(position, 0.0) == Some(position.y),
            health: Self::FULL_HEALTH,
            stocks: setup.rules.stocks,
            shield: Self::FULL_SHIELD,
            action: Action::Free,
            action_ticks: 0,
            action_length: 0,
            slot: Slot::GRID[0],
            following_up: false,
            move_start: None,
            release_reported: false,
            hits_spent: [0; MOST_PLAYERS],
            charged_ticks: 0,
            recent_hits: [None; Self::RECENT_HITS],
            move_freshness: 1.0,
            combo_hits: 0,
            combo_ticks: 0,
            statuses: Statuses::default(),
            last_attacker: None,
            grabbed_by: None,
            wall: 0.0,
            wall_jumps_used: 0,
            drift: 0.0,
            invulnerable_ticks: 0,
            cooldown_ticks: [0; Button::COUNT],
            is_recovery: [false; Button::COUNT],
            spent_in_air: [false; Button::COUNT],
            air_jumps_used: 0,
            grace_ticks: 0,
            jumping: false,
            launched: false,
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

    pub(crate) fn has_wall_jump(&self) -> bool {
        self.wall != 0.0 && self.wall_jumps_used < self.handling.wall_jumps
    }

    pub(crate) fn current_move<'a>(&self, setup: &'a Setup, player: PlayerId) -> Option<&'a Move> {
        match self.action {
            Action::Move(_) if self.following_up => setup.kits[player].follow_up.as_ref(),
            Action::Move(_) => setup.move_in(player, self.slot),
            _ => None,
        }
    }

    /// Turns the special into the kit's follow-up, if it has one.
    pub(crate) fn follow_up(&mut self, setup: &Setup, player: PlayerId) {
        if let Some(next) = &setup.kits[player].follow_up {
            self.begin(Action::Move(Button::Special), next.total_ticks());
            (self.following_up, self.hits_spent) = (true, [0; MOST_PLAYERS]);
        }
    }

    /// From 1, up to 2 for a full charge of `current`.
    pub(crate) fn charge_multiplier(&self, current: &Move) -> f32 {
        1.0 + f32::from(self.charged_ticks) / f32::from(current.charge_ticks.max(1))
    }

    /// Whether a hit now would continue a combo.
    pub fn is_reeling(&self) -> bool {
        matches!(self.action, Action::Hitstun | Action::Dazed | Action::Frozen | Action::Held)
    }

    /// Whether it is safe from what a foe does without landing a blow.
    pub(crate) fn is_protected(&self, rules: &Rules) -> bool {
        rules.full_protection && self.is_invulnerable()
    }

    pub(crate) fn heal(&mut self, health: f32) -> f32 {
        let gained = health.min(Self::FULL_HEALTH - self.health);
        self.health += gained;
        gained
    }

    pub(crate) fn hurt(&mut self, damage: f32) {
        self.health = (self.health - damage).max(0.0);
    }

    pub(crate) fn hurt_by(&mut self, attacker: PlayerId, damage: f32) {
        self.hurt(damage);
        self.last_attacker = Some(attacker);
    }

    pub(crate) fn hurtbox(&self) -> Rect {
        Rect::around(self.centre(), self.half_hurtbox)
    }

    /// Its hurtbox as `attacker`'s swing meets it, given the way from the attacker's feet to its own.
    pub(crate) fn hurtbox_from(&self, attacker: &Self, offset: Vec2) -> Rect {
        Rect::around(offset + Vec2::Y * (attacker.half_hurtbox.y - self.half_hurtbox.y), self.half_hurtbox)
    }

    /// How much further apart than two usual fighters it and `other` stand when they touch.
    pub(crate) fn extra_gap(&self, other: &Self) -> f32 {
        self.half_hurtbox.x + other.half_hurtbox.x - Self::WIDTH
    }

    /// The room that any fighter takes among the terrain.
    pub(crate) fn body_at(feet: Vec2) -> Rect {
        Rect::around(feet - Vec2::new(0.0, Self::HALF_SIZE.y), Self::HALF_SIZE)
    }

    pub(crate) fn teleport(&mut self, feet: Vec2, layout: &Layout) {
        (self.position, self.move_start) = (feet, None);
        self.grounded &= layout.floor_below(feet, 0.0) == Some(feet.y);
    }

    /// Whether the current or latest move's strike has met anyone.
    pub(crate) fn has_connected(&self) -> bool {
        self.hits_spent != [0; MOST_PLAYERS]
    }

    pub(crate) fn holder(&self) -> Option<PlayerId> {
        self.grabbed_by.filter(|_| self.action == Action::Held)
    }

    pub fn is_defeated(&self) -> bool {
        self.action == Action::Defeated
    }

    pub(crate) fn is_in_play(&self) -> bool {
        !matches!(self.action, Action::Returning | Action::Defeated)
    }

    pub(crate) fn begin(&mut self, action: Action, length: u16) {
        self.action = action;
        self.action_ticks = 0;
        self.action_length = length;
        (self.move_start, self.release_reported) = (None, false);
    }

    pub(crate) fn regain_recovery_moves(&mut self) {
        self.spent_in_air = [false; Button::COUNT];
        for (cooldown, _) in self.cooldown_ticks.iter_mut().zip(self.is_recovery).filter(|(_, recovery)| *recovery) {
            *cooldown = 0;
        }
    }

    pub(crate) fn leave_ground(&mut self, vertical_speed: f32) {
        self.velocity.y = vertical_speed;
        self.grounded = false;
        self.grace_ticks = 0;
        (self.jumping, self.launched) = (false, false);
    }
}
