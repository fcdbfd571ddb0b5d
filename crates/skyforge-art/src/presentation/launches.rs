//! Lethal launches and ledges.

use glam::Vec2;
use skyforge_core::{Action, Match, PlayerId};

use super::reactions::{UP, cue_at, sideways};
use super::{Presentation, Rumble};
use crate::bursts;
use crate::color::{DAMAGE, IMPACT, PLAYERS, WHITE};
use crate::ease::{in_out_cubic, lerp};
use crate::lights::Flash;
use crate::sound::Voice;

const SLOWEST: f32 = 0.25;
/// Of real time after the impact's freeze: usually, and when the launch ends the match.
const SLOW_SECONDS: f32 = 0.4;
const FINAL_SLOW_SECONDS: f32 = 0.7;
/// The last part of that, in which it gathers speed and the camera lets go.
const RELEASE_SECONDS: f32 = 0.2;
const ZOOM: f32 = 1.4;

#[derive(Default)]
pub(super) struct SlowMotion {
    seconds_left: f32,
    focus: Vec2,
}

impl Presentation {
    pub(super) fn launch_lethally(&mut self, attacker: PlayerId, victim: PlayerId, fight: &Match) {
        let (at, heading) = (fight.fighter(victim).centre(), fight.fighter(victim).velocity().to_angle());
        self.is_doomed[victim] = true;
        self.particles.emit(bursts::LETHAL_RAYS, at, heading, DAMAGE);
        self.particles.emit(bursts::LETHAL_GLINT, at, heading, DAMAGE);
        self.particles.emit(bursts::BREAK_RING, at, 0.0, WHITE);
        self.rumbles.push(Rumble { player: victim, strength: 1.0 });
        self.cues.push(cue_at(Voice::LethalLaunch, at));
        let is_final = self.is_match_decided(fight);
        let is_bystander = |player| player != attacker && player != victim && !fight.fighter(player).is_defeated();
        let takes_the_stage = is_final || !fight.players().any(is_bystander);
        let wash = if takes_the_stage { 0.2 } else { 0.0 };
        self.lights.flash(Flash { position: at, color: DAMAGE, radius: 420.0, wash, seconds: 0.35 });
        if takes_the_stage && !self.audience.is_training {
            self.slow_motion =
                SlowMotion { seconds_left: if is_final { FINAL_SLOW_SECONDS } else { SLOW_SECONDS }, focus: at };
        }
    }

    /// Whether no more than one side will be left once the doomed have lost their stocks.
    fn is_match_decided(&self, fight: &Match) -> bool {
        let survives = |&player: &PlayerId| fight.fighter(player).stocks() > u8::from(self.is_doomed[player]);
        let mut sides = fight.players().filter(survives).map(|player| fight.setup().team(player));
        sides.next().is_none_or(|first| sides.all(|side| side == first))
    }

    /// A launch is over when its fighter is lost, or has been stopped after all.
    pub(super) fn follow_launches(&mut self, fight: &Match) {
        for player in fight.players() {
            let fighter = fight.fighter(player);
            let is_flying =
                fighter.action() == Action::Hitstun || fighter.action() == Action::Free && !fighter.grounded();
            self.is_doomed[player] &= is_flying;
        }
        if !self.is_doomed.contains(&true) {
            self.slow_motion.seconds_left = 0.0;
        }
    }

    pub(super) fn advance_slow_motion(&mut self, seconds: f32) {
        if self.slow_motion.seconds_left > RELEASE_SECONDS {
            self.camera.zoom(self.slow_motion.focus, ZOOM, seconds + 0.05);
        }
        if !self.was_frozen[1] {
            self.slow_motion.seconds_left = (self.slow_motion.seconds_left - seconds).max(0.0);
        }
    }

    /// The impact's freeze plays at full speed, or it would take up all of the slow motion.
    pub(super) fn launch_time_scale(&self) -> f32 {
        let depth =
            if self.was_frozen[1] { 0.0 } else { in_out_cubic(self.slow_motion.seconds_left / RELEASE_SECONDS) };
        lerp(1.0, SLOWEST, depth)
    }

    pub(super) fn catch_ledge(&mut self, player: PlayerId, fight: &Match) {
        let (fighter, ledge) = (fight.fighter(player), crate::animator::nearest_ledge(fight, player));
        self.animators[player].stretch(0.25);
        self.particles.emit(bursts::LEDGE_DUST, ledge, sideways(fighter.facing(), 1.0), IMPACT);
        self.particles.emit(bursts::LEDGE_RING, ledge, UP, PLAYERS[player]);
        self.rumbles.push(Rumble { player, strength: 0.2 });
        self.cues.push(cue_at(Voice::LedgeCatch, ledge));
    }
}
