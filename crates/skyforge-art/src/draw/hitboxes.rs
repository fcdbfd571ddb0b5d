//! Training's view of what can hit and be hit.

use std::f32::consts::{PI, TAU};

use skyforge_core::{Action, Flight, Match, MovePhase, PlayerId, Projectile};

use crate::canvas::painter::Painter;
use crate::color::{Color, DAMAGE, HEALTH, REWARD, WHITE};

pub fn draw(painter: &Painter, fight: &Match, player: PlayerId) {
    let fighter = fight.fighter(player);
    if matches!(fighter.action(), Action::Returning | Action::Defeated) {
        return;
    }
    let (centre, body) = (fighter.centre(), if fighter.is_invulnerable() { WHITE } else { HEALTH });
    let (width, height) = (fighter.width(), fighter.height());
    outline(painter.rect(centre.x - width / 2.0, centre.y - height / 2.0, width, height), body);
    let active = fight.current_move(player).filter(|doing| doing.phase_at(fighter.action_ticks()) == MovePhase::Active);
    if let Some(swing) = active.and_then(|doing| doing.strike).map(|strike| strike.swing) {
        painter.scoped(|| {
            painter.translate(centre.x, centre.y).scale(fighter.facing(), 1.0).begin().move_to(0.0, 0.0);
            painter.arc(0.0, 0.0, swing.reach, swing.from_degrees.to_radians(), swing.to_degrees.to_radians());
            outline(painter.close(), DAMAGE);
        });
    }
    for shot in fight.projectiles(player) {
        outline(trace_shot(painter, shot), if shot.warning_ticks() > 0 { REWARD } else { DAMAGE });
    }
}

fn trace_shot<'a>(painter: &'a Painter, shot: &Projectile) -> &'a Painter {
    let (at, radius) = (shot.position(), shot.radius_at(shot.age_ticks().into()));
    match shot.shot().flight {
        Flight::Beam { length } => painter.rect(at.x, at.y - radius, length * shot.facing(), radius * 2.0),
        Flight::Shock => painter.begin().arc(at.x, at.y, radius, PI, TAU).close(),
        Flight::Thrown { .. }
        | Flight::Seeking { .. }
        | Flight::Returning { .. }
        | Flight::Orbit { .. }
        | Flight::Field { .. } => painter.circle(at.x, at.y, radius),
    }
}

fn outline(painter: &Painter, color: Color) {
    painter.stroke(color.lightened(0.15), 2.0);
}
