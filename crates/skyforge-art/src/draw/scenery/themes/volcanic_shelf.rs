//! A basalt ledge over a lake of lava, under an erupting cone.

use super::kit::*;

const LIGHT: Color = rgb(0xFF7A33);

pub static SCENE: Scene = Scene {
    seed: 3,
    light: LIGHT,
    sky: [0x12060E, 0x3A0E18, 0x8C2A18, 0x3A0C10],
    far,
    accent: lava_bubbles,
    near,
    motes: Motes { shape: Shape::Firefly, color: rgb(0xFFA04A), velocity: (12.0, -46.0) },
    material: Material { color: rgb(0x402C3C), texture: glowing_seams, trim: crags },
};

const CRATER: (f32, f32) = (850.0, 268.0);
const CONE: &str =
    "M-470 330-300 232-226 176-170 140-112 76-74 42-50-4l20 8 22-4 26 6L48-6 70 40l44 46 30 46 80 62 70 36L460 330z";
const GULLIES: &str = "M-50-4-74 42l-38 34-58 64-130 92 160-78 50-46-30 96L-56 70zM10 20 0 110l44 80-14-86zM48-6l4 70 62 96 96 70-76-88L70 40z";
const LAVA_FLOWS: &str = "M-24 6q-2 34-22 58t-18 56-50 62-60 90M-46 64q14 40 2 78t14 90M20 8q4 40 26 70t16 60 56 70 40 80M62 138q-20 40-12 100";
const LAVA: Color = rgb(0xFFB040);
const LAKE_LEVEL: f32 = 568.0;

fn far(painter: &Painter, rng: &mut Rng) {
    for peak in [[120.0, 300.0, 300.0], [380.0, 370.0, 240.0], [1220.0, 340.0, 260.0]] {
        mountain(painter, rng, peak, lit(0x3A0F1A, 0x581818));
    }
    ash_plume(painter, rng);
    bloom(painter, [CRATER.0, CRATER.1, 300.0, 240.0], LIGHT.faded(0.6));
    eruption(painter, rng);
    backlit(painter, CONE, &[[CRATER.0, CRATER.1, 1.0]], lit(0x2E0E18, 0xC04A20));
    placed(painter, [CRATER.0, CRATER.1, 1.0], &mut || {
        painter.fill_svg(GULLIES, rgb(0x48151A));
        for (color, width) in [(LIGHT.faded(0.12), 18.0), (rgb(0xD8461A), 6.0), (LAVA.faded(0.8), 1.6)] {
            painter.stroke_svg(LAVA_FLOWS, color, width);
        }
    });
    haze(painter, 380.0, 570.0, rgb(0xA03418).faded(0.85));
    ridge(painter, rng, [540.0, 70.0, 9.0], lit(0x3C1016, 0xC04A20));
    lava_lake(painter, rng);
}

fn ash_plume(painter: &Painter, rng: &mut Rng) {
    for billow in (0..110).rev() {
        let risen = billow as f32 / 110.0;
        let x = CRATER.0 - risen * risen * 330.0 + rng.spread(20.0 + risen * risen * 420.0);
        let (y, radius) = (CRATER.1 - 20.0 - risen * 260.0, rng.between(14.0, 30.0) + risen * 26.0);
        let underside = rgb(0x8C2C1A).mixed(rgb(0x2C0C16), risen);
        shade(painter.circle(x, y, radius), y - radius * 0.3, y + radius, rgb(0x240A14), underside);
    }
}

fn eruption(painter: &Painter, rng: &mut Rng) {
    let (x, y) = CRATER;
    for _ in 0..18 {
        let (reach, height) = (rng.spread(90.0), rng.between(20.0, 84.0));
        painter.begin().move_to(x + reach * 0.2, y + 8.0).curve_to(
            x + reach * 0.5,
            y - height,
            x + reach,
            y - height * 0.7,
        );
        painter.stroke(LAVA.faded(rng.between(0.1, 0.4)), 1.5);
    }
    bloom(painter, [x, y, 80.0, 44.0], LAVA);
}

fn lava_lake(painter: &Painter, rng: &mut Rng) {
    bloom(painter, [640.0, LAKE_LEVEL, 800.0, 40.0], LIGHT.faded(0.6));
    shade(painter.rect(0.0, LAKE_LEVEL, WIDTH, 160.0), LAKE_LEVEL, 606.0, rgb(0xF06C1C), rgb(0x8C2010));
    for _ in 0..60 {
        let (x, y) = (rng.between(0.0, WIDTH), rng.between(LAKE_LEVEL + 4.0, 640.0));
        painter.ellipse(x, y, rng.between(14.0, 56.0), rng.between(1.0, 3.5)).fill(rgb(0x4A1012).faded(0.7));
    }
}

fn lava_bubbles(painter: &Painter, seconds: f32) {
    painter.glow(CRATER.0, CRATER.1, 60.0, LAVA.faded(0.3 + 0.15 * wave(seconds, 3.0)));
    for bubble in 0..10 {
        let age = cycle(seconds, 3.2, bubble);
        let (x, y) = (190.0 + bubble as f32 * 100.0, LAKE_LEVEL + 14.0 + (bubble % 3) as f32 * 12.0);
        let opacity = ((1.0 - age) * 6.0).min(1.0);
        painter
            .begin()
            .arc(x, y, age * 15.0, PI, TAU)
            .fill(LIGHT.faded(opacity * 0.8))
            .stroke(LAVA.faded(opacity), 1.5);
    }
}

fn near(painter: &Painter, _: &mut Rng) {
    const SPIRES: &str = "M-44 80-36-30-48-84-24-56-20-128 4-70 8-36 26-66 32-20 62 20 50 80z";
    let places = [[140.0, 620.0, 0.9], [1140.0, 620.0, -1.0], [440.0, 626.0, -0.4], [900.0, 626.0, 0.34]];
    backlit(painter, SPIRES, &places, lit(0x240A12, 0xB8441E));
    haze(painter, 616.0, 680.0, LIGHT);
}
