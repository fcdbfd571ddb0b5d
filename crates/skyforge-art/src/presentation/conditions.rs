//! Guards, grabs, on-hit effects and statuses: the events that only the Forge has.

use glam::Vec2;
use skyforge_core::{Character, Contact, EffectKind, Match, PlayerId, Status};

use super::reactions::{UP, cue_at, sideways};
use super::{Presentation, Rumble};
use crate::announcer::Line;
use crate::art::bits;
use crate::bursts;
use crate::color::{self, Color, DAMAGE, HEALTH, ICE, IMPACT, REWARD, SHIELD, SPECIAL, WHITE};
use crate::lights::Flash;
use crate::sound::{Cue, Voice};

impl Presentation {
    /// A dull clang: the blow landed, but moved nothing.
    pub(super) fn absorb(&mut self, contact: Contact) {
        let victim = contact.victim;
        self.animators[victim].stretch(-0.12);
        self.particles.emit(bursts::BLOCK_SPARKS, contact.at, sideways(-contact.direction, 0.25), REWARD);
        self.particles.emit(bursts::HIT_RING, contact.at, 0.0, IMPACT);
        self.camera.shake(0.35);
        self.rumbles.push(Rumble { player: victim, strength: 0.25 });
        self.cues.push(Cue { pitch: 0.55, ..cue_at(Voice::Block, contact.at) });
    }

    pub(super) fn parry(&mut self, contact: Contact) {
        let (defender, at) = (contact.victim, contact.at);
        self.in_front = defender;
        self.particles.emit(bursts::BREAK_RING, at, 0.0, WHITE);
        self.particles.emit(bursts::BLOCK_GLINTS.scaled(1.4), at, sideways(-contact.direction, 0.2), SHIELD);
        self.particles.emit(bursts::HIT_GLINT.scaled(3.0), at, UP, SHIELD);
        self.lights.flash(Flash { position: at, color: SHIELD, radius: 260.0, wash: 0.0, seconds: 0.3 });
        self.announcer.say(Line::Call(defender), "PARRY!".into(), Some(defender), 0.9);
        self.rumbles.push(Rumble { player: contact.attacker, strength: 0.4 });
        self.cues.push(Cue { pitch: 1.35, gain: 1.2, ..cue_at(Voice::Block, at) });
    }

    pub(super) fn grab(&mut self, contact: Contact) {
        self.animators[contact.victim].flinch();
        self.particles.emit(bursts::BLOCK_RING, contact.at, 0.0, self.styles[contact.attacker].color);
        self.camera.shake(0.5);
        self.rumbles.push(Rumble { player: contact.victim, strength: 0.5 });
        self.cues.push(Cue { pitch: 0.65, ..cue_at(Voice::HitMedium, contact.at) });
    }

    /// Each effect borrows the impact of the Clash special that is most like it.
    pub(super) fn afflict(&mut self, effect: EffectKind, at: Vec2) {
        let (bit, color, like) = match effect {
            EffectKind::Burn | EffectKind::Explode => {
                (bits::FLAME, color::of_status(Status::Burning), Character::Cinder)
            }
            EffectKind::Poison => (bits::DROP, color::of_status(Status::Poisoned), Character::Vex),
            EffectKind::Slow => (bits::DROP, color::of_status(Status::Slowed), Character::Atlas),
            EffectKind::Weaken => (bits::SHARD, color::of_status(Status::Weakened), Character::Nyx),
            EffectKind::Freeze => (bits::FLAKE, ICE, Character::Juno),
            EffectKind::Stun => (bits::STAR, REWARD, Character::Luma),
            EffectKind::Chain => (bits::BOLT, REWARD, Character::Pip),
            EffectKind::Lifesteal => (bits::DROP, DAMAGE, Character::Nyx),
            EffectKind::Pull | EffectKind::Launch => (bits::SHARD, IMPACT, Character::Mako),
            EffectKind::Swap => (bits::TWINKLE, SPECIAL, Character::Sable),
        };
        self.particles.emit(bursts::affliction(bit), at, 0.0, color);
        self.cues.push(Cue { gain: 0.6, ..cue_at(Voice::SpecialImpact(like), at) });
    }

    pub(super) fn empower(&mut self, status: Status, at: Vec2) {
        self.particles.emit(bursts::BLOCK_RING, at, 0.0, color::of_status(status));
        self.particles.emit(bursts::READY_TWINKLES, at, 0.0, color::of_status(status));
        self.cues.push(cue_at(Voice::ShieldUp, at));
    }

    pub(super) fn sting(&mut self, player: PlayerId, at: Vec2) {
        self.animators[player].stretch(-0.08);
        self.pulse(at, DAMAGE, Cue { pitch: 1.7, gain: 0.25, ..cue_at(Voice::HitLight, at) });
    }

    pub(super) fn heal(&mut self, at: Vec2) {
        self.pulse(at, HEALTH, Cue { gain: 0.7, ..cue_at(Voice::Tally, at) });
    }

    fn pulse(&mut self, at: Vec2, color: Color, cue: Cue) {
        self.particles.emit(bursts::JUMP_MOTES.scaled(0.7), at, UP, color);
        self.cues.push(cue);
    }

    pub(super) fn teleport(&mut self, player: PlayerId, from: Vec2, fight: &Match) {
        let (to, color) = (fight.fighter(player).centre(), self.styles[player].color);
        // Following twice forgets the old place, so that the fighter is not drawn sliding from it.
        self.animators[player].follow(fight);
        self.particles.emit(bursts::SMOKE, from, 0.0, color);
        self.particles.emit(bursts::SPEED_LINES.scaled(2.0), from, (to - from).to_angle(), color);
        self.particles.emit(bursts::CAST_RING, to, 0.0, color);
        self.cues.push(cue_at(Voice::Dodge, to));
    }

    pub(super) fn call_combo(&mut self, Contact { attacker, victim, .. }: Contact, fight: &Match) {
        let hits = fight.fighter(victim).combo_hits();
        if hits >= 2 && self.lineup[attacker].design().is_some() {
            self.announcer.say(Line::Call(attacker), format!("{hits} HITS"), Some(attacker), 1.0);
        }
    }
}
