//! A tunnel of briars and roses on the road to a sleeping castle.

use super::kit::*;

const LIGHT: Color = rgb(0xFF6C8C);
const AIR: Color = rgb(0x2C5444);

pub static SCENE: Scene = Scene {
    seed: 13,
    light: LIGHT,
    sky: [0x0C0818, 0x122428, 0x30604C, 0x0C1818],
    far,
    accent: bats,
    near,
    motes: Motes { shape: Shape::Leaf, color: rgb(0xE8486C), velocity: (18.0, 26.0) },
    material: Material { color: rgb(0x4C5868), texture: masonry, trim: creepers },
};

const CASTLE: &str = "M-170 150-96 50-84 0v-60h-5l15-40 15 40h-5v30h20v-80h-6l19-56 19 56h-6v20h10v-70h-6L10-230l19 70h-6v100h18v-40h-5l16-46 16 46h-5v70h14v-24h-4l12-32 12 32h-4V0l14 56 70 94z";

fn far(painter: &Painter, rng: &mut Rng) {
    sun(painter, [690.0, 370.0, 118.0], rgb(0x84B074), rgb(0x447C54));
    backlit(painter, CASTLE, &[[640.0, 490.0, 0.95]], lit(0x102024, 0x84B474));
    for (x, y) in [(648.0, 400.0), (609.0, 408.0), (688.0, 420.0), (640.0, 456.0), (568.0, 450.0)] {
        painter.round_rect(x - 2.0, y, 5.0, 11.0, 2.0).fill(LIGHT.faded(0.8));
    }
    haze(painter, 450.0, 600.0, AIR);
    for (radius, girth, tones) in [
        (400.0, 9.0, lit(0x18302E, 0x2C5440)),
        (490.0, 17.0, lit(0x0E1C20, 0x3C6C48)),
        (620.0, 30.0, lit(0x0A0A14, 0x7C2848)),
    ] {
        for strand in 0..3 {
            briar(painter, [radius + rng.spread(30.0), girth, strand as f32 * 2.1], tones);
        }
    }
    for place in [
        [70.0, 300.0, 1.5],
        [176.0, 390.0, 1.0],
        [150.0, 170.0, 0.9],
        [1200.0, 250.0, 1.4],
        [1106.0, 380.0, 1.0],
        [1236.0, 440.0, 0.9],
    ] {
        rose(painter, place);
    }
    haze(painter, 500.0, 650.0, AIR.faded(0.7));
}

/// A thorny stem that winds around an arch over the road.
fn briar(painter: &Painter, [radius, girth, twist]: [f32; 3], tones: Lit) {
    let along = |step: u32| {
        let angle = 2.6 + step as f32 * 0.047;
        let reach = radius + girth * 1.9 * (angle * 8.0 + twist).sin();
        (640.0 + angle.cos() * reach, 470.0 + angle.sin() * reach * 0.9, angle)
    };
    for (color, lift) in [(tones.rim, 2.0), (tones.body, 0.0)] {
        painter.begin();
        for (x, y, _) in (0..90).map(along) {
            painter.line_to(x, y + lift);
        }
        painter.stroke(color, girth + lift);
    }
    for thorn in 0..30 {
        let (x, y, angle) = along(thorn * 3);
        placed(painter, [x, y, girth / 10.0], &mut || {
            painter.rotate(angle + thorn as f32 * PI).fill_svg("M0-6Q8-2 19-7 10 3 0 5z", tones.body);
        });
    }
}

fn rose(painter: &Painter, place: Place) {
    placed(painter, place, &mut || {
        bloom(painter, [0.0, 0.0, 64.0, 64.0], LIGHT.faded(0.25));
        painter.fill_svg("M0 0Q-20 34-46 26-36 0 0 0 30-26 46-12 30 10 0 0z", rgb(0x24402C));
        // Each petal is a golden angle on from the last, as on a real rose.
        for petal in 0..16 {
            let color = rgb(0x5C102C).mixed(rgb(0xE03C68), petal as f32 / 16.0);
            painter.ellipse(13.0, 0.0, 13.0, 16.0).fill(color).stroke(rgb(0x30081C), 1.2).rotate(2.4).scale(0.91, 0.91);
        }
    });
}

fn bats(painter: &Painter, seconds: f32) {
    flock(painter, seconds * 1.6 + 52.0, 300.0, rgb(0x0C1014));
}

fn near(painter: &Painter, rng: &mut Rng) {
    const BRAMBLE: &str = "M-6 0Q-14-30-8-52l-12-8 15-1Q4-82 22-88l2-13 8 11Q56-92 58-70 50-86 32-82l-2 11-6-9Q6-70 2-48l12 4-13 5Q0-20 8 0z";
    let briars = lit(0x0C1014, 0x4C5C38);
    across(rng, 70.0, &mut |rng, x| {
        let size = rng.between(0.45, 0.8) + flank(x) * 0.4;
        backlit(painter, BRAMBLE, &[[x, 620.0 + flank(x) * 44.0, rng.pick(&[size, -size])]], briars);
    });
    ridge(painter, rng, [606.0, -44.0, 4.0], briars);
    for x in [210.0, 470.0, 860.0, 1050.0] {
        rose(painter, [x, rng.between(590.0, 604.0), 0.42]);
    }
}
