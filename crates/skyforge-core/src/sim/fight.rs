//! A match, and the order of things within a tick.

use std::sync::Arc;

use glam::Vec2;

use super::event::Events;
use super::projectile::Projectiles;
use super::stance::{self, Stance};
use super::turn::Turn;
use super::{Action, Event, Fighter, Outcome, Projectile};
use crate::content::{Move, Setup, Slot};
use crate::{Button, Input, PerPlayer, PlayerId, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Intro,
    Live,
    Over,
}

/// A match in progress. Neither cloning nor stepping it allocates.
#[derive(Clone, Debug)]
pub struct Match {
    setup: Arc<Setup>,
    pub(super) state: State,
}

/// Everything that changes.
#[derive(Clone, Debug)]
pub(super) struct State {
    pub tick: u32,
    pub hitstop_ticks: u8,
    pub fighters: PerPlayer<Fighter>,
    pub projectiles: PerPlayer<Projectiles>,
    pub events: Events,
    /// The outcome, and the checksum of the tick that decided it.
    pub end: Option<(Outcome, u64)>,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let state = State {
            tick: 0,
            hitstop_ticks: 0,
            fighters: setup
                .players()
                .map(|player| Fighter::at_start(&setup, player, setup.layout.spawns[player]))
                .collect(),
            projectiles: setup.players().map(|_| Projectiles::new()).collect(),
            events: Events::default(),
            end: None,
        };
        Self { setup: Arc::new(setup), state }
    }

    /// Plays one tick, with an input for each player in order. Once the match is over, inputs are ignored and bodies
    /// only come to rest: the tick, the outcome and the checksum no longer change.
    pub fn step(&mut self, inputs: impl AsRef<[Input]>) {
        let inputs = inputs.as_ref();
        self.state.events.0.clear();
        match self.phase() {
            Phase::Intro => self.state.step_intro(&self.setup, inputs),
            Phase::Live => self.step_live(inputs),
            Phase::Over => self.state.step_epilogue(&self.setup),
        }
    }

    fn step_live(&mut self, inputs: &[Input]) {
        let (setup, state) = (&*self.setup, &mut self.state);
        state.tick += 1;
        state.read(inputs);
        if !state.tick_hitstop() {
            state.play_tick(setup);
            state.foresee_ring_outs(setup);
        }
        let ticks_left = state.ticks_left(setup);
        if ticks_left.is_multiple_of(TICKS_PER_SECOND) && !setup.rules.endless && setup.is_timed() {
            state.events.report(Event::SecondPassed { seconds_left: ticks_left / TICKS_PER_SECOND });
        }
        state.decide(setup);
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        self.setup.players()
    }

    pub fn per_player<T>(&self, value: impl FnMut(PlayerId) -> T) -> PerPlayer<T> {
        self.players().map(value).collect()
    }

    pub fn nearest_foe(&self, player: PlayerId) -> PlayerId {
        self.foe_nearest_to(player, self.fighter(player).centre())
    }

    /// The foe that a shot of `player`'s at `point` aims for.
    pub fn foe_nearest_to(&self, player: PlayerId, point: Vec2) -> PlayerId {
        nearest_foe(&self.setup, &self.state.fighters, player, point)
    }

    /// Ticks played, the intro's included.
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    pub fn phase(&self) -> Phase {
        match self.state.end {
            Some(_) => Phase::Over,
            None if self.state.tick < self.setup.rules.intro_ticks => Phase::Intro,
            None => Phase::Live,
        }
    }

    /// Rounded up, as a countdown shows it.
    pub fn seconds_left(&self) -> u32 {
        self.state.ticks_left(&self.setup).div_ceil(TICKS_PER_SECOND)
    }

    /// How many of the next ticks `player` stands still for, whether the impact stopped everyone or only those it joined.
    pub fn hitstop_ticks_of(&self, player: PlayerId) -> u8 {
        self.state.hitstop_ticks + self.fighter(player).hitstop_ticks
    }

    /// For how many of the next ticks an impact freezes the whole match.
    pub fn hitstop_ticks(&self) -> u8 {
        self.state.hitstop_ticks
    }

    pub fn fighter(&self, player: PlayerId) -> &Fighter {
        &self.state.fighters[player]
    }

    /// The move that `player` is in the middle of.
    pub fn current_move(&self, player: PlayerId) -> Option<&Move> {
        self.state.current_move(&self.setup, player)
    }

    /// The share of its damage that `player`'s move in `slot` would deal if it began now.
    pub fn freshness(&self, player: PlayerId, slot: Slot) -> f32 {
        self.fighter(player).freshness(&self.setup, slot)
    }

    /// Whether moves go stale in training; each change starts them fresh. A real match keeps its rules.
    pub fn set_staleness(&mut self, is_on: bool) {
        if self.setup.rules.endless && self.setup.rules.keeps_moves_fresh == is_on {
            Arc::make_mut(&mut self.setup).rules.keeps_moves_fresh = !is_on;
            self.state.fighters.iter_mut().for_each(|fighter| fighter.recent_hits.fill(None));
        }
    }

    /// Whether `player` is falling below ground level, where Jump would still bring it back.
    pub fn can_jump_out_of_pit(&self, player: PlayerId) -> bool {
        let fighter = self.fighter(player);
        let has_recovery = fighter.action == Action::Free && !fighter.spent_in_air[Button::Heavy as usize];
        self.setup.rules.jump_rescues && has_recovery && self.setup.layout.is_below_ground(fighter.position.y)
    }

    pub fn projectiles(&self, owner: PlayerId) -> &[Projectile] {
        &self.state.projectiles[owner]
    }

    /// What happened in the latest tick.
    pub fn events(&self) -> &[Event] {
        &self.state.events.0
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.end.map(|(outcome, _)| outcome)
    }

    /// A digest of the state, the same on every target.
    pub fn checksum(&self) -> u64 {
        self.state.end.map_or_else(|| self.state.checksum(), |(_, checksum)| checksum)
    }
}

