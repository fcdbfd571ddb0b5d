//! The presentation of one match: everything that is seen or heard and cannot change the winner.

mod finale;
mod impacts;
mod reactions;
#[cfg(test)]
mod tests;
mod trails;

use glam::Vec2;
use skyforge_core::{Match, Side};

pub use self::finale::Finale;
use super::announcer::{Announcer, Line};
use super::camera::{Camera, Framing};
use super::cast::Contender;
use super::ease::in_out_cubic;
use super::lights::{Flash, Lights};
use super::particles::{self, Particles};
use super::puppet::{Moment, Puppet};
use super::sound::Cue;
use super::tally::{self, Tally};

const LABEL_HEIGHT: f32 = 22.0;

/// What the player and the device ask of the effects.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comfort {
    /// No shake, zoom or flashes.
    pub reduced_motion: bool,
    /// Fewer particles.
    pub touch_device: bool,
}

/// A jolt for one player's pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub side: Side,
    /// From 0 to 1.
    pub strength: f32,
}

pub struct Show {
    pub cast: [Contender; 2],
    pub puppets: [Puppet; 2],
    pub particles: Particles,
    pub announcer: Announcer,
    pub tallies: [Tally; 2],
    pub finale: Option<Finale>,
    /// Whoever last attacked, blocked or came back is drawn over the other.
    pub in_front: Side,
    /// Sounds waiting to be played.
    pub cues: Vec<Cue>,
    pub rumbles: Vec<Rumble>,
    /// Seconds of match time, which slow motion stretches.
    pub clock: f32,
    /// How far the clock is from the latest tick to the next, or 1 while an impact holds everything still.
    pub blend: f32,
    /// Training's view of hurtboxes, swings and shots.
    pub show_hitboxes: bool,
    camera: Camera,
    lights: Lights,
    comfort: Comfort,
    was_frozen: [bool; 2],
    /// Where each fighter is about to shatter, and whether it left the screen to get there.
    shattering: [Option<(Vec2, bool)>; 2],
}

impl Show {
    pub fn new(cast: [Contender; 2], fight: &Match) -> Self {
        let mut announcer = Announcer::default();
        announcer.say(Line::Headline, "READY".into(), None, 1.0);
        Self {
            puppets: Side::BOTH.map(|side| Puppet::new(&cast[side], fight, side)),
            cast,
            show_hitboxes: false,
            particles: Particles::new(),
            announcer,
            tallies: Default::default(),
            finale: None,
            in_front: Side::One,
            cues: Vec::new(),
            rumbles: Vec::new(),
            clock: 0.0,
            blend: 0.0,
            camera: Camera::default(),
            lights: Lights::default(),
            comfort: Comfort::default(),
            was_frozen: [false; 2],
            shattering: [None; 2],
        }
    }

    pub fn set_comfort(&mut self, comfort: Comfort) {
        self.comfort = comfort;
        self.particles.cap = if comfort.touch_device { particles::TOUCH_CAP } else { particles::CAP };
    }

    /// Called after every tick.
    pub fn observe(&mut self, fight: &Match) {
        self.was_frozen = [self.was_frozen[1], fight.hitstop_ticks() > 0];
        self.puppets.iter_mut().for_each(|puppet| puppet.follow(fight));
        for event in fight.events() {
            tally::count(&mut self.tallies, event);
            self.react(event, fight);
        }
        if !self.was_frozen[1] {
            Side::BOTH.into_iter().for_each(|side| self.shatter(side));
        }
        if !self.was_frozen[0] {
            self.shed_trails(fight);
        }
    }

    /// Called once a frame, after its ticks. `seconds` is real time, and `blend` the share of a tick left over.
    pub fn advance(&mut self, fight: &Match, seconds: f32, blend: f32) {
        let match_seconds = seconds * self.time_scale();
        self.clock += match_seconds;
        self.blend = if self.was_frozen[0] { 1.0 } else { blend };
        for puppet in &mut self.puppets {
            puppet.advance(fight, Moment { seconds: match_seconds, blend });
        }
        // Debris hangs in the air through an impact, then flies.
        self.particles.advance(match_seconds * if fight.hitstop_ticks() > 0 { 0.45 } else { 1.0 });
        self.camera.advance(seconds);
        self.lights.advance(seconds);
        self.announcer.advance(seconds);
        self.advance_finale(fight, seconds);
    }

    /// The speed of match time: 1, except in the slow-motion finish.
    pub fn time_scale(&self) -> f32 {
        self.finale.as_ref().map_or(1.0, Finale::time_scale)
    }

    /// How far to raise each name label: when the fighters are close, the upper one steps above the other.
    pub fn label_lifts(&self) -> [f32; 2] {
        let gap = self.puppets[1].pose.feet - self.puppets[0].pose.feet;
        let crowding = in_out_cubic((130.0 - gap.x.abs()) / 40.0);
        let lift = crowding * (LABEL_HEIGHT - gap.y.abs()).max(0.0);
        if gap.y > LABEL_HEIGHT / 4.0 { [lift, 0.0] } else { [0.0, lift] }
    }

    pub fn framing(&self) -> Framing {
        if self.comfort.reduced_motion { Framing::STILL } else { self.camera.framing() }
    }

    /// The flash that is lit, and its brightness.
    pub fn flash(&self) -> Option<(Flash, f32)> {
        self.lights.lit().filter(|_| !self.comfort.reduced_motion)
    }
}
