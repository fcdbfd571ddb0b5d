//! What each event looks and sounds like.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Vec2;
use skyforge_core::{Button, Event, Fighter, Flight, Match, Motion, Move, MovePhase, Side, Weight};

use super::Show;
use super::flair::Cry;
use crate::present::announcer::Line;
use crate::present::color::{IMPACT, PLAYERS, SPECIAL};
use crate::present::hud::LAST_SECONDS;
use crate::present::sound::{Cue, Voice};
use crate::present::{ARENA, bursts};

pub(super) const UP: f32 = -FRAC_PI_2;

/// The angle of `direction`, which is -1 or 1, raised by `lift` radians.
pub(super) fn sideways(direction: f32, lift: f32) -> f32 {
    if direction < 0.0 { PI + lift } else { -lift }
}

/// A cue that comes from `position`.
pub(super) fn cue_at(voice: Voice, position: Vec2) -> Cue {
    Cue { pan: (position.x / ARENA.x * 1.5).clamp(-1.0, 1.0), ..Cue::new(voice) }
}

impl Show {
    /// Returns whether the event is one that it knows.
    pub(super) fn react(&mut self, event: &Event, fight: &Match) -> bool {
        match *event {
            Event::Started => self.start(),
            Event::SecondPassed { seconds_left } => self.count_down(seconds_left),
            Event::Jumped { side } => self.jump(side, fight.fighter(side)),
            Event::Landed { side, speed } => self.land(side, fight.fighter(side), speed),
            Event::MoveBegan { side, button } => self.begin_move(side, button, fight),
            Event::MoveAimed { side, was_released } => self.redecorate(side, was_released, fight),
            Event::MoveReleased { side, button } => self.release_move(side, button, fight),
            Event::SpecialReady { side } => self.ready_special(fight.fighter(side)),
            Event::ShieldRaised { side } => self.cues.push(cue_at(Voice::ShieldUp, fight.fighter(side).position())),
            Event::Hit { contact, streak } => self.hit(contact, streak, fight),
            Event::Blocked { contact } => self.block(contact),
            Event::ShieldBroke { side } => self.break_shield(fight.fighter(side).centre()),
            Event::ShotEnded { owner, at, on_terrain } => self.end_shot(owner, at, on_terrain),
            Event::KnockedOut { side, at } => self.knock_out(side, at, fight),
            Event::Returned { side } => self.come_back(side, fight.fighter(side)),
            Event::Ended { outcome } => self.begin_finale(outcome),
            Event::Absorbed { contact } => self.absorb(contact),
            Event::Parried { contact } => self.parry(contact),
            Event::Grabbed { contact } => self.grab(contact),
            Event::Afflicted { victim, effect } => self.afflict(effect, fight.fighter(victim).centre()),
            Event::Empowered { side, status } => self.empower(status, fight.fighter(side).centre()),
            Event::Stung { side, .. } => self.sting(side, fight.fighter(side).centre()),
            Event::Healed { side, .. } => self.heal(fight.fighter(side).centre()),
            Event::Teleported { side, from } => self.teleport(side, from, fight),
            _ => return false,
        }
        true
    }

    fn start(&mut self) {
        self.announcer.say(Line::Headline, "FIGHT!".into(), None, 0.8);
        self.cues.push(Cue::new(Voice::FightStart));
        self.camera.shake(0.45);
    }

    fn count_down(&mut self, seconds_left: u32) {
        if (1..=LAST_SECONDS).contains(&seconds_left) {
            let pitch = 1.0 + 0.03 * (LAST_SECONDS - seconds_left) as f32;
            self.cues.push(Cue { pitch, ..Cue::new(Voice::Countdown) });
        }
    }

    fn jump(&mut self, side: Side, fighter: &Fighter) {
        let (feet, color) = (fighter.position() - Vec2::new(0.0, fighter.velocity().y), self.styles[side].color);
        self.puppets[side].stretch(0.32);
        self.particles.emit(bursts::JUMP_RIPPLE, feet, 0.0, color);
        self.particles.emit(bursts::JUMP_MOTES, feet, UP, color);
        self.cues.push(cue_at(Voice::Jump, feet));
    }

