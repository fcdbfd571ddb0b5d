//! A Forge shot, drawn as the kind of thing that it is.

use glam::Vec2;
use skyforge_core::look::Firing;
use skyforge_core::{Flight, Match, PlayerId, Projectile, ShotKind};

use super::pictured::Manner;
use super::{EMBLEM_RADIUS, fields, tails, things};
use crate::art::Art;
use crate::canvas::painter::Painter;
use crate::color::{Color, IMPACT, NAVY, PLAYERS};
use crate::draw::fighter::Costume;
use crate::draw::marks::neon;
use crate::ease::{out_quad, wave};
use crate::presentation::Presentation;
use crate::style::Style;

const LINK_LENGTH: f32 = 13.0;

/// A shot in this frame.
pub struct Seen<'a> {
    pub style: &'a Style,
    pub player: Color,
    pub radius: f32,
    /// In ticks.
    pub age: f32,
    /// Through its life, from 0 to 1.
    pub progress: f32,
    pub clock: f32,
    pub velocity: Vec2,
}

/// Whether it is so large that it must go behind the fighters.
pub fn is_large(projectile: &Projectile) -> bool {
    use ShotKind::*;
    matches!(projectile.shot().kind, Cloud | Well | Blast | Beam | Wave | Phantom | Hook)
}

pub fn draw(
    painter: &Painter,
    projectile: &Projectile,
    fight: &Match,
    presentation: &Presentation,
    owner: PlayerId,
    costume: &Costume,
) {
    let (shot, velocity, waiting) = (projectile.shot(), projectile.velocity(), projectile.warning_ticks());
    let at = projectile.position() - if waiting > 0 { Vec2::ZERO } else { velocity * (1.0 - presentation.blend) };
    let (age, life) =
        ((f32::from(projectile.age_ticks()) - 1.0 + presentation.blend).max(0.0), f32::from(shot.life_ticks));
    let (style, player) = (&presentation.styles[owner], PLAYERS[owner]);
    let seen =
        &Seen { style, player, radius: shot.radius, age, progress: age / life, clock: presentation.clock, velocity };
    let way = if velocity.x == 0.0 { projectile.facing() } else { velocity.x.signum() };
    painter.translate(at.x, at.y).fade(out_quad((life - age) / 5.0));
    let is_archer =
        presentation.lineup[owner].design().is_some_and(|design| design.weapon().look().firing == Firing::Arrows);
    if waiting > 0 {
        return fields::warning(painter, seen, waiting.into());
    }
    if let Some(picture) = &costume.thrown
        && let Some(manner) = Manner::of(shot.kind)
    {
        return picture.draw(painter, seen, manner, way);
    }
    match (shot.kind, shot.flight) {
        (_, Flight::Beam { length }) => fields::beam(painter.scale(way, 1.0), seen, length),
        (ShotKind::Cloud, _) => fields::cloud(painter, seen),
        (ShotKind::Well, _) => fields::well(painter, seen),
        (ShotKind::Blast, _) => fields::blast(painter, seen),
        (ShotKind::Phantom, _) => phantom(painter, seen, presentation, owner, costume),
        (ShotKind::Turret, _) => turret(painter, seen, presentation.centre(fight.foe_nearest_to(owner, at)) - at),
        (ShotKind::Mine, _) => trap(painter, seen, things::MINE),
        (ShotKind::Snare, _) => trap(painter, seen, things::SNARE),
        (ShotKind::Wave, _) => trap(painter.scale(way, 1.0), seen, things::WAVE),
        (ShotKind::Hook, _) => hook(painter, seen, presentation.centre(owner) - at),
        (kind, _) => missile(painter, seen, kind, is_archer),
    }
}

