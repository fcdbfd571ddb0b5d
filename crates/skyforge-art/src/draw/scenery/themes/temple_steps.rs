//! A stairway of lanterns that climbs to a pagoda at sunset.

use super::kit::*;

const LIGHT: Color = rgb(0xFFB866);
const AIR: Color = rgb(0x8A3848);

pub static SCENE: Scene = Scene {
    seed: 8,
    light: LIGHT,
    sky: [0x1A0A26, 0x4C1840, 0xA84A48, 0x341230],
    far,
    accent: sky_lanterns,
    near,
    motes: Motes { shape: Shape::Leaf, color: rgb(0xFF9A6C), velocity: (30.0, 24.0) },
    material: Material { color: rgb(0x8A4658), texture: fretwork, trim: crags },
};

const STOREY: &str = "M-48 0v-26Q-78-24-92-44-56-40-36-62H36Q56-40 92-44 78-24 48-26V0z";
const TORII: &str = "M-52 0l4-96h-18v-9h18v-14h-22l-10-18q80 14 160 0l-10 18H48v14h18v9H48L52 0H40L38-96H-38L-40 0zM-38-105H-5v-14h-33zM5-105H38v-14H5z";
const KARST: &str = "M-70 300-52 90Q-48 30-26 12T18 6Q40 30 42 84L56 110 76 300z";
const CLIFF: &str = "M-70-50-34-10 22-2 40 30 52 40 58 84 76 116 60 200H-70z";
const TIMBER: Lit = lit(0x3A1232, 0xD87050);

fn far(painter: &Painter, rng: &mut Rng) {
    stars(painter, rng, 220.0, LIGHT);
    sun(painter, [640.0, 396.0, 150.0], rgb(0xC8644C), rgb(0xA83C48));
    cloud_streaks(painter, rng, 330.0, rgb(0x5A1E40).faded(0.3));
    for (summit, color) in [(400.0, 0x642444), (450.0, 0x42143A)] {
        across(rng, 120.0, &mut |rng, x| {
            let top = summit + 50.0 - flank(x) * 230.0 + rng.spread(36.0);
            stamp(painter, KARST, [x, top, rng.between(0.9, 1.3)], rgb(color));
        });
        haze(painter, 380.0, 620.0, AIR.faded(0.7));
    }
    stairway(painter);
    pagoda(painter);
    haze(painter, 500.0, 640.0, AIR.faded(0.55));
    for place in [[70.0, 480.0, 1.3], [1216.0, 464.0, -1.25]] {
        backlit(painter, CLIFF, &[place], lit(0x1E0A22, 0x8A3440));
        blossom_tree(painter, rng, place, rgb(0x1E0A22), lit(0x300A28, 0xD04438));
    }
}

fn pagoda(painter: &Painter) {
    placed(painter, [640.0, 478.0, 1.0], &mut || {
        for _ in 0..4 {
            painter.stroke_svg(STOREY, TIMBER.rim, 2.5);
            painter.fill_svg(STOREY, TIMBER.body);
            for x in [-30.0, -6.0, 18.0] {
                painter.rect(x, -21.0, 12.0, 16.0).fill(LIGHT.faded(0.45));
            }
            painter.translate(0.0, -58.0).scale(0.85, 0.85);
        }
        painter.fill_svg("M-38 0-4-22 0-76 4-22 38 0z", TIMBER.body);
    });
}

fn stairway(painter: &Painter) {
    painter.fill_svg("M250 640Q420 560 520 478H760Q860 560 1030 640z", TIMBER.body);
    for step in 0..16 {
        let (y, half_width) = (478.0 + step as f32 * 9.0, 52.0 + step as f32 * 8.0);
        shade(painter.rect(640.0 - half_width, y, half_width * 2.0, 9.0), y, y + 9.0, rgb(0x823442), TIMBER.body);
        if step % 3 == 1 {
            for side in [-1.0, 1.0] {
                lantern(painter, 640.0 + side * (half_width + 12.0), y - 6.0, LIGHT);
            }
        }
    }
}

fn sky_lanterns(painter: &Painter, seconds: f32) {
    for index in 0..9 {
        let risen = cycle(seconds, 44.0, index);
        let x = 190.0 + index as f32 * 110.0 + 24.0 * wave(risen, 0.4);
        lantern(painter, x, 500.0 - risen * 440.0, LIGHT.faded(0.65 * (risen * PI).sin()));
    }
}

fn near(painter: &Painter, rng: &mut Rng) {
    backlit(painter, TORII, &[[290.0, 626.0, 0.85], [990.0, 626.0, 0.85]], lit(0x40102A, 0xB84C44));
    ridge(painter, rng, [612.0, -36.0, 3.0], lit(0x1E0A22, 0x7A2C3C));
}
