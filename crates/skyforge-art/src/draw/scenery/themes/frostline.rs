//! A frozen pass, crossed by a band of ice crystals.

use super::kit::*;

const LIGHT: Color = rgb(0xA6E4FF);
const AIR: Color = rgb(0x3C6CA4);

pub static SCENE: Scene = Scene {
    seed: 4,
    light: LIGHT,
    sky: [0x08122E, 0x16346A, 0x4C80B4, 0x1C3868],
    far,
    accent: icy_glints,
    near,
    motes: Motes { shape: Shape::Speck, color: rgb(0xFFFFFF), velocity: (-28.0, 44.0) },
    material: Material { color: rgb(0x4C9CE0), texture: facets, trim: shards },
};

const BAND_Y: f32 = 420.0;
const CABIN: &str = "M-24 20v-38h-7L0-44l12 10v-10h7v16l12 10h-7v38z";

fn far(painter: &Painter, rng: &mut Rng) {
    stars(painter, rng, 360.0, LIGHT);
    moon(painter, rng, [1110.0, 190.0, 40.0], rgb(0xA8CCF0), rgb(0x5C88C4));
    painter.circle(1110.0, 190.0, 118.0).stroke(LIGHT.faded(0.05), 12.0).stroke(LIGHT.faded(0.08), 2.0);
    cloud_streaks(painter, rng, 340.0, LIGHT.faded(0.04));
    for peak in [[440.0, 300.0, 260.0], [700.0, 330.0, 240.0], [1230.0, 300.0, 260.0]] {
        mountain(painter, rng, peak, lit(0x1C3C78, 0x38629C));
    }
    for peak in [[930.0, 250.0, 340.0], [230.0, 150.0, 460.0], [520.0, 385.0, 220.0]] {
        mountain(painter, rng, peak, lit(0x142C64, 0x5C8CC8));
    }
    icy_band(painter, rng);
    haze(painter, 440.0, 580.0, AIR);
    firs(painter, rng, [570.0, 50.0, 0.5], lit(0x1F447C, 0x3C6CA4));
    ridge(painter, rng, [574.0, 36.0, 2.0], lit(0x34629C, 0x74A8D8));
    backlit(painter, CABIN, &[[730.0, 566.0, 0.9]], lit(0x142A56, 0xA6D4F4));
    lantern(painter, 730.0, 558.0, rgb(0xFFC878));
}

fn icy_band(painter: &Painter, rng: &mut Rng) {
    let sheen = [(0.0, LIGHT.faded(0.0)), (0.5, LIGHT.faded(0.34)), (1.0, LIGHT.faded(0.0))];
    painter.rect(0.0, BAND_Y - 46.0, WIDTH, 92.0).fill_linear((0.0, BAND_Y - 46.0), (0.0, BAND_Y + 46.0), &sheen);
    across(rng, 13.0, &mut |rng, x| {
        let place = [x, BAND_Y + rng.spread(8.0), rng.between(0.3, 1.1)];
        stamp(painter, "M5-36 9 0-5 36-9 0z", place, LIGHT.faded(0.13));
    });
}

fn icy_glints(painter: &Painter, seconds: f32) {
    for index in 0..7 {
        let age = cycle(seconds, 5.0, index);
        let place = [index as f32 * 184.0 + age * 110.0, BAND_Y + (index % 3) as f32 * 12.0 - 12.0, (age * PI).sin()];
        stamp(painter, GLINT, place, LIGHT.faded(0.6));
    }
}

fn near(painter: &Painter, rng: &mut Rng) {
    firs(painter, rng, [650.0, 10.0, 1.25], lit(0x10224C, 0x2C528C));
}
