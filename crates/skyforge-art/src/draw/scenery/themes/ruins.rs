//! A fallen city under a huge moon, its keystones still hanging in the air.

use super::kit::*;

const LIGHT: Color = rgb(0xA99CFF);
const RUNE_LIGHT: Color = rgb(0x6FC8FF);
const AIR: Color = rgb(0x44478C);

pub static SCENE: Scene = Scene {
    seed: 0,
    light: LIGHT,
    sky: [0x0A0D2B, 0x1F2356, 0x4C4C94, 0x1B1A48],
    far,
    accent: floating_stones,
    near,
    motes: Motes { shape: Shape::Firefly, color: rgb(0xC4C8FF), velocity: (6.0, -9.0) },
    material: Material { color: rgb(0x4662A8), texture: masonry, trim: crags },
};

const TOWER: &str = "M-22 0V-120h-5v-12h9v-34l18-52 18 52v34h9v12h-5V0zM-5-130h10v-22l-5-8-5 8zM-5-70h10v-26l-5-8-5 8z";
const BROKEN_TOWER: &str =
    "M-30 0V-130l9-14 6 12 9-4 5 22 12 4 4 18 15 8V0zM-18-76h10v-24l-5-7-5 7zM6-40h10v-24l-5-7-5 7z";
const AQUEDUCT_SPAN: &str = "M-41 0V-112h22v6h18v-9h24v5h18V0H29V-62a29 32 0 0 0-58 0V0z";
const COLUMN: &str = "M-26 0v-12h6l4-8 2-186-8-8v-6h-6v-12h56v12h-6v6l-8 8 2 186 4 8h6V0z";
const BROKEN_COLUMN: &str = "M-26 0v-12h6l4-8 1-92 8 9 6-5 7 16 9 4v68l5 8h6V0z";
const PEDIMENT: &str = "M-110 0v-20h-8v-10L-20-74l10 16 18-4 8 22 22 4 6 16 26 6-6 14z";
const FLUTES: &str = "M-6-202V-24M2-202V-24M9-202V-24M-20-214H20M-22-220H22";
const CORNICE: &str = "M-110-20H48M-110-8H52M-92-32-24-63M-92-32H10";
const BRAZIER: &str = "M-15 0H15L9 10 3 13V60H-3V13L-9 10z";
const FLAME: &str = "M0 0C-18-2-8-16-4-20q2 6 4 4 2-8 0-16C12-22 16-2 0 0z";
const STONE: &str = "M-16-12 6-17 19-6 13 12-4 19-18 6z";

fn far(painter: &Painter, rng: &mut Rng) {
    stars(painter, rng, 420.0, rgb(0xD5D8FF));
    moon(painter, rng, [640.0, 424.0, 176.0], rgb(0x7C7CCC), rgb(0x50529C));
    cloud_streaks(painter, rng, 400.0, rgb(0x34367C).faded(0.22));
    across(rng, 48.0, &mut |rng, x| {
        let size = rng.between(0.45, 0.8) + flank(x) * 0.55;
        stamp(painter, rng.pick(&[TOWER, BROKEN_TOWER]), [x, 580.0, size], rgb(0x2A2C6A));
    });
    haze(painter, 440.0, 620.0, AIR);
    ridge(painter, rng, [572.0, 30.0, 5.0], lit(0x2C2E6C, 0x4C4E9C));
    for span in [0, 1, 2, 3, 12, 13, 14, 15] {
        stamp(painter, AQUEDUCT_SPAN, [span as f32 * 81.0 + 30.0, 618.0, 1.0], rgb(0x22255C));
    }
    broken_arch(painter, rng);
    haze(painter, 470.0, 640.0, AIR.faded(0.65));
    portico(painter, rng);
}

fn broken_arch(painter: &Painter, rng: &mut Rng) {
    let (x, y) = (640.0, 400.0);
    for stone in (-7..27).filter(|stone| !(12..16).contains(stone)) {
        let from = PI + stone as f32 * PI / 20.0;
        let to = from + PI / 20.0 - 0.008;
        painter.begin().arc(x, y, 262.0, from, to).stroke(rgb(0x8078D8), 4.0);
        painter
            .arc(x, y, rng.between(300.0, 316.0), to, from)
            .close()
            .stroke(rgb(0x4C4E9C), 2.0)
            .fill(rgb(0x171A46).lightened(rng.between(0.0, 0.035)));
        let [cos, sin] = Vec2::from_angle((from + to) / 2.0).to_array();
        let rune = rng.pick(&["M-4-6 4 0-4 6", "M0-7V7M-5-3 5 3", "M0-7 5 0 0 7-5 0z", "M-4 6V-6L4 0V6"]);
        placed(painter, [x + cos * 283.0, y + sin * 283.0, 1.0], &mut || {
            painter.stroke_svg(rune, RUNE_LIGHT.faded(0.7), 1.6);
            painter.glow(0.0, 0.0, 22.0, RUNE_LIGHT.faded(0.25));
        });
    }
}

fn portico(painter: &Painter, rng: &mut Rng) {
    let stone = lit(0x161642, 0x514BA0);
    for place in [[30.0, 640.0, 1.55], [150.0, 640.0, 1.55], [1250.0, 640.0, -1.7]] {
        backlit(painter, COLUMN, &[place], stone);
        placed(painter, place, &mut || painter.stroke_svg(FLUTES, stone.rim.faded(0.35), 1.5));
    }
    backlit(painter, PEDIMENT, &[[96.0, 282.0, 1.3], [1290.0, 246.0, -1.0]], stone);
    placed(painter, [96.0, 282.0, 1.3], &mut || painter.stroke_svg(CORNICE, stone.rim.faded(0.45), 1.5));
    backlit(painter, BROKEN_COLUMN, &[[1128.0, 640.0, -1.9]], stone);
    for x in [66.0, 84.0, 112.0, 184.0, 1206.0, 1216.0] {
        let length = rng.between(50.0, 150.0);
        vine(painter, rng, [x, 262.0, length], stone.body);
    }
}

fn floating_stones(painter: &Painter, seconds: f32) {
    for (x, y, size, period) in [(756.0, 124.0, 1.3, 7.0), (812.0, 122.0, -0.7, 5.0), (836.0, 168.0, 1.0, 6.0)] {
        backlit(painter, STONE, &[[x, y + 6.0 * wave(seconds, period), size]], lit(0x2E3274, 0x8078D8));
    }
}

fn near(painter: &Painter, rng: &mut Rng) {
    let stone = lit(0x12133A, 0x3D3A86);
    backlit(painter, BROKEN_COLUMN, &[[236.0, 630.0, 0.8], [380.0, 640.0, -0.55], [1030.0, 630.0, -0.7]], stone);
    for x in [466.0, 814.0] {
        bloom(painter, [x, 548.0, 64.0, 64.0], RUNE_LIGHT.faded(0.35));
        stamp(painter, FLAME, [x, 560.0, 0.9], RUNE_LIGHT.faded(0.55));
        backlit(painter, BRAZIER, &[[x, 560.0, 1.0]], stone);
    }
    ridge(painter, rng, [598.0, -50.0, 7.0], stone);
}
