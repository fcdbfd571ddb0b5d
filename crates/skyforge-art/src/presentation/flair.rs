//! What a Forge skin adds to a move: its effect layers and its voice.

use glam::Vec2;
use skyforge_core::skin::{EffectLayer, LayerKind};
use skyforge_core::{Match, Move, MovePhase, PlayerId, TICKS_PER_SECOND};

use super::Presentation;
use super::reactions::{cue_at, sideways};
use crate::bursts;
use crate::flourishes::Flourish;
use crate::sound::{Cue, Voice};

/// How long a layer lasts beyond the part of the move that it covers.
const AFTERGLOW_SECONDS: f32 = 0.28;
/// How far ahead of a fighter's centre its shots appear.
const MUZZLE: f32 = 34.0;

/// Why a fighter cries out.
#[derive(Clone, Copy)]
pub(super) enum Cry {
    Effort,
    Hurt,
    Knockout,
}

impl Presentation {
    /// Starts those of the current move's layers that belong to `phase`.
    pub(super) fn decorate(&mut self, player: PlayerId, phase: MovePhase, fight: &Match) {
        let spec = self.lineup[player].clone();
        let Some(design) = spec.design() else { return };
        for &layer in design.effect_layers(fight.fighter(player).slot()) {
            if first_phase(layer.kind) == phase {
                self.play_layer(player, layer, fight);
            }
        }
    }

    /// Swaps the layers of the move that was begun for those of the one that a late direction made it.
    pub(super) fn redecorate(&mut self, player: PlayerId, was_released: bool, fight: &Match) {
        self.flourishes.dismiss(player);
        self.decorate(player, MovePhase::Windup, fight);
        if was_released {
            self.decorate(player, MovePhase::Active, fight);
        }
    }

    /// Plays one layer, fitted to the move that `player` is in, if any.
    pub fn play_layer(&mut self, player: PlayerId, layer: EffectLayer, fight: &Match) {
        let (fighter, doing, style) = (fight.fighter(player), fight.current_move(player), self.styles[player]);
        let (kind, size, facing) = (layer.kind, f32::from(layer.percent) / 100.0, fighter.facing());
        let at = fighter.centre() + doing.map_or(Vec2::ZERO, point_of_blow) * Vec2::new(facing, 1.0);
        match kind {
            LayerKind::Shards => {
                for color in [style.color, style.debris.accent] {
                    self.particles.emit(bursts::shards(style.debris).scaled(size), at, sideways(facing, 0.6), color);
                }
            }
            LayerKind::Smoke => {
                self.particles.emit(bursts::SMOKE.scaled(size), fighter.centre(), 0.0, style.debris.accent);
            }
            LayerKind::Burst
            | LayerKind::Ring
            | LayerKind::Slash
            | LayerKind::Trail
            | LayerKind::Beam
            | LayerKind::Bolt
            | LayerKind::Orbit
            | LayerKind::Afterimage
            | LayerKind::Glyph
            | LayerKind::Glow => {
                let ticks = doing.map_or(0, |doing| ticks_covered(kind, doing));
                let seconds = AFTERGLOW_SECONDS + f32::from(ticks) / TICKS_PER_SECOND as f32;
                self.flourishes.add(Flourish { kind, player, at, facing, size, seconds, progress: 0.0 });
            }
        }
    }

    pub(super) fn cry(&mut self, player: PlayerId, cry: Cry, at: Vec2) {
        let Some(flair) = self.lineup[player].design().map(|design| &design.skin().flair) else { return };
        let (pitch, gain) = match cry {
            Cry::Effort => (1.0, 0.8),
            Cry::Hurt => (1.3, 0.9),
            Cry::Knockout => (0.75, 1.25),
        };
        self.cues.push(Cue { pitch: pitch * flair.pitch, gain, ..cue_at(Voice::Cry(flair.timbre), at) });
    }
}

/// Layers that gather power announce a move; the rest go off with it.
fn first_phase(kind: LayerKind) -> MovePhase {
    match kind {
        LayerKind::Glyph | LayerKind::Glow | LayerKind::Orbit => MovePhase::Windup,
        LayerKind::Burst
        | LayerKind::Ring
        | LayerKind::Slash
        | LayerKind::Trail
        | LayerKind::Beam
        | LayerKind::Bolt
        | LayerKind::Afterimage
        | LayerKind::Shards
        | LayerKind::Smoke => MovePhase::Active,
    }
}

fn ticks_covered(kind: LayerKind, doing: &Move) -> u16 {
    match kind {
        _ if first_phase(kind) == MovePhase::Windup => doing.windup_ticks + doing.active_ticks,
        LayerKind::Trail | LayerKind::Afterimage | LayerKind::Bolt => doing.active_ticks,
        LayerKind::Burst
        | LayerKind::Ring
        | LayerKind::Slash
        | LayerKind::Beam
        | LayerKind::Orbit
        | LayerKind::Glyph
        | LayerKind::Shards
        | LayerKind::Smoke
        | LayerKind::Glow => 0,
    }
}

/// From the centre of a fighter who faces right. A blow that goes all round comes from the centre.
fn point_of_blow(doing: &Move) -> Vec2 {
    match doing.strike.map(|strike| strike.swing) {
        Some(swing) if (swing.to_degrees - swing.from_degrees).abs() < 270.0 => {
            let (from, to) = (swing.from_degrees, swing.to_degrees);
            let most_level = 0.0_f32.clamp(from.min(to), from.max(to));
            Vec2::from_angle(most_level.to_radians()) * swing.reach * 0.7
        }
        None if doing.volley.is_some() => Vec2::X * MUZZLE,
        _ => Vec2::ZERO,
    }
}
