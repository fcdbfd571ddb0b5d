//! The computer sees the others late, as a person does, and has to guess what has happened since.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::content::{Flight, Handling, Motion, Move, Setup};
use crate::sim::{Action, Fighter, Match, Projectile};
use crate::{Input, MOST_PLAYERS, PerPlayer, PlayerId};

/// Nobody runs one way for ever, so a free fighter is expected to keep its speed for only this long.
const STEADY_TICKS: f32 = 26.0;
/// It keeps track of this many of each player's shots.
const SHOTS_EACH: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct SeenShot {
    pub flight: Flight,
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub warning_ticks: u16,
}

#[derive(Clone, Debug)]
struct Snapshot {
    fighters: PerPlayer<Fighter>,
    /// Those that can hurt it.
    shots: ArrayVec<SeenShot, { SHOTS_EACH * (MOST_PLAYERS - 1) }>,
    clock: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Perception {
    /// Oldest first.
    snapshots: VecDeque<Snapshot>,
    delay_ticks: usize,
    /// Ticks in which things moved, which leaves out hitstop.
    clock: u32,
}

/// The match as it was, and how long ago that is.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub setup: &'a Setup,
    pub fighters: &'a PerPlayer<Fighter>,
    pub shots: &'a [SeenShot],
    pub age: f32,
}

/// One fighter of a [`Sight`].
#[derive(Clone, Copy)]
pub(super) struct Observation<'a> {
    pub player: PlayerId,
    pub foe: &'a Fighter,
    pub doing: Option<&'a Move>,
    pub age: f32,
}

impl Perception {
    pub fn new(delay_ticks: usize) -> Self {
        Self { snapshots: VecDeque::with_capacity(delay_ticks + 1), delay_ticks, clock: 0 }
    }

    pub fn look<'a>(&'a mut self, fight: &'a Match, player: PlayerId) -> Sight<'a> {
        if self.snapshots.len() > self.delay_ticks {
            self.snapshots.pop_front();
        }
        self.clock += u32::from(fight.hitstop_ticks() == 0);
        let live = |owner| fight.projectiles(owner).iter().filter(|shot| shot.rest_ticks[player] == 0).take(SHOTS_EACH);
        self.snapshots.push_back(Snapshot {
            fighters: fight.per_player(|player| fight.fighter(player).clone()),
            shots: fight.setup().targets(player).flat_map(live).map(see).collect(),
            clock: self.clock,
        });
        let Snapshot { fighters, shots, clock } = &self.snapshots[0];
        Sight { setup: fight.setup(), fighters, shots, age: (self.clock - clock) as f32 }
    }
}

impl<'a> Sight<'a> {
    pub fn of(self, player: PlayerId) -> Observation<'a> {
        let foe = &self.fighters[player];
        Observation { player, foe, doing: foe.current_move(self.setup, player), age: self.age }
    }

    /// Those still in the match who can hurt `player`.
    pub fn dangers_to(self, player: PlayerId) -> impl Iterator<Item = Observation<'a>> {
        self.setup.targets(player).map(move |other| self.of(other)).filter(|seen| !seen.foe.is_defeated())
    }
}

fn see(shot: &Projectile) -> SeenShot {
    let radius = shot.radius_at(f32::from(shot.age_ticks + 14).min(shot.shot.life_ticks.into()));
    SeenShot {
        flight: shot.shot.flight,
        position: shot.position,
        velocity: shot.velocity,
        radius,
        warning_ticks: shot.warning_ticks,
    }
}

impl Observation<'_> {
    /// How much longer the foe cannot act.
    pub fn busy_ticks(&self) -> f32 {
        (f32::from(self.foe.action_length.saturating_sub(self.foe.action_ticks)) - self.age).max(0.0)
    }

    /// How much longer nothing can touch the foe.
    pub fn safe_ticks(&self) -> f32 {
        let coming = self
            .doing
            .filter(|doing| doing.invulnerable_ticks > 0)
            .map_or(0, |doing| (doing.windup_ticks + doing.invulnerable_ticks).saturating_sub(self.foe.action_ticks));
        f32::from(self.foe.invulnerable_ticks.max(coming)) - self.age
    }

    /// Where its feet will probably be `ticks` from now.
    pub fn foe_at(&self, setup: &Setup, ticks: f32) -> Vec2 {
        let (foe, ticks) = (self.foe, ticks + self.age);
        let dashed = self.doing.map_or(0.0, |doing| dash_distance(doing, foe.action_ticks, ticks) * foe.facing);
        match foe.action {
            Action::Frozen | Action::Held | Action::Hanging | Action::Returning => foe.position,
            Action::Free => coast(setup, foe, foe.velocity.x * ticks.min(STEADY_TICKS), ticks),
            _ if dashed != 0.0 => coast(setup, foe, dashed, 0.0),
            _ => coast(setup, foe, slide_distance(foe, ticks), ticks),
        }
    }
}

/// How far a dash that is `elapsed` ticks old goes in the next `ticks`.
pub(super) fn dash_distance(doing: &Move, elapsed: u16, ticks: f32) -> f32 {
    let Motion::Dash { speed } = doing.motion else { return 0.0 };
    let active_by = |ticks: f32| (ticks - f32::from(doing.windup_ticks)).clamp(0.0, doing.active_ticks.into());
    speed * (active_by(f32::from(elapsed) + ticks) - active_by(elapsed.into()))
}

/// How far friction lets a fighter go in `ticks`.
pub(super) fn slide_distance(fighter: &Fighter, ticks: f32) -> f32 {
    let friction = if fighter.grounded { fighter.handling.ground } else { fighter.handling.air }.friction;
    // Close to the sum of the geometric series, without its power.
    let limit = friction / (1.0 - friction);
    fighter.velocity.x * limit * ticks / (ticks + limit * 0.75).max(1.0) * 0.9
}

/// A fighter's feet after going `sideways` and falling freely for `ticks`.
pub(super) fn coast(setup: &Setup, fighter: &Fighter, sideways: f32, ticks: f32) -> Vec2 {
    let x = fighter.position.x + sideways;
    if fighter.grounded {
        return fighter.position.with_x(x);
    }
    let Handling { gravity, fastest_fall, glide_speed, .. } = fighter.handling;
    let fastest_fall = glide_speed.filter(|_| fighter.is_gliding()).unwrap_or(fastest_fall);
    let is_short_hop = fighter.jumping && !fighter.controls.held.holds(Input::JUMP);
    let gravity = gravity + if is_short_hop { setup.rules.physics.jump_cut * 0.7 } else { 0.0 };
    let drop = (fighter.velocity.y * ticks + gravity * ticks * ticks / 2.0).min(fastest_fall * ticks);
    let y = fighter.position.y + drop;
    let floor = setup.layout.floor_below(Vec2::new(x, fighter.position.y), 12.0);
    Vec2::new(x, floor.map_or(y, |floor| floor.min(y)))
}
