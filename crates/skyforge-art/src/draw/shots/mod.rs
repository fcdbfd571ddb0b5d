//! Shots in flight, and the warnings that come before them.

mod fields;
mod forge;
mod pictured;
mod shock;
mod tails;
mod things;

use std::f32::consts::TAU;

use glam::Vec2;
use skyforge_core::look::Attitude;
use skyforge_core::{Button, Flight, Match, MovePhase, PlayerId, Projectile};

pub(super) use self::pictured::ThrownPicture;
use super::fighter::Costume;
use crate::ARENA;
use crate::canvas::painter::Painter;
use crate::color::{Color, NAVY, PLAYERS, WHITE};
use crate::ease::{out_back, out_cubic, out_quad};
use crate::presentation::Presentation;
use crate::style::Style;

/// The radius that emblems are drawn to.
const EMBLEM_RADIUS: f32 = 16.0;
/// A warning grows in over at most this many of its last ticks.
const WARNING_TICKS: f32 = 36.0;

/// What lies behind the fighters: large shots, shocks, and the warnings of both.
pub fn draw_behind(painter: &Painter, fight: &Match, presentation: &Presentation, owner: PlayerId, costume: &Costume) {
    let (style, layout, fighter) = (&presentation.styles[owner], fight.setup().layout(), fight.fighter(owner));
    for projectile in fight.projectiles(owner) {
        let at = projectile.position();
        if projectile.shot().flight == Flight::Shock {
            shock::draw(painter, projectile, layout, (style, PLAYERS[owner]), presentation.blend);
        } else if is_raining(projectile) {
            let ground = layout.pieces().iter().find(|piece| piece.solid && (piece.left..piece.right).contains(&at.x));
            draw_drop_line(painter, projectile, ground.map_or(ARENA.y, |ground| ground.top), style.color);
        } else if presentation.lineup[owner].design().is_some() && forge::is_large(projectile) {
            painter.scoped(|| forge::draw(painter, projectile, fight, presentation, owner, costume));
        }
    }
    if let Some(doing) =
        fight.current_move(owner).filter(|doing| doing.phase_at(fighter.action_ticks()) == MovePhase::Windup)
        && let Some(volley) = doing.volley.filter(|volley| volley.shot.flight == Flight::Shock)
    {
        let feet = presentation.animators[owner].pose.feet;
        let floor = feet.with_y(layout.floor_below(fighter.position(), 19.0).unwrap_or(feet.y));
        let progress = (f32::from(fighter.action_ticks()) + presentation.blend) / f32::from(doing.windup_ticks);
        shock::draw_warning(painter, floor, volley.shot.radius, progress, style.color);
    }
}

pub fn draw_in_front(
    painter: &Painter,
    fight: &Match,
    presentation: &Presentation,
    owner: PlayerId,
    costume: &Costume,
) {
    for projectile in fight.projectiles(owner).iter().filter(|projectile| projectile.shot().flight != Flight::Shock) {
        painter.scoped(|| match presentation.lineup[owner].design() {
            Some(_) if !forge::is_large(projectile) => {
                forge::draw(painter, projectile, fight, presentation, owner, costume)
            }
            None if projectile.warning_ticks() == 0 => {
                draw_thrown(painter, projectile, &presentation.styles[owner], PLAYERS[owner], presentation)
            }
            _ => {}
        });
    }
}

fn is_raining(projectile: &Projectile) -> bool {
    let is_dropped = matches!(projectile.shot().flight, Flight::Thrown { velocity, .. } if velocity.x == 0.0);
    is_dropped && projectile.slot().button == Button::Special && !forge::is_large(projectile)
}

fn draw_thrown(painter: &Painter, projectile: &Projectile, style: &Style, player: Color, presentation: &Presentation) {
    let (velocity, radius) = (projectile.velocity(), projectile.shot().radius);
    let at = projectile.position() - velocity * (1.0 - presentation.blend);
    let age = (f32::from(projectile.age_ticks()) - 1.0 + presentation.blend).max(0.0);
    let ticks_left = f32::from(projectile.shot().life_ticks) - age;
    // Drawn as if flying right, so that no emblem is upside down going left.
    let heading = Vec2::new(velocity.x.abs(), velocity.y).to_angle();
    painter.translate(at.x, at.y).scale(velocity.x.signum(), 1.0).fade(out_quad(ticks_left / 8.0));
    painter.steady_glow(0.0, 0.0, radius * 3.6, style.color.faded(0.85));
    painter.scoped(|| {
        let length = (velocity.length() * age.min(8.0)).min(130.0);
        tails::draw(painter.rotate(heading), style, radius, length, presentation.clock);
    });
    // The disc lifts it off any backdrop, and its rim says whose it is.
    painter.circle(0.0, 0.0, radius * 1.3).fill(NAVY.faded(0.5)).stroke(player.faded(0.9), 2.0);
    let size = 1.2 * radius / EMBLEM_RADIUS * (0.5 + 0.5 * out_back(age / 6.0));
    painter.scale(size, size).rotate(match style.attitude {
        Attitude::Heading => heading,
        Attitude::Upright => 0.0,
        Attitude::Spinning(turns) => turns * TAU * presentation.clock,
    });
    painter.art(style.emblem, style.color);
}

/// A shaft of light down to where a falling shot will land.
fn draw_drop_line(painter: &Painter, projectile: &Projectile, floor: f32, color: Color) {
    let (at, radius) = (projectile.position(), projectile.shot().radius);
    let nearness = out_cubic(1.15 - f32::from(projectile.warning_ticks()) / WARNING_TICKS);
    let half_width = radius * (0.3 + nearness);
    painter.rect(at.x - half_width, at.y, 2.0 * half_width, floor - at.y).fill(color.lightened(0.3).faded(0.16));
    painter.line(at.x, at.y, at.x, floor).stroke(WHITE.faded(0.2 + 0.35 * nearness), 1.6);
    let mark = radius * (3.2 - 1.4 * nearness);
    painter
        .ellipse(at.x, floor, mark, mark * 0.22)
        .stroke(NAVY.faded(0.6), 6.0)
        .stroke(color.faded(0.4 + 0.6 * nearness), 3.0);
}
