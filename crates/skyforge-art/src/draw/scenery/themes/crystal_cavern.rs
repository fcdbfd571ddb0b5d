//! A cave lit from within by giant crystals.

use super::kit::*;

const LIGHT: Color = rgb(0xD88CFF);
const AIR: Color = rgb(0x3C1C70);

pub static SCENE: Scene = Scene {
    seed: 10,
    light: LIGHT,
    sky: [0x0A0620, 0x1C0E44, 0x40207C, 0x140A34],
    far,
    accent: glints,
    near,
    motes: Motes { shape: Shape::Glint, color: rgb(0xF0D0FF), velocity: (3.0, -7.0) },
    material: Material { color: rgb(0x6A4CB4), texture: facets, trim: shards },
};

const AMETHYST: Lit = lit(0x2C1470, 0xA868EC);
const SAPPHIRE: Lit = lit(0x163878, 0x48ACE0);
const RUBY: Lit = lit(0x5C1868, 0xE860B8);

fn far(painter: &Painter, rng: &mut Rng) {
    bloom(painter, [640.0, 420.0, 600.0, 400.0], LIGHT.faded(0.35));
    cave_walls(painter, rng, 190.0, lit(0x2C165E, 0x48288C));
    light_shafts(painter, rng, [640.0, 560.0, 560.0], (-FRAC_PI_2, 1.0), LIGHT.faded(0.2));
    across(rng, 70.0, &mut |rng, x| {
        let (lean, length) = (rng.spread(0.4), rng.between(110.0, 200.0) + flank(x) * 200.0);
        painter.scoped(|| crystal(painter.translate(x, 640.0).rotate(lean), length, lit(0x28145C, 0x5030A0)));
    });
    haze(painter, 380.0, 640.0, AIR.faded(0.7));
    cluster(painter, rng, [640.0, 620.0, 1.75], 0.0, AMETHYST);
    cave_walls(painter, rng, 110.0, lit(0x110930, 0x4C2C90));
    cluster(painter, rng, [10.0, 600.0, 1.5], 0.3, SAPPHIRE);
    cluster(painter, rng, [1270.0, 600.0, -1.5], 0.3, RUBY);
    cluster(painter, rng, [430.0, -10.0, 0.56], PI, RUBY);
    cluster(painter, rng, [860.0, -10.0, 0.64], PI, SAPPHIRE);
    haze(painter, 480.0, 620.0, AIR.faded(0.85));
}

/// Stalactites and stalagmites, which nearly meet at the sides.
fn cave_walls(painter: &Painter, rng: &mut Rng, reach: f32, rock: Lit) {
    for (base, direction) in [(0.0, 1.0), (760.0, -1.0)] {
        painter.begin().move_to(-60.0, base);
        across(rng, 44.0, &mut |rng, x| {
            let length = direction * reach * (0.5 + flank(x) * 1.4);
            painter.line_to(x - 16.0, base + length * rng.between(0.4, 0.55));
            painter.curve_to(x - 3.0, base + length * 0.6, x, base + length * rng.between(0.65, 1.3));
            painter.curve_to(x + 3.0, base + length * 0.6, x + 14.0, base + length * 0.5);
        });
        painter.line_to(WIDTH + 60.0, base).stroke(rock.rim, 3.0).fill(rock.body);
    }
}

/// A fan of crystals, turned by `tilt` from upright.
fn cluster(painter: &Painter, rng: &mut Rng, place: Place, tilt: f32, tones: Lit) {
    placed(painter, place, &mut || {
        bloom(painter.rotate(tilt), [0.0, -90.0, 220.0, 220.0], tones.rim.faded(0.35));
        for (lean, length) in [(-0.36, 165.0), (0.42, 150.0), (0.03, 205.0), (-0.85, 105.0), (0.9, 90.0), (-0.2, 80.0)]
        {
            let length = length * rng.between(0.9, 1.05);
            painter.scoped(|| crystal(painter.translate(lean * 20.0, 0.0).rotate(lean), length, tones));
        }
    });
}

fn crystal(painter: &Painter, length: f32, tones: Lit) {
    let (width, shoulder) = (length * 0.125, -length * 0.82);
    for (from, to, brightness) in [(-1.0, -0.35, 0.15), (-0.35, 0.45, 0.8), (0.45, 1.0, 0.45)] {
        let (left, right) = (from * width, to * width);
        painter.polyline(&[(left * 0.6, 0.0), (left, shoulder), (0.0, -length), (right, shoulder), (right * 0.6, 0.0)]);
        shade(painter, -length, 0.0, tones.body.mixed(tones.rim, brightness), tones.body.darkened(0.3));
        painter.stroke(tones.rim.faded(0.35), 0.8);
        painter.polyline(&[(left, shoulder), (0.0, -length), (right, shoulder)]).fill(tones.rim.faded(0.3));
    }
}

fn glints(painter: &Painter, seconds: f32) {
    let facets = [(652.0, 276.0), (104.0, 346.0), (1176.0, 340.0), (540.0, 400.0), (858.0, 98.0), (756.0, 410.0)];
    for (index, (x, y)) in (0..).zip(facets) {
        let brightness = (cycle(seconds, 5.0, index) * TAU).sin().max(0.0);
        painter.glow(x, y, 30.0, LIGHT.faded(brightness * 0.4));
        stamp(painter, GLINT, [x, y, brightness * 1.2], LIGHT.lightened(0.6).faded(0.7));
    }
}

fn near(painter: &Painter, rng: &mut Rng) {
    for (x, size, tones) in [(190.0, 0.42, RUBY), (420.0, 0.3, SAPPHIRE), (880.0, 0.26, RUBY), (1070.0, 0.44, SAPPHIRE)]
    {
        cluster(painter, rng, [x, 622.0, size], 0.0, tones);
    }
    ridge(painter, rng, [604.0, -40.0, 6.0], lit(0x0E0828, 0x4C2C90));
}
