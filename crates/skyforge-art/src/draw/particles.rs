//! How each form of particle is drawn.

use skyforge_core::Fighter;

use crate::canvas::painter::Painter;
use crate::color::{NAVY, WHITE};
use crate::ease::{out_cubic, out_quad};
use crate::particles::{Form, Particle};
use crate::presentation::Presentation;

const GLINT: &str = "M-1 0Q-.03-.03 0-.62.03-.03 1 0 .03.03 0 .62-.03.03-1 0z";
const CHUNK: &str = "M-1-.7.6-1 1 .5-.4 1z";
const BEAM_LENGTH: f32 = 640.0;

pub fn draw_behind(painter: &Painter, presentation: &Presentation) {
    presentation
        .particles
        .iter()
        .filter(|particle| !is_in_front(particle, presentation))
        .for_each(|particle| draw(painter, particle));
}

pub fn draw_in_front(painter: &Painter, presentation: &Presentation) {
    presentation
        .particles
        .iter()
        .filter(|particle| is_in_front(particle, presentation))
        .for_each(|particle| draw(painter, particle));
}

/// Only what is thin or tiny may cover a fighter, and only what is tiny may cover the Forge's slighter ones.
fn is_in_front(particle: &Particle, presentation: &Presentation) -> bool {
    match particle.form {
        Form::Glint | Form::Spark => presentation.is_walled() && particle.size < Fighter::HEIGHT * 2.0,
        form => form == Form::Dot,
    }
}

fn draw(painter: &Painter, particle: &Particle) {
    let Particle { position, size, color, progress, .. } = *particle;
    let (x, y) = (position.x, position.y);
    // `lasting` holds on and then goes; `fleeting` goes at once.
    let (lasting, fleeting, spread) = (1.0 - progress * progress, 1.0 - out_quad(progress), out_cubic(progress));
    match particle.form {
        Form::Dot => {
            if !painter.quality.is_lean {
                painter.glow(x, y, size * 4.0, color.faded(0.8 * lasting));
            }
            painter.circle(x, y, size * 0.7 * lasting).fill(color.lightened(0.6));
        }
        Form::Spark => {
            let tail = position - particle.velocity * 0.035;
            painter.line(x, y, tail.x, tail.y).stroke(color.faded(lasting), size * lasting + 0.2);
        }
        Form::Puff => painter.puff(x, y, size * (0.6 + spread), color.faded(0.34 * fleeting)),
        Form::Smoke => painter.puff(x, y, size * (0.6 + spread), color.faded(0.5 * lasting * lasting)),
        Form::Ring => {
            let width = (1.5 + size * 0.035) * fleeting + 0.3;
            painter.circle(x, y, size * (0.25 + 0.75 * spread)).stroke(color.faded(0.25 * lasting), width * 3.5);
            painter.stroke(color.lightened(0.35).faded(lasting), width);
        }
        Form::Ripple => {
            let radius = size * (0.3 + 0.7 * spread);
            painter.ellipse(x, y, radius, radius * 0.2).stroke(color.faded(fleeting), 3.0);
        }
        Form::Glint => {
            painter.glow(x, y, size * 0.6, color.faded(0.8 * fleeting));
            placed(painter, particle, size * (0.75 + 0.45 * spread) * lasting, || painter.fill_svg(GLINT, WHITE));
        }
        Form::Chunk => placed(painter, particle, size * lasting.sqrt(), || {
            painter.stroke_svg(CHUNK, NAVY, 0.3);
            painter.fill_svg(CHUNK, color);
        }),
        Form::Ghost => placed(painter, particle, size, || {
            let body = painter.round_rect(-Fighter::WIDTH / 2.0, -44.0, Fighter::WIDTH, 44.0, 13.0);
            body.fill(color.faded(0.4 * fleeting)).stroke(color.faded(lasting * 0.7), 1.5);
        }),
        Form::Beam => placed(painter, particle, 1.0, || {
            for (width, color) in [(size, color.faded(0.5 * lasting)), (size * 0.4, WHITE.faded(lasting))] {
                painter.polyline(&[(0.0, -width * fleeting), (BEAM_LENGTH, 0.0), (0.0, width * fleeting)]).fill(color);
            }
        }),
        Form::Ray => placed(painter, particle, 1.0, || {
            for (width, color) in [(size, color.faded(0.35)), (size * 0.65, color), (size * 0.25, WHITE)] {
                let (root, tip) = (-BEAM_LENGTH, (BEAM_LENGTH, 0.0));
                painter
                    .polyline(&[(root, -width * fleeting), tip, (root, width * fleeting)])
                    .fill(color.faded(lasting));
            }
        }),
        Form::Bit(path) => {
            placed(painter, particle, size * lasting.sqrt(), || painter.fill_svg(path, color.faded(lasting)))
        }
    }
}

fn placed(painter: &Painter, particle: &Particle, scale: f32, draw: impl FnOnce()) {
    painter.scoped(|| {
        painter.translate(particle.position.x, particle.position.y).rotate(particle.angle).scale(scale, scale);
        draw();
    });
}
