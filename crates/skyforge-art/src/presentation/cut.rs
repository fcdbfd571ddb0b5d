//! Joining a match in the middle, as a replay's seek and a take-over do.

use skyforge_core::{Match, TICKS_PER_SECOND};

use super::{Finale, Presentation};
use crate::announcer::Line;
use crate::sound::{Cue, Voice};

/// Poses ease towards what the fighters are doing, and get there in this many frames.
const SETTLING_FRAMES: u32 = 8;
/// The camera gets there in this long.
const SETTLING_SECONDS: f32 = 10.0;
const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

impl Presentation {
    /// Drops everything that was under way, and shows `fight` as it stands, in silence.
    pub fn cut_to(&mut self, fight: &Match) {
        let before = std::mem::replace(self, Self::new(self.lineup.clone(), fight));
        self.audience = before.audience;
        self.set_comfort(before.comfort);
        // Its serial numbers carry on, or the page would take a new message for one that it is showing.
        self.announcer = before.announcer;
        self.announcer.lines = Default::default();
        self.camera.follow.iter_mut().for_each(|one| one.advance(fight, SETTLING_SECONDS));
        (0..SETTLING_FRAMES).for_each(|_| self.advance(fight, TICK_SECONDS, 0.0));
        self.clock = fight.tick() as f32 / TICKS_PER_SECOND as f32;
        if let Some(outcome) = fight.outcome() {
            self.finale = Some(Finale::played_out(outcome));
            self.declare(fight, outcome);
        }
    }

    /// A cut to the tick before, from which the following camera does not jump.
    pub fn step_back_to(&mut self, fight: &Match) {
        let follow = self.camera.follow.take();
        self.cut_to(fight);
        self.camera.follow = follow;
        self.camera.follow.iter_mut().for_each(|one| one.advance(fight, TICK_SECONDS));
    }

    /// Calls a number of a count-in, which ends at 0.
    pub fn call_count(&mut self, number: u8) {
        let (text, voice) =
            if number == 0 { ("GO!".into(), Voice::FightStart) } else { (number.to_string(), Voice::Countdown) };
        self.announcer.say(Line::Headline, text, None, 0.6);
        self.cues.push(Cue::new(voice));
    }
}
