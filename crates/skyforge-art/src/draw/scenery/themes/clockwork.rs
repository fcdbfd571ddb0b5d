//! Inside the clock tower, behind its glowing dial.

use super::kit::*;

const LIGHT: Color = rgb(0xFFBE5C);
const AIR: Color = rgb(0x4C2A1C);

pub static SCENE: Scene = Scene {
    seed: 2,
    light: LIGHT,
    sky: [0x080C1C, 0x141A2E, 0x48281E, 0x1C1014],
    far,
    accent: movement,
    near,
    motes: Motes { shape: Shape::Speck, color: rgb(0xFFD28C), velocity: (5.0, 8.0) },
    material: Material { color: rgb(0x40486C), texture: plating, trim: cogs },
};

const DIAL: (f32, f32) = (640.0, 436.0);
const FURNACE: Color = rgb(0xFF8428);
const IRON: Color = rgb(0x24151A);
const DIAL_SIZE: f32 = 0.8;
const WHEEL: Color = rgb(0x1A1018);
const HAND: &str = "M-5 34-3-110-13-128 0-178l13 50-10 18L5 34z";
const NUMERALS: [&str; 12] = ["XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"];

fn far(painter: &Painter, rng: &mut Rng) {
    across(rng, 105.0, &mut |rng, x| {
        for y in [110.0, 330.0, 540.0] {
            let wheel = [x, y + rng.spread(90.0), rng.between(44.0, 110.0)];
            gear(painter, wheel, rng.spread(1.0), rgb(0x3C5470).faded(rng.between(0.1, 0.26)));
        }
    });
    for x in [80.0, 1200.0] {
        bloom(painter, [x, 320.0, 250.0, 280.0], FURNACE.faded(0.5));
    }
    bloom(painter, [DIAL.0, DIAL.1, 560.0, 460.0], FURNACE.faded(0.55));
    light_shafts(painter, rng, [DIAL.0, DIAL.1, 560.0], (-FRAC_PI_2, 1.3), LIGHT.faded(0.13));
    gear(painter, [DIAL.0, DIAL.1, 230.0], 0.0, rgb(0x1E1218));
    placed(painter, [DIAL.0, DIAL.1, DIAL_SIZE], &mut || dial(painter));
    for (x, length) in [(262.0, 280.0), (226.0, 170.0), (1010.0, 300.0)] {
        weight_on_chain(painter, x, length);
    }
    haze(painter, 480.0, 660.0, AIR.faded(0.7));
}

fn dial(painter: &Painter) {
    let glass = [(0.0, rgb(0xB87830)), (0.7, rgb(0x84461C)), (1.0, rgb(0x542814))];
    painter.circle(0.0, 0.0, 250.0).fill_radial((0.0, 0.0), 250.0, &glass).stroke(LIGHT.faded(0.5), 12.0);
    for (radius, width) in [(250.0, 8.0), (232.0, 2.0), (176.0, 4.0), (60.0, 2.0)] {
        painter.circle(0.0, 0.0, radius).stroke(IRON.faded(0.65), width);
    }
    for numeral in NUMERALS {
        painter.text(numeral, 0.0, -203.0, 34, IRON.faded(0.5));
        painter.circle(0.0, -117.0, 57.0).stroke(IRON.faded(0.16), 2.0);
        for _ in 0..5 {
            painter.line(0.0, -233.0, 0.0, -246.0).stroke(IRON.faded(0.6), 2.0).rotate(TAU / 60.0);
        }
    }
}

fn weight_on_chain(painter: &Painter, x: f32, length: f32) {
    for link in 0..(length / 12.0) as u32 {
        painter.ellipse(x, link as f32 * 12.0, if link % 2 == 0 { 4.0 } else { 1.0 }, 7.0).stroke(IRON, 2.5);
    }
    backlit(painter, "M-4-20h8l9 14v50L0 60l-13-16V-6z", &[[x, length, 1.0]], lit(0x24151A, 0x966430));
}

fn movement(painter: &Painter, seconds: f32) {
    // A negative radius turns the other way, as meshed wheels must.
    for (x, y, radius) in
        [(60.0, 290.0, 126.0), (184.0, 416.0, -64.0), (1226.0, 380.0, -114.0), (1142.0, 234.0, 66.0_f32)]
    {
        gear(painter, [x, y, radius.abs()], seconds * 14.0 / radius, WHEEL);
        // Round highlights needn't turn, and cost far less than a second, offset gear would.
        painter.circle(x, y, radius.abs() * 0.9 - 12.0).stroke(LIGHT.faded(0.45), 1.5);
        painter.circle(x, y, radius.abs() * 0.12).stroke(LIGHT.faded(0.45), 3.0);
    }
    for (turn, size) in [(0.9 + seconds * TAU / 90.0, 1.0), (-1.0 + seconds * TAU / 1080.0, 0.72)] {
        placed(painter, [DIAL.0, DIAL.1, DIAL_SIZE * size], &mut || painter.rotate(turn).fill_svg(HAND, rgb(0x4A2C1C)));
    }
}

fn near(painter: &Painter, rng: &mut Rng) {
    across(rng, 120.0, &mut |rng, x| {
        let (radius, y, turn) = (rng.between(56.0, 104.0), 640.0 + flank(x) * flank(x) * 90.0, rng.spread(1.0));
        gear(painter, [x, y - 2.0, radius], turn, rgb(0x80522A));
        gear(painter, [x, y, radius], turn, rgb(0x1C1116));
    });
}
