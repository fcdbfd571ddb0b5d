//! The one helper that the scripted tests go through.

use glam::Vec2;

pub use crate::Character::*;
pub use crate::PlayerId::{Four, One, Three, Two};
pub use crate::{Action, Button, Character, Event, Fighter, Input, Match, Phase, PlayerId, Setup};

pub const NONE: Input = Input::NONE;
pub const LEFT: Input = Input::LEFT;
pub const RIGHT: Input = Input::RIGHT;
pub const JUMP: Input = Input::JUMP;
pub const DOWN: Input = Input::DOWN;
pub const ATTACK: Input = Input::LIGHT;
pub const DAMAGING_JUMP: Input = Input::HEAVY;
pub const SPECIAL: Input = Input::SPECIAL;
pub const SHIELD: Input = Input::DEFEND;
pub const GROUND: f32 = 620.0;

/// A match past its intro, with every event so far.
pub struct Scene {
    pub fight: Match,
    pub events: Vec<Event>,
}

impl Scene {
    pub fn from_setup(setup: Setup) -> Self {
        let mut fight = Match::new(setup);
        while fight.phase() == Phase::Intro {
            fight.step([NONE; 4]);
        }
        Self { fight, events: Vec::new() }
    }

    /// `character` against Rook, at their spawns.
    pub fn new(character: Character) -> Self {
        Self::from_setup(Setup::clash([character, Rook], 1))
    }

    /// `character` in the middle of the ground, with Rook `gap` to the right.
    pub fn duel(character: Character, gap: f32) -> Self {
        let mut scene = Self::new(character);
        scene.place(One, 0.0, GROUND).place(Two, gap, GROUND);
        scene
    }

    pub fn place(&mut self, player: PlayerId, x: f32, y: f32) -> &mut Self {
        let position = Vec2::new(x, y);
        self.edit(player).grounded = self.fight.setup().layout().floor_below(position, 0.0) == Some(y);
        self.edit(player).position = position;
        self
    }

    pub fn edit(&mut self, player: PlayerId) -> &mut Fighter {
        &mut self.fight.state.fighters[player]
    }

    pub fn of(&self, player: PlayerId) -> &Fighter {
        self.fight.fighter(player)
    }

    pub fn one(&self) -> &Fighter {
        self.fight.fighter(One)
    }

    pub fn two(&self) -> &Fighter {
        self.fight.fighter(Two)
    }

    /// Holds both players' inputs for `ticks`.
    pub fn both(&mut self, ticks: u32, one: Input, two: Input) -> &mut Self {
        self.all(ticks, [one, two, NONE, NONE])
    }

    /// Holds every seat's input for `ticks`.
    pub fn all(&mut self, ticks: u32, inputs: [Input; 4]) -> &mut Self {
        for _ in 0..ticks {
            self.fight.step(inputs);
            self.events.extend(self.fight.events());
        }
        self
    }

    /// Holds Player 1's input for `ticks`.
    pub fn hold(&mut self, ticks: u32, input: Input) -> &mut Self {
        self.both(ticks, input, NONE)
    }

    pub fn tap(&mut self, input: Input) -> &mut Self {
        self.hold(1, input)
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(ticks, NONE)
    }

    /// Holds both inputs until `done`, and returns how many ticks that took.
    #[track_caller]
    pub fn until(&mut self, one: Input, two: Input, done: impl Fn(&Self) -> bool) -> u32 {
        (1..=6000).find(|_| done(self.both(1, one, two))).expect("it never happened")
    }

    /// Holds both inputs through the current hitstop.
    pub fn thaw(&mut self, one: Input, two: Input) -> &mut Self {
        self.both(self.fight.hitstop_ticks().into(), one, two)
    }

    /// Player 1's highest point over `ticks` of `input`.
    pub fn peak(&mut self, ticks: u32, input: Input) -> f32 {
        (0..ticks).map(|_| self.hold(1, input).one().position.y).fold(f32::MAX, f32::min)
    }

    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    /// How many of Player 1's moves on `button` have begun.
    pub fn moves(&self, button: Button) -> usize {
        self.count(|event| *event == Event::MoveBegan { player: One, button })
    }

    pub fn jumps(&self) -> usize {
        self.count(|event| *event == Event::Jumped { player: One })
    }
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
