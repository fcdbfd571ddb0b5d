//! A wireframe plain that runs to a striped sun, swept by a laser.

use super::kit::*;

const LIGHT: Color = rgb(0xFF4FC0);

pub static SCENE: Scene = Scene {
    seed: 5,
    light: LIGHT,
    sky: [0x07041E, 0x1E0A4A, 0x6A1878, 0x12062E],
    far,
    accent: laser_and_grid,
    near,
    motes: Motes { shape: Shape::Pixel, color: rgb(0x6CE8FF), velocity: (0.0, -26.0) },
    material: Material { color: rgb(0x34307C), texture: circuits, trim: thrusters },
};

const HORIZON: f32 = 520.0;
const GRID: Color = rgb(0xB04CFF);

fn far(painter: &Painter, rng: &mut Rng) {
    stars(painter, rng, 380.0, rgb(0xE0C0FF));
    striped_sun(painter);
    skyline(painter, rng, 330.0, lit(0x2C0F5C, 0x7A30B0));
    haze(painter, 340.0, HORIZON, rgb(0x8A1E88).faded(0.6));
    skyline(painter, rng, 230.0, lit(0x130834, 0x2C9CD0));
    shade(painter.rect(0.0, HORIZON, WIDTH, 200.0), HORIZON, 620.0, rgb(0x3C0E62), rgb(0x0E0528));
    for line in -24..=24 {
        let offset = line as f32 * 28.0;
        painter.line(640.0 + offset, HORIZON, 640.0 + offset * 7.0, HEIGHT).stroke(GRID.faded(0.45), 1.2);
    }
    bloom(painter, [640.0, HORIZON, 760.0, 34.0], LIGHT.faded(0.7));
}

fn striped_sun(painter: &Painter) {
    bloom(painter, [640.0, 400.0, 480.0, 380.0], LIGHT.faded(0.35));
    painter.scoped(|| {
        painter.circle(640.0, 408.0, 160.0).clip();
        painter.rect(460.0, 230.0, 360.0, 150.0);
        for stripe in 0..7 {
            let (top, height) = (384.0 + stripe as f32 * 20.0, 15.0 - stripe as f32 * 1.6);
            painter.move_to(460.0, top).line_to(820.0, top).line_to(820.0, top + height).line_to(460.0, top + height);
        }
        shade(painter, 230.0, 480.0, rgb(0xC8644C), rgb(0x9C1880));
    });
}

fn skyline(painter: &Painter, rng: &mut Rng, tallest: f32, tones: Lit) {
    across(rng, 46.0, &mut |rng, x| {
        let (width, height) = (rng.between(32.0, 54.0), tallest * flank(x) * rng.between(0.5, 1.15) + 8.0);
        let (left, top) = (x - width / 2.0, HORIZON - height);
        painter.line(x, top, x, top - height * rng.between(0.0, 0.16)).stroke(tones.rim.faded(0.6), 1.5);
        painter.rect(left, top, width, height).stroke(tones.rim.faded(0.6), 2.0).fill(tones.body);
        let neon = rng.pick(&[LIGHT, tones.rim]);
        windows(painter, rng, [left, top, width, height], neon.faded(0.75));
    });
}

fn laser_and_grid(painter: &Painter, seconds: f32) {
    for line in 0..8 {
        let nearness = (line as f32 + (seconds * 0.6).fract()) / 8.0;
        painter.rect(0.0, HORIZON + nearness * nearness * 200.0, WIDTH, 1.3).fill(GRID.faded(0.15 + nearness * 0.6));
    }
    let x = 640.0 + 400.0 * wave(seconds + 3.0, 36.0);
    for (width, opacity) in [(22.0, 0.07), (8.0, 0.18), (2.0, 0.75)] {
        painter.rect(x - width / 2.0, 0.0, width, HORIZON).fill(LIGHT.faded(opacity));
    }
    painter.oval_glow(x, HORIZON, 60.0, 14.0, LIGHT);
}

fn near(painter: &Painter, _: &mut Rng) {
    for place in [[170.0, 612.0, 1.0], [270.0, 604.0, 0.5], [1110.0, 612.0, -1.1], [1000.0, 600.0, -0.45]] {
        placed(painter, place, &mut || {
            const PYRAMID: &str = "M-70-6 0-92 74-10 20 6zM0-92 20 6";
            painter.fill_svg(PYRAMID, rgb(0x10062C));
            painter.stroke_svg(PYRAMID, GRID.faded(0.8), 1.8);
        });
    }
}
