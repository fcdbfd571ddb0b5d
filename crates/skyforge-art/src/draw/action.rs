//! The fighters and everything that they cause, in the simulation's coordinates.

use glam::Vec2;
use skyforge_core::{Match, PerPlayer, PlayerId};

use super::MatchScene;
use super::fighter::Costume;
use super::{auras, hitboxes, labels, layers, particles, shots, swings};
use crate::canvas::painter::Painter;
use crate::presentation::Presentation;

/// Lingering effects go behind the fighters, so that nothing hides them for more than an instant.
pub fn draw(painter: &Painter, MatchScene { fight, presentation, .. }: MatchScene, costumes: &PerPlayer<&Costume>) {
    draw_effects_behind(painter, fight, presentation, costumes);
    for player in fight.players() {
        costumes[player].draw_behind(painter, &presentation.animators[player], presentation.clock);
        draw_swing_style(painter, presentation, player);
    }
    for player in fight.players() {
        costumes[player].draw_carried_weapon(painter, &presentation.animators[player], presentation.clock);
    }
    if presentation.is_walled() {
        labels::draw(painter, presentation, costumes);
    }
    for player in fight.players().filter(|&player| player != presentation.in_front).chain([presentation.in_front]) {
        draw_fighter(painter, fight, presentation, player, costumes[player]);
    }
    fight.players().for_each(|player| shots::draw_in_front(painter, fight, presentation, player, costumes[player]));
    particles::draw_in_front(painter, presentation);
    if !presentation.is_walled() {
        labels::draw(painter, presentation, costumes);
    }
    if presentation.show_hitboxes {
        fight.players().for_each(|player| hitboxes::draw(painter, fight, player));
    }
}

fn draw_effects_behind(painter: &Painter, fight: &Match, presentation: &Presentation, costumes: &PerPlayer<&Costume>) {
    if let Some((flash, brightness)) = presentation.flash() {
        let light = flash.color.faded(0.5 * brightness);
        painter.scoped(|| painter.additive().glow(flash.position.x, flash.position.y, flash.radius, light));
    }
    for (animator, costume) in presentation.animators.iter().zip(costumes.iter()) {
        if let Some(floor) = fight.setup().layout().floor_below(animator.pose.feet - Vec2::Y, 0.0) {
            costume.draw_shadow(painter, animator, floor);
        }
    }
    fight.players().for_each(|player| shots::draw_behind(painter, fight, presentation, player, costumes[player]));
    particles::draw_behind(painter, presentation);
    for flourish in presentation.flourishes.iter() {
        painter.scoped(|| layers::draw(painter, flourish, presentation, costumes[flourish.player]));
    }
    fight.players().for_each(|player| auras::draw_behind(painter, fight, presentation, player));
}

fn draw_swing_style(painter: &Painter, presentation: &Presentation, player: PlayerId) {
    let (pose, centre) = (&presentation.animators[player].pose, presentation.centre(player));
    let Some((design, smear)) = presentation.lineup[player].design().zip(pose.smear) else { return };
    painter.scoped(|| {
        painter.translate(centre.x, centre.y).scale(pose.turn.signum(), 1.0);
        swings::draw(painter, smear, design.swing_style(), &presentation.styles[player], presentation.clock);
    });
}

fn draw_fighter(painter: &Painter, fight: &Match, presentation: &Presentation, player: PlayerId, costume: &Costume) {
    let animator = &presentation.animators[player];
    if fight.fighter(player).is_defeated() && animator.pose.opacity == 0.0 {
        return;
    }
    costume.draw(painter, animator, presentation.clock);
    costume.draw_status(painter, animator, fight.fighter(player), presentation.clock);
    auras::draw_in_front(painter, fight, presentation, player);
    if fight.can_jump_out_of_pit(player) {
        costume.draw_jump_prompt(painter, animator);
    }
}