fn missile(painter: &Painter, seen: &Seen, kind: ShotKind, is_archer: bool) {
    let length = (seen.velocity.length() * seen.age.min(7.0)).min(seen.radius * 10.0);
    painter.rotate(seen.velocity.to_angle()).steady_glow(0.0, 0.0, seen.radius * 3.4, seen.style.color.faded(0.85));
    tails::draw(painter, seen.style, seen.radius, length, seen.clock);
    match kind {
        ShotKind::Lightning => fields::ball_lightning(painter, seen),
        ShotKind::Bolt => paint(painter, seen, if is_archer { things::ARROW } else { things::BULLET }),
        ShotKind::Shard => paint(painter, seen, things::SHARD),
        ShotKind::Blade => paint(painter.rotate(seen.clock * 26.0), seen, things::BLADE),
        ShotKind::Bomb => paint(painter.rotate(seen.clock * 6.0), seen, things::BOMB),
        ShotKind::Orb
        | ShotKind::Blast
        | ShotKind::Mine
        | ShotKind::Snare
        | ShotKind::Turret
        | ShotKind::Hook
        | ShotKind::Cloud
        | ShotKind::Well
        | ShotKind::Wave
        | ShotKind::Beam
        | ShotKind::Shock
        | ShotKind::Phantom => paint(painter.rotate(seen.clock * 10.0), seen, things::ORB),
    }
}

/// Something that sits on the floor, over a light in its player's colour.
fn trap(painter: &Painter, seen: &Seen, art: Art) {
    let radius = seen.radius;
    painter.steady_glow(0.0, radius * 0.3, radius * 2.6, seen.player.faded(0.7 + 0.25 * wave(seen.clock, 0.7)));
    neon(painter.ellipse(0.0, radius, radius * 1.35, 4.0), seen.player, 2.2);
    paint(painter, seen, art);
}

fn turret(painter: &Painter, seen: &Seen, to_foe: Vec2) {
    trap(painter, seen, things::TURRET_BASE);
    painter.translate(0.0, -3.0).scale(to_foe.x.signum(), 1.0).rotate(to_foe.with_x(to_foe.x.abs()).to_angle());
    paint(painter, seen, things::TURRET_GUN);
}

fn hook(painter: &Painter, seen: &Seen, to_owner: Vec2) {
    let length = to_owner.length();
    painter
        .rotate((-to_owner).to_angle())
        .line(0.0, 0.0, -length, 0.0)
        .stroke(NAVY.faded(0.6), 9.0)
        .stroke(seen.player, 2.5);
    for link in 1..(length / LINK_LENGTH) as u16 {
        painter.ellipse(-f32::from(link) * LINK_LENGTH, 0.0, 5.0, 3.5).stroke(IMPACT, 1.8);
    }
    painter.steady_glow(0.0, 0.0, seen.radius * 3.0, seen.player);
    paint(painter, seen, things::HOOK);
}

/// The owner's own costume, turned the way that the copy runs.
fn phantom(painter: &Painter, seen: &Seen, presentation: &Presentation, owner: PlayerId, costume: &Costume) {
    let (animator, centre) = (&presentation.animators[owner], presentation.centre(owner));
    painter.scale(seen.velocity.x.signum(), 1.0).steady_glow(0.0, 0.0, seen.radius * 2.8, seen.player);
    tails::draw(painter, seen.style, seen.radius, (seen.age * 10.0).min(110.0), seen.clock);
    painter.rotate(0.25).scale(animator.pose.turn.signum(), 1.0).translate(-centre.x, -centre.y).fade(0.6);
    costume.draw_carried_weapon(painter, animator, seen.clock);
    costume.draw(painter, animator, seen.clock);
}

/// At the shot's size, with a dark keyline that lifts it off any backdrop, and a rim that says whose it is.
fn paint(painter: &Painter, seen: &Seen, art: Art) {
    painter.scoped(|| {
        let size = seen.radius / EMBLEM_RADIUS;
        painter.scale(size, size);
        for (color, width) in [(seen.player, 5.5), (NAVY, 2.5)] {
            for shape in art {
                painter.stroke_svg(shape.path, color, shape.line_width.unwrap_or(0.0) + width / size);
            }
        }
        painter.art(art, seen.style.color);
    });
}