    fn land(&mut self, side: Side, fighter: &Fighter, speed: f32) {
        let weight = (speed / 14.0).clamp(0.3, 1.0);
        self.puppets[side].stretch(-0.34 * weight);
        for direction in [-1.0, 1.0] {
            let dust = bursts::LANDING_DUST.scaled(weight);
            self.particles.emit(dust, fighter.position(), sideways(direction, 0.2), IMPACT);
        }
        self.cues.push(Cue { gain: weight, ..cue_at(Voice::Land, fighter.position()) });
    }

    fn begin_move(&mut self, side: Side, button: Button, fight: &Match) {
        self.puppets[side].stretch(-0.1);
        self.in_front = side;
        self.decorate(side, MovePhase::Windup, fight);
        if button != Button::Special {
            return;
        }
        let (contender, centre) = (&self.cast[side], fight.fighter(side).centre());
        let call = format!("{} · {}", contender.name(), contender.special_name());
        self.announcer.say(Line::Call(side), call.to_ascii_uppercase(), Some(side), 1.1);
        self.particles.emit(bursts::CAST_RING, centre, 0.0, SPECIAL);
        // A shock's sound swells through its wind-up and lands with it.
        if fight.current_move(side).is_some_and(is_shock) {
            self.cues.push(cue_at(Voice::Special(contender.likeness()), centre));
        }
    }

    fn release_move(&mut self, side: Side, button: Button, fight: &Match) {
        let Some(doing) = fight.current_move(side) else { return };
        let (fighter, style) = (fight.fighter(side), self.styles[side]);
        let (centre, ahead) = (fighter.centre(), Vec2::new(fighter.facing(), 0.0));
        let voice = match (button, doing.motion) {
            (Button::Special, _) if fighter.is_following_up() => {
                self.camera.shake(0.6);
                Voice::SwingHeavy
            }
            (Button::Special, _) => {
                if self.cast[side].design().is_none() {
                    self.scatter_debris(side, centre + ahead * 30.0, 0.7);
                }
                self.camera.shake(if is_shock(doing) { 0.75 } else { 0.3 });
                if fight.projectiles(side).iter().any(|shot| shot.warning_ticks() > 0) {
                    self.cues.push(Cue::new(Voice::Warning));
                }
                if is_shock(doing) { Voice::Land } else { Voice::Special(self.cast[side].likeness()) }
            }
            (Button::Defend, _) => Voice::Dodge,
            (_, Motion::Leap { .. }) => {
                self.puppets[side].stretch(0.3);
                self.particles.emit(bursts::LEAP_SPARKS, fighter.position(), -UP, style.color);
                self.particles.emit(bursts::JUMP_RIPPLE.scaled(2.0), fighter.position(), 0.0, style.color);
                Voice::HeavyJump
            }
            _ if doing.volley.is_some() && !is_shock(doing) => Voice::Shoot,
            _ => {
                let tip = centre + ahead * doing.strike.map_or(0.0, |strike| strike.swing.reach * 0.85);
                self.particles.emit(bursts::SWING_MOTES, tip, sideways(ahead.x, 0.0), style.color);
                self.by_weight(side, [Voice::SwingLight, Voice::SwingMedium, Voice::SwingHeavy])
            }
        };
        self.cues.push(cue_at(voice, centre));
        self.decorate(side, MovePhase::Active, fight);
        if matches!(button, Button::Heavy | Button::Special) {
            self.cry(side, Cry::Effort, centre);
        }
    }

    fn ready_special(&mut self, fighter: &Fighter) {
        self.particles.emit(bursts::READY_TWINKLES, fighter.centre(), 0.0, SPECIAL.lightened(0.4));
        self.cues.push(cue_at(Voice::SpecialReady, fighter.position()));
    }

    fn come_back(&mut self, side: Side, fighter: &Fighter) {
        self.particles.emit(bursts::RETURN_BEAM, fighter.position(), UP, PLAYERS[side]);
        self.particles.emit(bursts::JUMP_RIPPLE.scaled(3.0), fighter.position(), 0.0, PLAYERS[side]);
        self.cues.push(cue_at(Voice::Respawn, fighter.position()));
    }

    pub(super) fn by_weight(&self, side: Side, [light, medium, heavy]: [Voice; 3]) -> Voice {
        match self.cast[side].weight() {
            Weight::Light => light,
            Weight::Medium => medium,
            Weight::Heavy => heavy,
        }
    }
}

fn is_shock(doing: &Move) -> bool {
    doing.volley.is_some_and(|volley| volley.shot.flight == Flight::Shock)
}
