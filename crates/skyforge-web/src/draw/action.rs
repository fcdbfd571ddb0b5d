//! The fighters and everything that they cause, in the simulation's coordinates.

use glam::Vec2;
use skyforge_core::{Match, Side};

use super::fighter::Costume;
use super::painter::Painter;
use super::{auras, hitboxes, layers, particles, shots, swings};
use crate::play::MatchRunner;
use crate::present::puppet::Puppet;
use crate::present::show::Show;

/// Lingering effects go behind the fighters, so that nothing hides them for more than an instant.
pub fn draw(painter: &Painter, MatchRunner { fight, show, .. }: &MatchRunner, costumes: [&Costume; 2]) {
    draw_effects_behind(painter, fight, show, costumes);
    for side in Side::BOTH {
        costumes[side].draw_behind(painter, &show.puppets[side], show.clock);
        draw_swing_style(painter, show, side);
    }
    for side in Side::BOTH {
        costumes[side].draw_carried_weapon(painter, &show.puppets[side], show.clock);
    }
    if show.is_walled() {
        draw_labels(painter, show, costumes);
    }
    for side in [show.in_front.other(), show.in_front] {
        draw_fighter(painter, fight, show, side, costumes[side]);
    }
    Side::BOTH.into_iter().for_each(|side| shots::draw_in_front(painter, fight, show, side, costumes[side]));
    particles::draw_in_front(painter, show);
    if !show.is_walled() {
        draw_labels(painter, show, costumes);
    }
    if show.show_hitboxes {
        Side::BOTH.into_iter().for_each(|side| hitboxes::draw(painter, fight, side));
    }
}

fn draw_effects_behind(painter: &Painter, fight: &Match, show: &Show, costumes: [&Costume; 2]) {
    if let Some((flash, brightness)) = show.flash() {
        let light = flash.color.faded(0.5 * brightness);
        painter.scoped(|| painter.additive().glow(flash.position.x, flash.position.y, flash.radius, light));
    }
    for (Puppet { pose, .. }, costume) in show.puppets.iter().zip(costumes) {
        if let Some(floor) = fight.setup().layout().floor_below(pose.feet - Vec2::Y, 0.0) {
            costume.draw_shadow(painter, pose, floor);
        }
    }
    Side::BOTH.into_iter().for_each(|side| shots::draw_behind(painter, fight, show, side, costumes[side]));
    particles::draw_behind(painter, show);
    for flourish in show.flourishes.iter() {
        painter.scoped(|| layers::draw(painter, flourish, show, costumes[flourish.side]));
    }
    Side::BOTH.into_iter().for_each(|side| auras::draw_behind(painter, fight, show, side));
}

fn draw_swing_style(painter: &Painter, show: &Show, side: Side) {
    let (pose, centre) = (&show.puppets[side].pose, show.centre(side));
    let Some((design, smear)) = show.cast[side].design().zip(pose.smear) else { return };
    painter.scoped(|| {
        painter.translate(centre.x, centre.y).scale(pose.turn.signum(), 1.0);
        swings::draw(painter, smear, design.swing_style(), &show.styles[side], show.clock);
    });
}

fn draw_labels(painter: &Painter, show: &Show, costumes: [&Costume; 2]) {
    // A label keeps its size on the page when the canvas sheds pixels.
    let zoom = show.view().map_or(1.0, |view| view.scale);
    let size = costumes[0].label_size(zoom / painter.quality.sharpness);
    for (side, lift) in Side::BOTH.into_iter().zip(show.label_lifts(size)) {
        costumes[side].draw_label(painter, show, lift, size);
    }
}

fn draw_fighter(painter: &Painter, fight: &Match, show: &Show, side: Side, costume: &Costume) {
    let puppet = &show.puppets[side];
    costume.draw(painter, puppet, show.clock);
    costume.draw_status(painter, puppet, fight.fighter(side), show.clock);
    auras::draw_in_front(painter, fight, show, side);
    if fight.can_jump_out_of_pit(side) {
        costume.draw_jump_prompt(painter, puppet);
    }
}
