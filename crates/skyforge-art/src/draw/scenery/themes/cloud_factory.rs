//! The works where weather is made, high in a lilac sky.

use super::kit::*;

const LIGHT: Color = rgb(0xFFC4DC);
const AIR: Color = rgb(0x74609C);

pub static SCENE: Scene = Scene {
    seed: 9,
    light: LIGHT,
    sky: [0x0C143C, 0x24387C, 0xA86C9C, 0x343470],
    far,
    accent: steam_and_airship,
    near,
    motes: Motes { shape: Shape::Bubble, color: rgb(0xE4E8FF), velocity: (10.0, -18.0) },
    material: Material { color: rgb(0x6C78B0), texture: plating, trim: thrusters },
};

const STEEL: Lit = lit(0x1A2054, 0xC890B8);
const STEAM: Color = rgb(0xD8B4D8);
/// The top of each chimney.
const CHIMNEYS: [Place; 5] =
    [[90.0, 270.0, 1.2], [176.0, 330.0, 0.9], [1010.0, 350.0, 0.8], [1096.0, 280.0, 1.1], [1196.0, 320.0, 1.0]];
const CHIMNEY: &str = "M-24 0H24V14H18L28 340H-28L-18 14H-24z";
const WORKSHOP: &str = "M-120 120V0l48-30V0l48-30V0l48-30V0l48-30V0l48-30V120z";
const AIRSHIP: &str =
    "M-56-6-74-24h16l16 10C-10-30 60-26 66 0 60 22 20 24 16 22v10h-30V22Q-30 20-42 14L-58 24H-74L-56 6z";

fn far(painter: &Painter, rng: &mut Rng) {
    bloom(painter, [640.0, 440.0, 640.0, 300.0], rgb(0xFFB0B0).faded(0.4));
    cloud_bank(painter, rng, [460.0, 200.0, 56.0], lit(0x7C609C, 0x384488));
    across(rng, 90.0, &mut |rng, x| {
        stamp(painter, CHIMNEY, [x, rng.between(380.0, 470.0), 0.5], rgb(0x4C4C98));
    });
    haze(painter, 400.0, 560.0, AIR);
    painter.stroke_svg("M90 430H380q24 0 24 24v70H880V450q0-24 24-24H1200M176 400v160", rgb(0x404488), 14.0);
    cloud_vat(painter, rng);
    for place in CHIMNEYS {
        plume(painter, rng, place);
        backlit(painter, CHIMNEY, &[place], STEEL);
        stamp(painter, "M-19 34H19l1 18H-20zM-20 72H20l1 18H-21z", place, rgb(0x8C5890));
    }
    for (x, y) in [(190.0, 520.0), (1090.0, 520.0)] {
        backlit(painter, WORKSHOP, &[[x, y, 1.0]], STEEL);
        windows(painter, rng, [x - 116.0, y, 230.0, 60.0], rgb(0xFFD8A0));
    }
    cloud_bank(painter, rng, [600.0, 10.0, 38.0], lit(0x3C3C80, 0x8868A4));
}

/// The glass sphere in which a storm is brewing.
fn cloud_vat(painter: &Painter, rng: &mut Rng) {
    backlit(
        painter,
        "M-70 0H70L84 24H64l40 120H-104L-64 24H-84zM-26-226h52v-14H8v-34H-8v34h-18z",
        &[[640.0, 486.0, 1.0]],
        STEEL,
    );
    painter.scoped(|| {
        painter.circle(640.0, 380.0, 122.0).fill(rgb(0x3C4090)).stroke(STEEL.body, 12.0).stroke(STEEL.rim, 2.0).clip();
        cloud_bank(painter, rng, [410.0, 0.0, 30.0], lit(0x4C4C9C, 0x9484C8));
        painter.stroke_svg(
            "M540 440l26 12 12-14 20 24 14-12 22 18 16-22 18 14 14-20 22 10 14-12 24 6M634 468l-8 14 12 6-4 14M598 462l-12 16",
            LIGHT.faded(0.55),
            2.0,
        );
        bloom(painter, [644.0, 452.0, 80.0, 60.0], LIGHT.faded(0.4));
        painter.begin().arc(640.0, 380.0, 104.0, 3.5, 4.4).stroke(STEAM.faded(0.45), 6.0);
    });
}

fn plume(painter: &Painter, rng: &mut Rng, [x, top, size]: Place) {
    for puff in (0..28).rev() {
        let risen = puff as f32 * size / 2.0;
        let (x, y, radius) =
            (x + risen * risen * 0.3 + rng.spread(risen * 4.0), top - risen * 11.0, 13.0 + risen * 1.6);
        shade(painter.circle(x, y, radius), y - radius, y + radius, rgb(0x3C4488), rgb(0x80649C));
    }
}

fn steam_and_airship(painter: &Painter, seconds: f32) {
    for puff in 0..10 {
        let [x, top, _] = CHIMNEYS[puff as usize % 5];
        let age = cycle(seconds, 6.0, puff);
        let color = STEAM.faded(0.14 * (age * PI).sin());
        painter.puff(x + age * age * 40.0, top - 10.0 - age * 110.0, 10.0 + age * 22.0, color);
    }
    let x = (480.0 + seconds * 12.0) % (WIDTH + 200.0) - 100.0;
    placed(painter, [x, 122.0 + 4.0 * wave(seconds, 7.0), 0.75], &mut || {
        painter.fill_svg(AIRSHIP, rgb(0x54548C));
        painter.stroke_svg("M-42-8Q20-20 64-2M-42 8Q20 14 64 2", STEEL.body.faded(0.5), 1.5);
        painter.rect(-9.0, 25.0, 20.0, 3.0).fill(LIGHT.faded(0.7));
    });
}

fn near(painter: &Painter, rng: &mut Rng) {
    cloud_bank(painter, rng, [640.0, -20.0, 48.0], lit(0x24245C, 0x5C4888));
}
