//! A forest floor lit by fungi as tall as trees.

use super::kit::*;

const LIGHT: Color = rgb(0x6CF5C8);
const AIR: Color = rgb(0x1A5860);

pub static SCENE: Scene = Scene {
    seed: 6,
    light: LIGHT,
    sky: [0x050F1E, 0x0C2A3C, 0x1C6264, 0x0A2430],
    far,
    accent: falling_spores,
    near,
    motes: Motes { shape: Shape::Firefly, color: rgb(0xC8FF8C), velocity: (7.0, -12.0) },
    material: Material { color: rgb(0x4E5480), texture: mossy_masonry, trim: creepers },
};

const STALK: &str = "M-34 420Q-6 240-18 90L-12 0H14L16 90Q36 240 40 420zM-14 44H16L34 74q-16 10-34 2-16 6-32-2z";
const CAP: &str = "M-128 6C-120-50-60-84 0-84S122-50 128 6Q0-26-128 6z";
const GIANTS: [(Place, Lit); 4] = [
    ([350.0, 372.0, 0.62], lit(0x1C4C8C, 0x54C8F0)),
    ([950.0, 342.0, -0.72], lit(0x7A3458, 0xFF9C78)),
    ([112.0, 262.0, 1.3], lit(0x5C2478, 0xF078E0)),
    ([1176.0, 250.0, -1.2], lit(0x14587A, 0x6CF5E0)),
];

fn far(painter: &Painter, rng: &mut Rng) {
    bloom(painter, [640.0, 440.0, 520.0, 380.0], LIGHT.faded(0.3));
    across(rng, 84.0, &mut |rng, x| {
        stamp(
            painter,
            "M-22 640Q-6 400-14 0H12Q6 400 26 640z",
            [x, 0.0, rng.between(0.9, 1.6)],
            rgb(0x08202E).faded(0.3),
        );
    });
    light_shafts(painter, rng, [520.0, -160.0, 820.0], (1.4, 0.36), LIGHT.faded(0.2));
    across(rng, 92.0, &mut |rng, x| {
        mushroom(painter, [x, rng.between(410.0, 520.0), rng.between(0.3, 0.55)], lit(0x154858, 0x2A8480));
    });
    haze(painter, 440.0, 610.0, AIR);
    for (place, tones) in GIANTS {
        bloom(painter, [place[0], place[1], place[2] * 240.0, place[2] * 190.0], tones.rim.faded(0.3));
        mushroom(painter, place, tones);
    }
    across(rng, 40.0, &mut |rng, x| {
        let strand = [x, 0.0, rng.between(20.0, 130.0)];
        vine(painter, rng, strand, rgb(0x05141E));
    });
    haze(painter, 480.0, 640.0, AIR.faded(0.8));
}

fn mushroom(painter: &Painter, place: Place, tones: Lit) {
    let mut rng = Rng::new(place[0] as u64);
    placed(painter, place, &mut || {
        painter.rotate(0.1).ellipse(0.0, 4.0, 126.0, 26.0).fill(tones.body.mixed(tones.rim, 0.5));
        for gill in 0..25 {
            let [cos, sin] = Vec2::from_angle(gill as f32 * PI / 24.0).to_array();
            painter.line(0.0, -4.0, cos * 125.0, 4.0 + sin * 25.0).stroke(tones.body, 2.0);
        }
        painter.stroke_svg(STALK, tones.rim.faded(0.35), 3.0);
        painter.fill_svg(STALK, tones.body.mixed(AIR, 0.4).darkened(0.4));
        painter.stroke_svg(CAP, tones.rim.faded(0.7), 3.0);
        painter.fill_svg(CAP, tones.body);
        for spot in -5..=5 {
            let (x, size) = (spot as f32 * 19.0, rng.between(4.0, 10.0));
            let y = -18.0 - (50.0 - x * x * 0.005) * if spot % 2 == 0 { 0.9 } else { rng.between(0.1, 0.5) };
            painter.ellipse(x, y, size, size * 0.65).fill(tones.rim.faded(0.6));
        }
    });
}

fn falling_spores(painter: &Painter, seconds: f32) {
    for spore in 0..20 {
        let ([x, y, size], tones) = GIANTS[spore as usize % 4];
        let age = cycle(seconds, 7.0, spore);
        let x = x + size * (spore as f32 * 10.0 - 95.0) + 8.0 * wave(age, 0.6);
        painter.circle(x, y + 20.0 + age * 150.0, 1.8).fill(tones.rim.faded(0.7 * (age * PI).sin()));
    }
}

fn near(painter: &Painter, rng: &mut Rng) {
    const GRASS: &str = "M-12 0Q-14-26-30-42-8-32-4-8-6-40 4-62 2-30 5-8 12-30 30-38 14-22 12 0z";
    across(rng, 44.0, &mut |rng, x| {
        let ground = 606.0 + flank(x) * 44.0;
        if rng.between(0.0, 1.0) < 0.35 {
            mushroom(painter, [x, ground - rng.between(24.0, 44.0), rng.between(0.1, 0.18)], rng.pick(&GIANTS).1);
        }
        stamp(painter, GRASS, [x + 16.0, ground + 8.0, rng.between(0.5, 1.1)], rgb(0x071C28));
    });
    ridge(painter, rng, [604.0, -44.0, 3.0], lit(0x071C28, 0x1E6C64));
}
