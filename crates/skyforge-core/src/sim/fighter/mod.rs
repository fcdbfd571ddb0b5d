//! One fighter's state.

mod action;
mod body;
mod readings;

use glam::Vec2;
use rand_pcg::Pcg32;

pub use self::action::Action;
use super::controls::Controls;
use super::statuses::Statuses;
use super::turn::{Hang, MoveStart};
use crate::content::{Handling, Move, Rules, Setup, Slot};
use crate::math::sign_or;
use crate::{Button, MOST_PLAYERS, PlayerId};

#[derive(Clone, Debug)]
pub struct Fighter {
    /// These four come from the setup, and never change.
    pub(super) size: f32,
    pub(crate) half_hurtbox: Vec2,
    pub(crate) handling: Handling,
    pub(super) foes: [bool; MOST_PLAYERS],
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) facing: f32,
    pub(crate) grounded: bool,
    pub(crate) health: f32,
    pub(crate) stocks: u8,
    /// The tick in which it lost its last stock.
    pub(super) defeat_tick: u32,
    pub(crate) shield: f32,
    pub(crate) action: Action,
    pub(crate) action_ticks: u16,
    /// Zero for an action that lasts until something ends it.
    pub(crate) action_length: u16,
    /// Turns that it misses for an impact which leaves the rest of the match running.
    pub(crate) hitstop_ticks: u8,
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
    /// It means nothing unless the action is [`Action::Hanging`].
    pub(super) hang: Option<Hang>,
    pub(crate) ledge_catches: u8,
    /// Until it can catch a ledge again.
    pub(crate) recatch_ticks: u16,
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
    /// Whether its latest hit threw it, rather than holding it for another or pulling it in.
    pub(super) is_flung: bool,
    /// Who threw it in this tick.
    pub(super) just_flung_by: Option<PlayerId>,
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

    /// At `position`, which is one of the layout's starts.
    pub(crate) fn at_start(setup: &Setup, player: PlayerId, position: Vec2) -> Self {
        let to_the_others = setup.layout.spawns.iter().map(|start| start.x - position.x).sum();
        let by_seat = if player == PlayerId::One { 1.0 } else { -1.0 };
        let when_level = if setup.is_duel() { by_seat } else { sign_or(-position.x, 1.0) };
        let mut foes = [false; MOST_PLAYERS];
        setup.foes(player).for_each(|foe| foes[foe] = true);
        let physique = &setup.kits[player].physique;
        Self {
            size: physique.size,
            half_hurtbox: Self::HALF_SIZE * Vec2::new(physique.width, 1.0) * physique.size,
            handling: physique.handling(&setup.rules.physics),
            foes,
            position,
            velocity: Vec2::ZERO,
            facing: sign_or(to_the_others, when_level),
            grounded: setup.layout.floor_below(position, 0.0) == Some(position.y),
            health: Self::FULL_HEALTH,
            stocks: setup.rules.stocks,
            defeat_tick: 0,
            shield: Self::FULL_SHIELD,
            action: Action::Free,
            action_ticks: 0,
            action_length: 0,
            hitstop_ticks: 0,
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
            hang: None,
            ledge_catches: 0,
            recatch_ticks: 0,
            drift: 0.0,
            invulnerable_ticks: 0,
            cooldown_ticks: [0; Button::COUNT],
            is_recovery: [false; Button::COUNT],
            spent_in_air: [false; Button::COUNT],
            air_jumps_used: 0,
            grace_ticks: 0,
            jumping: false,
            launched: false,
            is_flung: false,
            just_flung_by: None,
            landing_lag_ticks: 0,
            shield_spent: false,
            shield_strain_ticks: 0,
            streak: 0,
            streak_ticks: 0,
            controls: Controls::default(),
            rng: Pcg32::new(setup.seed, 0),
        }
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
        self.blame(attacker);
    }

    /// A teammate never gets the credit for a knockout, nor takes it from a foe.
    pub(crate) fn blame(&mut self, attacker: PlayerId) {
        if self.foes[attacker] {
            self.last_attacker = Some(attacker);
        }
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

    pub(crate) fn regain_jumps(&mut self) {
        (self.air_jumps_used, self.wall_jumps_used) = (0, 0);
        self.spent_in_air = [false; Button::COUNT];
    }

    pub(crate) fn leave_ground(&mut self, vertical_speed: f32) {
        self.velocity.y = vertical_speed;
        self.grounded = false;
        self.grace_ticks = 0;
        (self.jumping, self.launched) = (false, false);
    }
}
