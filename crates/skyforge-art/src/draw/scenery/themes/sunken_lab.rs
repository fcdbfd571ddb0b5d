//! A drowned research station, its specimen tanks still lit.

use super::kit::*;

const LIGHT: Color = rgb(0x5CF0D8);
const AIR: Color = rgb(0x0C4C68);

pub static SCENE: Scene = Scene {
    seed: 12,
    light: LIGHT,
    sky: [0x06305A, 0x062C50, 0x0A4860, 0x041828],
    far,
    accent: passing_whale,
    near,
    motes: Motes { shape: Shape::Bubble, color: rgb(0xB0F4FF), velocity: (3.0, -38.0) },
    material: Material { color: rgb(0x3C7488), texture: plating, trim: truss },
};

const HULL: Lit = lit(0x06243A, 0x2488A0);
const SERUM: Color = rgb(0x7CFF9C);
const WHALE: &str = "M130 0C126-34 50-40-10-26S-96-2-122-14q-8-22-32-26 10 18 10 30-10 10-14 26 24-2 36-16C-80 20-30 34 24 34Q14 54-8 66 34 62 54 33 120 28 130 0z";
const JELLYFISH: &str = "M-15 0a15 16 0 0 1 30 0zM-9 0q-5 14 0 24t-2 20M0 0q5 16 0 28t2 24M9 0q-3 12 2 22t-2 18";

fn far(painter: &Painter, rng: &mut Rng) {
    bloom(painter, [560.0, -20.0, 640.0, 380.0], rgb(0x48C8E0).faded(0.5));
    light_shafts(painter, rng, [520.0, -220.0, 860.0], (1.45, 0.55), rgb(0x8CF0F0).faded(0.3));
    ridge(painter, rng, [520.0, 230.0, 13.0], lit(0x083450, 0x105874));
    haze(painter, 380.0, 580.0, AIR);
    painter.stroke_svg("M200 560H1080", HULL.body, 26.0);
    for place in [[370.0, 566.0, 0.42], [920.0, 566.0, 0.48], [640.0, 566.0, 1.0]] {
        dome(painter, rng, place);
    }
    ridge(painter, rng, [584.0, 30.0, 5.0], lit(0x06283E, 0x14607C));
    specimen_tank(painter, [120.0, 250.0, 1.0]);
    specimen_tank(painter, [1164.0, 280.0, -0.95]);
    haze(painter, 500.0, 650.0, AIR.faded(0.6));
}

fn dome(painter: &Painter, rng: &mut Rng, place: Place) {
    placed(painter, place, &mut || {
        bloom(painter, [0.0, -60.0, 300.0, 240.0], LIGHT.faded(0.28));
        shade(painter.begin().arc(0.0, 0.0, 170.0, PI, TAU), -170.0, 0.0, rgb(0x0E5870), rgb(0x2C9C9C));
        painter.stroke(LIGHT.faded(0.5), 9.0).stroke(HULL.body, 6.0).clip();
        for rack in -4..4 {
            let (left, height) = (rack as f32 * 36.0, rng.between(40.0, 100.0));
            painter.rect(left, -height, 32.0, height).fill(rgb(0x0A4058));
            windows(painter, rng, [left, -height, 32.0, height], SERUM);
        }
        for rib in [46.0, 112.0] {
            painter.ellipse(0.0, 0.0, rib, 170.0).stroke(HULL.body, 3.0);
            painter.ellipse(0.0, -180.0, 260.0, rib + 16.0).stroke(HULL.body, 3.0);
        }
    });
}

fn specimen_tank(painter: &Painter, place: Place) {
    placed(painter, place, &mut || {
        painter.stroke_svg("M-14 0V-60q0-24-24-24H-140M16 0V-300", HULL.body, 13.0);
        bloom(painter, [0.0, 110.0, 150.0, 200.0], SERUM.faded(0.25));
        shade(painter.rect(-44.0, 0.0, 88.0, 200.0), 0.0, 200.0, rgb(0x0E5058), rgb(0x309C74));
        placed(painter, [0.0, 76.0, 1.8], &mut || {
            bloom(painter, [0.0, -5.0, 24.0, 22.0], SERUM.faded(0.7));
            painter.stroke_svg(JELLYFISH, SERUM.faded(0.55), 1.2);
        });
        painter.rect(26.0, 0.0, 6.0, 200.0).fill(SERUM.faded(0.22));
        painter.stroke_svg("M-44 130l22 10 6 22 16 8M-22 140l14-12", HULL.body.faded(0.7), 1.5);
        backlit(
            painter,
            "M-52 6v-18l16-16h72l16 16V6zM-52 196H52v26l-14 14V480H-38V236l-14-14z",
            &[[0.0, 0.0, 1.0]],
            HULL,
        );
        for x in [-20.0, 0.0, 20.0] {
            painter.circle(x, 212.0, 3.0).fill(SERUM.faded(0.6));
        }
    });
}

fn passing_whale(painter: &Painter, seconds: f32) {
    // It fades into the murk at each end of its swim, short of the tanks that stand in front of it.
    let swum = cycle(seconds + 26.0, 70.0, 0);
    let place = [340.0 + swum * 620.0, 292.0 + 8.0 * wave(seconds, 9.0), 1.15];
    stamp(painter, WHALE, place, HULL.body.faded((swum * PI).sin() * 0.65));
}

fn near(painter: &Painter, rng: &mut Rng) {
    const KELP: &str = "M0 0C-22-40 14-60-6-100S8-150 2-176C22-140-2-130 10-98S-4-44 10 0z";
    across(rng, 46.0, &mut |rng, x| {
        let size = rng.between(0.2, 0.5) + flank(x) * rng.between(0.2, 0.7);
        backlit(painter, KELP, &[[x, 630.0 + flank(x) * 30.0, rng.pick(&[size, -size])]], lit(0x04202E, 0x126460));
    });
    ridge(painter, rng, [610.0, -44.0, 4.0], lit(0x041826, 0x12586C));
}
