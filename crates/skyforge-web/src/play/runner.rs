//! A match together with its presentation, its clock and its recording.

use skyforge_art::draw::MatchScene;
use skyforge_art::lineup::FighterSpec;
use skyforge_art::presentation::Presentation;
use skyforge_art::tally;
use skyforge_core::{Input, Match, MatchInfo, PerPlayer, Recorder, Replay, Score, Setup};

use super::clock::Ticker;

const COUNT_IN_BEATS: f32 = 3.0;

/// What is left of a finished match.
#[derive(Clone, Debug, PartialEq)]
pub enum Recording {
    Whole(Box<Replay>),
    /// With its score, if it is a match that has one. The score is not yet dated.
    TooLong(Option<Score>),
}

impl Recording {
    pub const TOO_LONG: &str = "This match was too long to keep as a replay.";
}

pub struct MatchRunner {
    pub fight: Match,
    pub presentation: Presentation,
    /// Once a recorded match is over, unless it was too long.
    pub replay: Option<Replay>,
    /// On this screen, so not counting what a take-over starts from.
    pub seconds_played: f64,
    recording: Option<(Recorder, MatchInfo)>,
    /// What is left of a count-in.
    beats_left: f32,
    beat_seconds: f32,
    ticker: Ticker,
}

impl MatchRunner {
    /// Boxed, since it is large, each move would copy it, and the browser's stack is small.
    pub fn new(lineup: impl Into<PerPlayer<FighterSpec>>, setup: Setup) -> Box<Self> {
        let fight = Match::new(setup);
        let presentation = Presentation::new(lineup, &fight);
        Box::new(Self {
            fight,
            presentation,
            replay: None,
            seconds_played: 0.0,
            recording: None,
            beats_left: 0.0,
            beat_seconds: 0.0,
            ticker: Ticker::new(),
        })
    }

    pub fn scene(&self) -> MatchScene<'_> {
        MatchScene { fight: &self.fight, presentation: &self.presentation }
    }

    /// `recorder` has noted every tick so far.
    pub fn record(&mut self, recorder: Recorder, info: MatchInfo) {
        self.recording = Some((recorder, info));
    }

    /// Gives it once, the first time that it is asked after the end.
    pub fn finish_recording(&mut self) -> Option<Recording> {
        let (recorder, info) = self.recording.take_if(|_| self.fight.outcome().is_some())?;
        self.replay = recorder.finish(&self.fight, info.clone());
        Some(match self.replay.clone() {
            Some(replay) => Recording::Whole(Box::new(replay)),
            None => Recording::TooLong(Score::of_match(&self.fight, &info, 0)),
        })
    }

    /// Jumps to another moment of the same match.
    pub fn cut_to(&mut self, fight: Match) {
        if fight.tick() + 1 == self.fight.tick() {
            self.presentation.step_back_to(&fight);
        } else {
            self.presentation.cut_to(&fight);
        }
        (self.fight, self.beats_left, self.ticker) = (fight, 0.0, Ticker::new());
    }

    /// Holds the match still while the players get ready.
    pub fn count_in(&mut self, beat_seconds: f32) {
        (self.beats_left, self.beat_seconds) = (COUNT_IN_BEATS, beat_seconds);
        self.presentation.call_count(COUNT_IN_BEATS as u8);
    }

    pub fn is_counting_in(&self) -> bool {
        self.beats_left > 0.0
    }

    /// Plays the ticks that fall in `seconds` of real time, asking for the inputs of each.
    pub fn advance<I: AsRef<[Input]>>(&mut self, seconds: f64, mut inputs: impl FnMut(&Match) -> I) {
        if self.is_counting_in() {
            return self.count(seconds as f32);
        }
        self.seconds_played += seconds;
        for _ in 0..self.ticker.advance(seconds * f64::from(self.presentation.time_scale())) {
            self.step(inputs(&self.fight));
        }
        self.presentation.advance(&self.fight, seconds as f32, self.ticker.blend());
    }

    /// Plays up to so many `ticks` unseen and unheard, but recorded and tallied, and then cuts to where they end.
    pub fn hurry(&mut self, ticks: u32, mut inputs: impl FnMut(&Match) -> PerPlayer<Input>) {
        let mut tallies = self.presentation.tallies.clone();
        let last_tick = self.fight.tick() + ticks;
        while self.fight.tick() < last_tick && self.fight.outcome().is_none() {
            self.step_unseen(&inputs(&self.fight));
            self.fight.events().iter().for_each(|event| tally::count(&mut tallies, event, &self.fight));
        }
        self.presentation.cut_to(&self.fight);
        (self.presentation.tallies, self.beats_left) = (tallies, 0.0);
    }

    pub fn step(&mut self, inputs: impl AsRef<[Input]>) {
        self.step_unseen(inputs.as_ref());
        self.presentation.observe(&self.fight);
    }

    fn step_unseen(&mut self, inputs: &[Input]) {
        self.fight.step(inputs);
        if let Some((recorder, _)) = &mut self.recording {
            recorder.note(inputs, &self.fight);
        }
    }

    fn count(&mut self, seconds: f32) {
        let called = self.beats_left.ceil();
        self.beats_left -= seconds / self.beat_seconds;
        if self.beats_left.ceil() < called {
            self.presentation.call_count(self.beats_left.ceil() as u8);
        }
        self.presentation.advance(&self.fight, seconds, self.ticker.blend());
    }
}
