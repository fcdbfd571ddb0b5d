//! Hits, blocks, breaks and knockouts.

use glam::Vec2;
use skyforge_core::{Button, Contact, Match, PlayerId};

use super::finale::BEAT_SECONDS;
use super::flair::Cry;
use super::reactions::{UP, cue_at, sideways};
use super::{Presentation, Rumble};
use crate::announcer::Line;
use crate::color::{DAMAGE, IMPACT, PLAYERS, SHIELD, WHITE};
use crate::ease::lerp;
use crate::lights::Flash;
use crate::sound::{Cue, Voice};
use crate::{ARENA, bursts};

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

    /// The freeze shows clean silhouettes; the body shatters when it ends.
    pub(super) fn knock_out(&mut self, player: PlayerId, at: Vec2, fight: &Match) {
        let is_last = fight.fighter(player).stocks() == 0;
        let (seen_at, way_in) = self.place_knockout(player, at, fight);
        self.camera.follow.iter_mut().for_each(|follow| follow.linger(player, seen_at));
        self.flourishes.dismiss(player);
        self.wakes[player].fill(fight.fighter(player).centre());
        self.cry(player, Cry::Knockout, at);
        self.animators[player].shatter(at);
        (self.in_front, self.shattering[player]) = (player, Some((seen_at, way_in)));
        self.camera.shake(0.8);
        self.rumbles.push(Rumble { player, strength: 1.0 });
        self.lights.flash(Flash { position: seen_at, color: PLAYERS[player], radius: 460.0, wash: 0.22, seconds: 0.4 });
        if is_last {
            // A fall can be far from the winner, so it gets a wider shot that keeps both in view.
            let winner = fight.fighter(fight.foe_nearest_to(player, at)).centre();
            let apart = (winner.x - seen_at.x).abs() / ARENA.x;
            // Held until the celebration takes the camera over.
            self.camera.zoom(seen_at, lerp(1.4, 1.0, (apart * 2.0).min(1.0)), BEAT_SECONDS);
            self.announcer.say(Line::Headline, "K.O.".into(), None, 1.1);
        } else {
            self.camera.zoom(seen_at, 1.08, 0.24);
            self.announcer.say(Line::Headline, format!("P{} STOCK LOST", player.number()), Some(player), 1.3);
        }
        self.cues.push(cue_at(if is_last { Voice::FinalKnockout } else { Voice::Knockout }, at));
    }

    /// Where a knockout at `at` is shown, and the way back to the stage if it was a ring-out.
    fn place_knockout(&self, player: PlayerId, at: Vec2, fight: &Match) -> (Vec2, Option<Vec2>) {
        let Some(view) = self.view() else {
            let seen_at = at.clamp(Vec2::new(-ARENA.x / 2.0, 0.0), Vec2::new(ARENA.x / 2.0, ARENA.y - 70.0));
            return (seen_at, (seen_at != at).then_some(Vec2::NEG_Y));
        };
        let (bounds, feet) = (fight.setup().bounds(), at + Vec2::Y * self.animators[player].half_height());
        let is_out = feet.x.abs() >= bounds.half_width || feet.y <= bounds.top || feet.y >= bounds.bottom;
        let middle = Vec2::new(0.0, bounds.top.midpoint(bounds.bottom));
        (view.nearest_seen(at, 20.0), is_out.then(|| (middle - at).normalize_or_zero()))
    }

    pub(super) fn shatter(&mut self, player: PlayerId) {
        let Some((at, way_in)) = self.shattering[player].take() else { return };
        let color = PLAYERS[player];
        match way_in {
            Some(way) if !self.is_walled() => {
                let beyond = at - way * 70.0;
                self.particles.emit(bursts::RING_OUT_RAY, beyond, way.to_angle(), color);
                self.particles.emit(bursts::KNOCKOUT_BEAM.scaled(2.5), beyond, way.to_angle(), color);
            }
            Some(_) => self.particles.emit(bursts::KNOCKOUT_BEAM, at.with_y(ARENA.y), UP, color),
            None => {}
        }
        self.particles.emit(bursts::KNOCKOUT_RING, at, 0.0, color);
        self.particles.emit(bursts::KNOCKOUT_SPARKS, at, 0.0, color.lightened(0.4));
        self.particles.emit(bursts::KNOCKOUT_CHUNKS, at, UP, self.styles[player].color);
        self.particles.emit(bursts::KNOCKOUT_GLINT, at, 0.0, WHITE);
        self.camera.shake(1.0);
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
