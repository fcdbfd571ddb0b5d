//! A galleon's deck on a moonlit sea, with something large alongside.

use super::kit::*;

const LIGHT: Color = rgb(0xFFCF7A);

pub static SCENE: Scene = Scene {
    seed: 7,
    light: LIGHT,
    sky: [0x050C22, 0x10284E, 0x2C6488, 0x0A1C38],
    far,
    accent: swell_and_lanterns,
    near,
    motes: Motes { shape: Shape::Streak, color: rgb(0xA8D4F0), velocity: (-110.0, 260.0) },
    material: Material { color: rgb(0x94562C), texture: planks, trim: truss },
};

const HORIZON: f32 = 500.0;
const MOONLIGHT: Color = rgb(0xA4D0E4);
const TIMBER: Color = rgb(0x0A1226);
const SAIL: &str = "M-96 0H96Q122 60 104 124 0 88-88 124-70 60-96 0z";
const SAIL_SEAMS: &str = "M-48 0Q-24 56-42 110M0 0Q24 52 8 106M48 0Q74 56 56 112";
const TENTACLE: &str =
    "M-26 0C-44-60 14-84 2-128-6-154-44-146-36-122q6 12 16 4-6 18-24 6C-68-146-10-184 16-144 44-96-4-60 24 0z";
const FAR_SHIP: &str =
    "M-50-14h18l4 6h56l26-10L34 4H-42zM-24-12q8-18 0-38h18q8 20 0 38zM0-12q10-26 0-54h22q10 28 0 54zM28-14v-36l24 30z";

fn far(painter: &Painter, rng: &mut Rng) {
    stars(painter, rng, 400.0, MOONLIGHT);
    moon(painter, rng, [790.0, 396.0, 92.0], rgb(0x84ACC8), rgb(0x44789C));
    cloud_streaks(painter, rng, 330.0, rgb(0x28507C).faded(0.45));
    cloud_bank(painter, rng, [480.0, 110.0, 34.0], lit(0x1C446C, 0x2E5C84));
    stamp(painter, FAR_SHIP, [716.0, HORIZON, 0.95], rgb(0x112C4E));
    shade(painter.rect(0.0, HORIZON, WIDTH, 220.0), HORIZON, 640.0, rgb(0x0E2C54), rgb(0x061228));
    bloom(painter, [790.0, HORIZON + 20.0, 220.0, 60.0], MOONLIGHT.faded(0.3));
    backlit(
        painter,
        TENTACLE,
        &[[530.0, 524.0, 0.85], [470.0, 514.0, -0.42], [600.0, 514.0, 0.36]],
        lit(0x0E2850, 0x5490B0),
    );
    waves(painter, rng);
    mast(painter, [150.0, 130.0, 1.0]);
    mast(painter, [1140.0, 170.0, -0.92]);
    bunting(painter);
}

fn bunting(painter: &Painter) {
    painter.stroke_svg("M150 60Q645 134 1140 104", TIMBER, 2.0);
    for flag in 1..24 {
        let along = flag as f32 / 24.0;
        let place = [150.0 + along * 990.0, 60.0 + along * (148.0 - along * 104.0), 1.0];
        stamp(painter, "M-8 0H8L1 20z", place, rgb(if flag % 2 == 0 { 0x4A2848 } else { 0x24406C }));
    }
}

fn waves(painter: &Painter, rng: &mut Rng) {
    for row in 0..8 {
        let (y, size) = (HORIZON + 14.0 + (row * (row + 8)) as f32, 0.5 + row as f32 * 0.14);
        across(rng, size * 70.0, &mut |rng, x| {
            let place = [x, y + rng.spread(4.0), size];
            stamp(painter, "M-34 0Q-10 0 0-8 10 0 34 0 0 3-34 0z", place, rgb(0x2C6490).faded(0.55));
        });
    }
}

fn mast(painter: &Painter, place: Place) {
    placed(painter, place, &mut || {
        for shroud in -3..=3 {
            painter.line(0.0, 150.0, shroud as f32 * 22.0, 560.0).stroke(TIMBER, 1.5);
        }
        for ratline in 6..18 {
            let drop = ratline as f32 * 22.0;
            painter.line(-drop * 0.16, 150.0 + drop, drop * 0.16, 150.0 + drop).stroke(TIMBER, 1.0);
        }
        painter.rect(-7.0, -200.0, 14.0, 760.0).fill(TIMBER);
        for (y, size) in [(-20.0, 0.95), (124.0, 1.25)] {
            placed(painter, [0.0, y, size], &mut || {
                painter.stroke_svg(SAIL, MOONLIGHT.faded(0.5), 2.5);
                painter.fill_svg(SAIL, rgb(0x2A4468));
                bloom(painter, [44.0, 56.0, 68.0, 56.0], MOONLIGHT.faded(0.25));
                painter.stroke_svg(SAIL_SEAMS, TIMBER.faded(0.35), 1.5);
                painter.line(-108.0, 0.0, 108.0, 0.0).stroke(TIMBER, 7.0);
            });
        }
    });
}

fn swell_and_lanterns(painter: &Painter, seconds: f32) {
    let mut rng = Rng::new(1);
    for row in 0..18 {
        let depth = row as f32;
        let x = 790.0 + rng.spread(20.0 + depth * 5.0) + 12.0 * wave(seconds, rng.between(3.0, 6.0));
        painter.ellipse(x, HORIZON + 3.0 + depth * 4.5, rng.between(14.0, 44.0), 1.1).fill(MOONLIGHT.faded(0.4));
    }
    for (x, y) in [(280.0, 254.0), (1020.0, 284.0)] {
        let swing = 9.0 * wave(seconds, 4.0);
        painter.line(x, y, x + swing, y + 44.0).stroke(TIMBER, 1.5);
        lantern(painter, x + swing, y + 48.0, LIGHT);
    }
}

fn near(painter: &Painter, _: &mut Rng) {
    const HULL: &str = "M92 540q30 2 44 40l30 30H1114l30-30q14-38 44-40l-8 100-50 90H150L100 640z";
    backlit(painter, HULL, &[[0.0, 0.0, 1.0]], lit(0x0A1226, 0x3C6C90));
    for post in 0..16 {
        let x = 130.0 + post as f32 * 64.0;
        painter.round_rect(x - 4.0, 572.0, 8.0, 44.0, 4.0).fill(TIMBER);
        painter.begin().move_to(x, 580.0).curve_to(x + 32.0, 600.0, x + 64.0, 580.0).stroke(TIMBER, 2.0);
    }
    placed(painter, [640.0, 566.0, 1.0], &mut || {
        painter.rect(-6.0, 0.0, 12.0, 50.0).fill(TIMBER).circle(0.0, 0.0, 27.0).stroke(TIMBER, 6.0);
        for _ in 0..4 {
            painter.line(-38.0, 0.0, 38.0, 0.0).stroke(TIMBER, 4.0).rotate(PI / 4.0);
        }
    });
}
