//! Hits, blocks and breaks.

use glam::Vec2;
use skyforge_core::{Button, Contact, Match, PlayerId};

use super::flair::Cry;
use super::reactions::{cue_at, sideways};
use super::{Presentation, Rumble};
use crate::bursts;
use crate::color::{DAMAGE, IMPACT, PLAYERS, SHIELD};
use crate::lights::Flash;
use crate::sound::{Cue, Voice};

/// A streak stops adding to a hit after this many.
const LONGEST_RISE: u8 = 6;
/// A fighter takes anything lighter in silence.
const CRYING_DAMAGE: f32 = 7.0;

impl Presentation {
    pub(super) fn hit(&mut self, contact: Contact, streak: u8, fight: &Match) {
        let Contact { attacker, victim, at, .. } = contact;
        let rise = f32::from(streak.min(LONGEST_RISE) - 1);
        let power = contact.damage / 10.0 * (1.0 + 0.08 * rise);
        let (color, heading) = (PLAYERS[attacker], sideways(contact.direction, 0.3));
        self.animators[victim].flinch();
        self.particles.emit(bursts::HIT_EMBERS.scaled(power), at, heading, DAMAGE);
        self.particles.emit(bursts::HIT_RING.scaled(power), at, 0.0, color);
        self.particles.emit(bursts::HIT_SPARKS.scaled(power), at, heading, color.lightened(0.2));
        let glint = if self.is_walled() { bursts::HIT_GLINT.scaled(power) } else { bursts::FORGE_HIT_GLINT };
        self.particles.emit(glint, at, heading, IMPACT);
        self.camera.shake(0.3 + 0.28 * power);
        self.rumbles.push(Rumble { player: victim, strength: (0.45 * power).min(1.0) });
        self.rumbles.push(Rumble { player: attacker, strength: 0.2 });
        self.lights.flash(Flash { position: at, color, radius: 170.0 * power.sqrt(), wash: 0.0, seconds: 0.25 });
        let voice = match contact.slot.button {
            Button::Light => self.by_weight(attacker, [Voice::HitLight, Voice::HitMedium, Voice::HitHeavy]),
            _ if contact.damage > 12.0 => Voice::HitHeavy,
            Button::Heavy | Button::Special | Button::Defend => Voice::HitMedium,
        };
        self.cues.push(Cue { pitch: 1.0 + 0.06 * rise, gain: (0.6 + 0.3 * power).min(1.25), ..cue_at(voice, at) });
        if contact.slot.button == Button::Special {
            self.burst_special(attacker, at, power);
        }
        if contact.damage >= CRYING_DAMAGE {
            self.cry(victim, Cry::Hurt, at);
        }
        self.flourishes.dismiss(victim);
        self.call_combo(contact, fight);
    }

    pub(super) fn block(&mut self, contact: Contact) {
        self.animators[contact.victim].brace();
        let (power, back) = (contact.damage / 10.0, sideways(-contact.direction, 0.25));
        let rim = contact.at - Vec2::new(contact.direction * 22.0, 0.0);
        self.in_front = contact.victim;
        self.particles.emit(bursts::BLOCK_RING, contact.at + Vec2::new(contact.direction * 19.0, 0.0), 0.0, SHIELD);
        self.particles.emit(bursts::BLOCK_GLINTS.scaled(power), rim, back, SHIELD);
        self.particles.emit(bursts::BLOCK_SPARKS.scaled(power), rim, back, SHIELD);
        self.camera.shake(0.35);
        self.rumbles.push(Rumble { player: contact.victim, strength: 0.25 });
        self.cues.push(cue_at(Voice::Block, contact.at));
    }

    pub(super) fn break_shield(&mut self, at: Vec2) {
        self.particles.emit(bursts::BREAK_SHARDS, at, 0.0, SHIELD);
        self.particles.emit(bursts::BREAK_RING, at, 0.0, SHIELD);
        self.camera.shake(0.8);
        self.lights.flash(Flash { position: at, color: SHIELD, radius: 280.0, wash: 0.0, seconds: 0.35 });
        self.cues.push(cue_at(Voice::ShieldBreak, at));
    }

    pub(super) fn end_shot(&mut self, owner: PlayerId, at: Vec2, on_terrain: bool) {
        if on_terrain {
            self.particles.emit(bursts::JUMP_RIPPLE, at, 0.0, self.styles[owner].color);
            self.burst_special(owner, at, 0.7);
        }
    }

    pub(super) fn scatter_debris(&mut self, owner: PlayerId, at: Vec2, power: f32) {
        let style = self.styles[owner];
        for color in [style.color, style.debris.accent] {
            self.particles.emit(bursts::impact(style.debris).scaled(power), at, 0.0, color);
        }
    }

    fn burst_special(&mut self, owner: PlayerId, at: Vec2, power: f32) {
        self.scatter_debris(owner, at, power);
        self.cues.push(Cue { gain: power.min(1.0), ..cue_at(Voice::SpecialImpact(self.lineup[owner].likeness()), at) });
    }
}