impl State {
    pub fn ticks_left(&self, setup: &Setup) -> u32 {
        let played = if setup.rules.endless || setup.rules.untimed {
            0
        } else {
            self.tick.saturating_sub(setup.rules.intro_ticks)
        };
        (setup.rules.time_limit_seconds * TICKS_PER_SECOND).saturating_sub(played)
    }

    pub fn current_move<'a>(&self, setup: &'a Setup, player: PlayerId) -> Option<&'a Move> {
        self.fighters[player].current_move(setup, player)
    }

    pub fn freeze(&mut self, ticks: u8) {
        self.hitstop_ticks = self.hitstop_ticks.max(ticks);
    }

    fn step_intro(&mut self, setup: &Setup, inputs: &[Input]) {
        self.tick += 1;
        self.read(inputs);
        self.fighters.iter_mut().for_each(|fighter| fighter.controls.age());
        if self.tick == setup.rules.intro_ticks {
            self.events.report(Event::Started);
        }
    }

    fn step_epilogue(&mut self, setup: &Setup) {
        self.fighters.iter_mut().for_each(|fighter| fighter.controls = Default::default());
        if !self.tick_hitstop() {
            self.take_turns(setup);
            self.fly_projectiles(setup);
        }
    }

    fn read(&mut self, inputs: &[Input]) {
        for player in self.fighters.players() {
            self.fighters[player].controls.read(inputs[player.index()]);
        }
    }

    pub fn tick_hitstop(&mut self) -> bool {
        let frozen = self.hitstop_ticks > 0;
        self.hitstop_ticks -= u8::from(frozen);
        frozen
    }

    /// All that happens in a live tick that hitstop does not freeze.
    pub fn play_tick(&mut self, setup: &Setup) {
        self.take_turns(setup);
        self.move_held_fighters(setup);
        self.end_shots_of_the_defeated();
        self.fly_projectiles(setup);
        self.tick_statuses(setup);
        self.exchange_blows(setup);
        self.apply_knockouts(setup);
    }

    fn take_turns(&mut self, setup: &Setup) {
        let stances = self.fighters.iter().map(Stance::of).collect();
        for player in setup.players() {
            let fighter = &mut self.fighters[player];
            if fighter.hitstop_ticks > 0 {
                fighter.hitstop_ticks -= 1;
                continue;
            }
            let (projectiles, events) = (&mut self.projectiles[player], &mut self.events);
            Turn { setup, player, facing: fighter.facing, fighter, projectiles, stances: &stances, events }.take();
        }
        self.catch_ledges(setup);
    }
}

/// The foe that `player`, or a shot of theirs at `point`, goes for.
pub(super) fn nearest_foe(setup: &Setup, fighters: &PerPlayer<Fighter>, player: PlayerId, point: Vec2) -> PlayerId {
    stance::nearest_foe(setup, player, point, fighters[player].facing, |foe| Stance::of(&fighters[foe]))
}
