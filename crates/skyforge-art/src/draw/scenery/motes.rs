//! What floats in the air. Every position is a function of time alone, so nothing is stored.

use super::{HEIGHT, WIDTH};
use crate::canvas::painter::Painter;
use crate::color::Color;
use crate::ease::wave;
use crate::rng::Rng;

const MOTES: u32 = 24;
const CIRCLES: u32 = 6;
/// Motes wrap around this far off screen, where the jump can't be seen.
const MARGIN: f32 = 40.0;

pub struct Motes {
    pub shape: Shape,
    pub color: Color,
    /// Pixels a second, for the nearest.
    pub velocity: (f32, f32),
}

#[derive(Clone, Copy)]
pub enum Shape {
    Speck,
    Firefly,
    Bubble,
    Leaf,
    Streak,
    Pixel,
    Glint,
}

impl Motes {
    pub fn draw(&self, painter: &Painter, seconds: f32, light: Color) {
        let mut rng = Rng::new(7);
        for _ in 0..CIRCLES {
            let (x, y) = drift(&mut rng, (3.0, -5.0), seconds);
            painter.puff(x, y, rng.between(10.0, 26.0), light.faded(0.055));
        }
        for _ in 0..MOTES {
            let nearness = rng.between(0.4, 1.0);
            let position = drift(&mut rng, (self.velocity.0 * nearness, self.velocity.1 * nearness), seconds);
            self.draw_one(painter, position, nearness, wave(seconds + 9.0, rng.between(2.5, 6.0)));
        }
    }

    /// `flutter` swings slowly between -1 and 1.
    fn draw_one(&self, painter: &Painter, (x, y): (f32, f32), nearness: f32, flutter: f32) {
        let color = self.color.faded(nearness * (0.5 + 0.2 * flutter));
        let size = nearness * 5.0;
        match self.shape {
            Shape::Speck => painter.circle(x, y, size * 0.45).fill(color),
            Shape::Firefly => {
                painter.circle(x, y, size * 1.1).fill(color.faded(0.18)).circle(x, y, size * 0.4).fill(color)
            }
            Shape::Bubble => painter.circle(x, y, size * 1.1).stroke(color.faded(0.7), 1.0),
            Shape::Leaf => {
                let tilt = size * flutter;
                painter.begin().move_to(x - size, y - tilt).curve_to(x, y - size, x + size, y + tilt);
                painter.curve_to(x, y + size, x - size, y - tilt).fill(color)
            }
            Shape::Streak => {
                let (across, down) = self.velocity;
                painter.line(x, y, x + across * size * 0.012, y + down * size * 0.012).stroke(color.faded(0.6), 1.0)
            }
            Shape::Pixel => painter.rect(x, y, size * 0.8, size * 0.8).fill(color),
            Shape::Glint => {
                painter.begin().move_to(x - size, y).curve_to(x, y, x, y - size).curve_to(x, y, x + size, y);
                painter.curve_to(x, y, x, y + size).curve_to(x, y, x - size, y).fill(color)
            }
        };
    }
}

fn drift(rng: &mut Rng, (across, down): (f32, f32), seconds: f32) -> (f32, f32) {
    let x = rng.between(0.0, WIDTH) + across * seconds + 14.0 * wave(seconds, rng.between(6.0, 12.0));
    let y = rng.between(0.0, HEIGHT) + down * seconds;
    (wrap(x, WIDTH), wrap(y, HEIGHT))
}

fn wrap(position: f32, extent: f32) -> f32 {
    (position + MARGIN).rem_euclid(extent + MARGIN * 2.0) - MARGIN
}
