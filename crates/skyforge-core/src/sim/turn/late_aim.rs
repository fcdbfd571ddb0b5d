//! A direction that comes just after a move's button.
//!
//! Nothing waits for it. The move begins at once, and when the direction arrives the fighter's last few ticks are played
//! again as if both had been pressed together. What the foe did meanwhile stands.

use glam::Vec2;

use super::Turn;
use crate::sim::{Event, Fighter};
use crate::{Button, Input};

/// All that the first ticks of a move can change in its own fighter, as it was before them.
#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct MoveStart {
    /// What was held when the move was last aimed.
    held: Input,
    played_ticks: u8,
    /// It can be aimed until more ticks than this have been played.
    aim_ticks: u8,
    position: Vec2,
    velocity: Vec2,
    grounded: bool,
    jumping: bool,
    launched: bool,
    wall: f32,
    grace_ticks: u16,
    air_jumps_used: u8,
    wall_jumps_used: u8,
    spent_in_air: [bool; Button::COUNT],
    landing_lag_ticks: u16,
    pub(super) invulnerable_ticks: u16,
}

impl MoveStart {
    pub(super) fn of(fighter: &Fighter, aim_ticks: u8) -> Self {
        Self {
            held: fighter.controls.held,
            played_ticks: 0,
            aim_ticks,
            position: fighter.position,
            velocity: fighter.velocity,
            grounded: fighter.grounded,
            jumping: fighter.jumping,
            launched: fighter.launched,
            wall: fighter.wall,
            grace_ticks: fighter.grace_ticks,
            air_jumps_used: fighter.air_jumps_used,
            wall_jumps_used: fighter.wall_jumps_used,
            spent_in_air: fighter.spent_in_air,
            landing_lag_ticks: fighter.landing_lag_ticks,
            invulnerable_ticks: fighter.invulnerable_ticks,
        }
    }

    fn rewound(&self, fighter: &Fighter) -> Fighter {
        Fighter {
            position: self.position,
            velocity: self.velocity,
            grounded: self.grounded,
            jumping: self.jumping,
            launched: self.launched,
            wall: self.wall,
            grace_ticks: self.grace_ticks,
            air_jumps_used: self.air_jumps_used,
            wall_jumps_used: self.wall_jumps_used,
            spent_in_air: self.spent_in_air,
            landing_lag_ticks: self.landing_lag_ticks,
            invulnerable_ticks: self.invulnerable_ticks,
            ..fighter.clone()
        }
    }

    /// Letting go of a direction is not aiming.
    fn is_aimed_anew_by(&self, held: Input) -> bool {
        let turns = held.direction() != 0.0 && held.direction() != self.held.direction();
        turns || held.holds(Input::DOWN) && !self.held.holds(Input::DOWN)
    }
}

impl Fighter {
    /// Whether holding `input` in the next tick would aim its move anew.
    pub(crate) fn would_aim_late(&self, input: Input) -> bool {
        !self.has_connected() && self.move_start.is_some_and(|start| start.is_aimed_anew_by(input))
    }

    pub(super) fn age_move_start(&mut self) {
        self.move_start.take_if(|start| {
            start.played_ticks += 1;
            start.played_ticks > start.aim_ticks
        });
    }
}

impl Turn<'_> {
    pub(super) fn take_late_aim(&mut self) {
        let (held, button) = (self.fighter.controls.held, self.fighter.slot.button);
        let Some(start) = self.fighter.move_start.filter(|_| self.fighter.would_aim_late(held)) else { return };
        let rewound = start.rewound(self.fighter);
        let Some((slot, chosen)) = self.aimed_move(&rewound, button) else { return };
        let before = std::mem::replace(self.fighter, rewound);
        self.begin_move(slot, chosen);
        self.fighter.move_start = Some(MoveStart { held, ..start });
        self.fighter.release_reported = before.release_reported;
        if before.facing != self.fighter.facing || self.setup.move_in(self.player, before.slot) != Some(chosen) {
            self.events.report(Event::MoveAimed { player: self.player, was_released: before.release_reported });
        }
        self.play_again(start.played_ticks);
        if before.grounded {
            // Its landing has been reported already.
            self.events.0.retain(|event| !matches!(event, Event::Landed { player, .. } if *player == self.player));
        }
    }

    /// Only the timers that were rewound run again.
    fn play_again(&mut self, ticks: u8) {
        self.perform();
        for _ in 1..ticks {
            let fighter = &mut *self.fighter;
            let cooldown_ticks = &mut fighter.cooldown_ticks[fighter.slot.button as usize];
            for timer in [&mut fighter.invulnerable_ticks, &mut fighter.grace_ticks, cooldown_ticks] {
                *timer = timer.saturating_sub(1);
            }
            fighter.action_ticks = fighter.action_ticks.saturating_add(1);
            self.perform();
        }
    }
}
