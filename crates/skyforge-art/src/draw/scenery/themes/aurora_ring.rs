//! A ring as wide as the sky, over a polar lake lit by the aurora.

use super::kit::*;

const LIGHT: Color = rgb(0x7CFFC4);

pub static SCENE: Scene = Scene {
    seed: 14,
    light: LIGHT,
    sky: [0x04061C, 0x0A1840, 0x16506C, 0x081830],
    far,
    accent: ring_lights,
    near,
    motes: Motes { shape: Shape::Glint, color: rgb(0xD0FFF0), velocity: (-5.0, -4.0) },
    material: Material { color: rgb(0x3C5498), texture: circuits, trim: thrusters },
};

const VIOLET: Color = rgb(0xA060FF);
const SHORE: f32 = 548.0;
/// The ring's radii, across and up.
const RING: (f32, f32) = (470.0, 104.0);

fn far(painter: &Painter, rng: &mut Rng) {
    stars(painter, rng, 560.0, rgb(0xE0F0FF));
    curtain(painter, rng, [190.0, 1.0], VIOLET, rgb(0xFF60C0));
    curtain(painter, rng, [380.0, 4.2], rgb(0x40F0A0), rgb(0x4080FF));
    in_ring_plane(painter, &|| ring_half(painter, PI));
    planet(painter);
    in_ring_plane(painter, &|| ring_half(painter, 0.0));
    painter.rect(0.0, SHORE - 8.0, WIDTH, 8.0).fill(rgb(0x0A1C3C));
    across(rng, 58.0, &mut |rng, x| {
        let height = rng.between(56.0, 84.0) + flank(x) * flank(x) * rng.between(60.0, 150.0);
        mountain(painter, rng, [x, SHORE + 40.0 - height, height * 1.3], lit(0x0A1C3C, 0x246078));
    });
    shade(painter.rect(0.0, SHORE, WIDTH, 180.0), SHORE, 650.0, rgb(0x1A6070), rgb(0x081830));
    for _ in 0..50 {
        let (x, y) = (640.0 + rng.spread(560.0), rng.between(SHORE, 620.0));
        painter.ellipse(x, y, rng.between(20.0, 70.0), 1.0).fill(rng.pick(&[LIGHT, VIOLET]).faded(0.22));
    }
}

/// Rays that rise from a rippling hem, changing colour as they fade.
fn curtain(painter: &Painter, rng: &mut Rng, [altitude, phase]: [f32; 2], hem: Color, crown: Color) {
    let mut strength = 0.0;
    for ray in 0..256 {
        let x = ray as f32 * 5.0;
        let y = altitude + 62.0 * (x * 0.0052 + phase).sin() + 20.0 * (x * 0.017 + phase).sin();
        strength = strength * 0.8 + rng.between(0.0, 0.2);
        let stops = [
            (0.0, hem.faded(0.0)),
            (0.07, hem.faded(strength)),
            (0.45, crown.faded(strength * 0.35)),
            (1.0, crown.faded(0.0)),
        ];
        painter.rect(x, y - 300.0, 5.0, 300.0).fill_linear((0.0, y), (0.0, y - 100.0 - strength * 200.0), &stops);
    }
}

fn planet(painter: &Painter) {
    bloom(painter, [640.0, 376.0, 240.0, 240.0], LIGHT.faded(0.4));
    let daylight = [(0.0, rgb(0x48A8A8)), (0.45, rgb(0x1C4478)), (1.0, rgb(0x0A1234))];
    painter.circle(640.0, 376.0, 124.0).stroke(LIGHT.faded(0.5), 3.0).fill_radial((570.0, 282.0), 230.0, &daylight);
}

fn in_ring_plane(painter: &Painter, draw: &dyn Fn()) {
    placed(painter, [640.0, 376.0, 1.0], &mut || {
        painter.rotate(-0.16).scale(1.0, RING.1 / RING.0);
        draw();
    });
}

fn ring_half(painter: &Painter, from: f32) {
    for (inset, width, opacity) in [(0.0, 5.0, 0.6), (34.0, 44.0, 0.24), (74.0, 8.0, 0.35), (112.0, 44.0, 0.14)] {
        // Filled rather than stroked: the round ends of two strokes would overlap where the halves meet.
        painter.begin().arc(0.0, 0.0, RING.0 - inset + width / 2.0, from, from + PI);
        painter.arc(0.0, 0.0, RING.0 - inset - width / 2.0, from + PI, from).fill(rgb(0xB0E8FF).faded(opacity));
    }
}

fn ring_lights(painter: &Painter, seconds: f32) {
    in_ring_plane(painter, &|| {
        for light in 0..5 {
            let angle = cycle(seconds, 40.0, light) * TAU;
            // The far side of the ring passes behind the planet.
            let clear = if angle > PI { (angle.cos().abs() * 6.0 - 3.0).clamp(0.0, 1.0) } else { 1.0 };
            for tail in [0.04, 0.12, 0.24] {
                painter.begin().arc(0.0, 0.0, RING.0, angle - tail, angle).stroke(LIGHT.faded(0.3 * clear), 8.0);
            }
        }
    });
}

fn near(painter: &Painter, _: &mut Rng) {
    const MONOLITH: &str = "M-20 40-15-96 4-116 17-90 22 40z";
    for place in [[130.0, 630.0, 1.1], [200.0, 630.0, -0.6], [1150.0, 630.0, -1.15], [1076.0, 630.0, 0.65]] {
        backlit(painter, MONOLITH, &[place], lit(0x08122C, 0x3C9C98));
        placed(painter, place, &mut || {
            painter.stroke_svg("M0-84l7 11-7 11-7-11zM0-62v34M-6-44H6", LIGHT.faded(0.5), 1.5)
        });
    }
}
