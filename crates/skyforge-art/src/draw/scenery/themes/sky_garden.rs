//! Islands of blossom adrift above the clouds at first light.

use super::kit::*;

const LIGHT: Color = rgb(0x8FF0C0);
const AIR: Color = rgb(0x347E88);

pub static SCENE: Scene = Scene {
    seed: 1,
    light: LIGHT,
    sky: [0x08203A, 0x13506A, 0x3C8C8C, 0x1C5566],
    far,
    accent: falling_water,
    near,
    motes: Motes { shape: Shape::Leaf, color: rgb(0xFFB0D4), velocity: (-34.0, 22.0) },
    material: Material { color: rgb(0x3F7C86), texture: mossy_masonry, trim: creepers },
};

const ISLAND: &str = "M-110 0Q-60-26 0-24T112 0L96 26 78 30 62 70 44 62 22 122 4 104-10 146-34 84-52 90-70 42-92 34z";
const ISLAND_FACETS: &str = "M96 10 62 70 58 16zM44 18 22 122 12 24zM-8 24l-2 122-20-120zM-52 18v72l-16-74z";
const TURF: &str =
    "M-116 2Q-60-30 0-28T118 2q-12 14-26 6-14 16-32 4-20 18-40 4-22 16-44 0-20 14-38-2-18 10-30-4-16 4-24-8z";
const GAZEBO: &str =
    "M-36 0v-46h-6q8-32 39-38l3-16 3 16q31 6 39 38h-6V0h-7v-34q-9-14-18 0V0H6v-34q-6-14-12 0V0h-5v-34q-9-14-18 0V0z";
/// The x and top of each waterfall.
const WATERFALLS: [(f32, f32); 2] = [(106.0, 352.0), (1150.0, 318.0)];
const WATER: Color = rgb(0xA8F4F0);

fn far(painter: &Painter, rng: &mut Rng) {
    stars(painter, rng, 240.0, WATER);
    light_shafts(painter, rng, [700.0, 500.0, 620.0], (-FRAC_PI_2, 1.3), rgb(0xE8FFC0).faded(0.13));
    sun(painter, [700.0, 500.0, 92.0], rgb(0xC8C48C), rgb(0x7CAC8C));
    cloud_streaks(painter, rng, 380.0, rgb(0xE8A8B8).faded(0.09));
    for place in [[470.0, 410.0, 0.36], [880.0, 340.0, -0.42], [980.0, 420.0, 0.24], [410.0, 300.0, -0.2]] {
        island(painter, rng, place, 0.62);
    }
    cloud_bank(painter, rng, [535.0, 70.0, 36.0], lit(0x357C88, 0x62AEA6));
    island(painter, rng, [146.0, 340.0, 1.25], 0.0);
    island(painter, rng, [1140.0, 308.0, -1.0], 0.12);
    backlit(painter, GAZEBO, &[[1076.0, 298.0, 0.62]], lit(0x17485A, 0x6CC0B0));
    for (x, top) in WATERFALLS {
        shade(painter.rect(x - 11.0, top, 22.0, 260.0), top, top + 260.0, WATER.faded(0.42), WATER.faded(0.0));
    }
    cloud_bank(painter, rng, [585.0, 40.0, 46.0], lit(0x1E566C, 0x468F98));
}

/// `distance`, from 0 to 1, is how much of its colour the air has taken.
fn island(painter: &Painter, rng: &mut Rng, place: Place, distance: f32) {
    let tone = |color: u32| rgb(color).mixed(AIR, distance);
    placed(painter, place, &mut || {
        let blossom = Lit { body: tone(0x56386E), rim: tone(0xC877A6) };
        blossom_tree(painter, rng, [0.0, -22.0, 0.8], tone(0x0E2438), blossom);
        painter.fill_svg(ISLAND, tone(0x0F2C44));
        painter.fill_svg(ISLAND_FACETS, tone(0x1B4A5E));
        for _ in 0..9 {
            let strand = [rng.spread(104.0), 4.0, rng.between(24.0, 80.0)];
            vine(painter, rng, strand, tone(0x1C6660));
        }
        painter.stroke_svg(TURF, tone(0x48A884), 2.0);
        painter.fill_svg(TURF, tone(0x185C58));
        for _ in 0..40 {
            let x = rng.spread(98.0);
            let (y, color) = (rng.between(x * x * 0.002 - 26.0, 4.0), rng.pick(&[blossom.rim, tone(0x38987C)]));
            painter.ellipse(x, y, 2.2, 1.2).fill(color);
        }
    });
}

fn falling_water(painter: &Painter, seconds: f32) {
    for ripple in 0..14 {
        let (x, top) = WATERFALLS[ripple as usize % 2];
        let fallen = cycle(seconds, 2.4, ripple);
        let (x, y) = (x - 9.0 + ripple as f32 * 1.3, top + fallen * fallen * 180.0);
        painter.rect(x, y, 2.0, 8.0 + fallen * 30.0).fill(WATER.faded(0.45 * (1.0 - fallen)));
    }
    flock(painter, seconds, 290.0, rgb(0x103C52));
}

fn near(painter: &Painter, rng: &mut Rng) {
    cloud_bank(painter, rng, [632.0, -20.0, 50.0], lit(0x0F3048, 0x27667C));
}
