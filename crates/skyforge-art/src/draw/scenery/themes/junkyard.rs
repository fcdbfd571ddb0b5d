//! Hills of scrap in yellow smog, where a dead giant still watches.

use super::kit::*;

const LIGHT: Color = rgb(0xE8C850);
const AIR: Color = rgb(0x585830);

pub static SCENE: Scene = Scene {
    seed: 11,
    light: LIGHT,
    sky: [0x06141E, 0x123438, 0x8C702C, 0x1C1C14],
    far,
    accent: magnet_crane,
    near,
    motes: Motes { shape: Shape::Pixel, color: rgb(0xE0A060), velocity: (26.0, 9.0) },
    material: Material { color: rgb(0x70625A), texture: hazard_plating, trim: truss },
};

const RUST: Lit = lit(0x0E1416, 0xC09030);
const CAR: &str =
    "M-44 8V-6l20-4 12-14h30l12 14 14 3V8H34a9 9 0 0 1-18 0H-14a9 9 0 0 1-18 0zM-17-10H1v-10H-10zM5-10H24l-8-10H5z";
const GIANT: &str = "M-150 220l10-90 70-22 10-30-22-14-4-44-18-4v-50l18-4q6-54 66-62l-6-50h7l12 48Q74-100 86-38l18 4v50l-18 4-4 44-22 14 10 30 70 22 10 90z";
const GIANT_SEAMS: &str = "M-84-36H84M-44 38v26M-22 40v28M0 40v30M22 40v28M44 38v26M-70 108H70M20-96l-10 24 14 12-8 22";
const BOOM_TIP: (f32, f32) = (976.0, 140.0);

fn far(painter: &Painter, rng: &mut Rng) {
    light_shafts(painter, rng, [720.0, 450.0, 600.0], (-FRAC_PI_2, 1.4), LIGHT.faded(0.08));
    sun(painter, [720.0, 450.0, 84.0], rgb(0xD49C38), rgb(0xA06428));
    cloud_streaks(painter, rng, 360.0, rgb(0xC88C38).faded(0.08));
    scrap_heap(painter, rng, [500.0, 130.0, 0.55], lit(0x2C3C30, 0x6C6C34));
    haze(painter, 400.0, 580.0, AIR);
    fallen_giant(painter);
    lattice(painter, (1190.0, 250.0), FRAC_PI_2);
    lattice(painter, BOOM_TIP, 0.46);
    scrap_heap(painter, rng, [575.0, 150.0, 0.9], lit(0x141E1E, 0x94742C));
    haze(painter, 500.0, 640.0, AIR.faded(0.45));
}

fn fallen_giant(painter: &Painter) {
    placed(painter, [210.0, 350.0, 1.05], &mut || {
        painter.rotate(0.22).stroke_svg(GIANT, RUST.rim, 4.0);
        painter.fill_svg(GIANT, rgb(0x1E2C2C));
        painter.stroke_svg(GIANT_SEAMS, RUST.body, 5.0);
        bloom(painter, [30.0, -54.0, 56.0, 40.0], RUST.rim.faded(0.25));
        for rivet in -5..=5 {
            painter.circle(rivet as f32 * 14.0, -44.0, 2.0).fill(RUST.rim.faded(0.5));
        }
        for x in [-38.0, 38.0] {
            painter.circle(x, -4.0, 22.0).fill(rgb(0x12100E)).stroke(RUST.rim.faded(0.5), 3.0);
        }
        bloom(painter, [38.0, -4.0, 56.0, 56.0], rgb(0xFF5C28).faded(0.7));
        painter.circle(38.0, -4.0, 11.0).stroke(rgb(0xE88840), 3.0);
    });
}

fn lattice(painter: &Painter, (x, y): (f32, f32), heading: f32) {
    painter.scoped(|| {
        painter.translate(x, y).rotate(heading).rect(0.0, -12.0, 360.0, 24.0);
        for brace in 0..=18 {
            painter.line_to(brace as f32 * 20.0, if brace % 2 == 0 { -12.0 } else { 12.0 });
        }
        painter.stroke(RUST.rim.faded(0.6), 5.5).stroke(RUST.body, 4.0);
    });
}

/// A ridge at `base` that climbs by `rise` at the sides, strewn with junk of about `size`.
fn scrap_heap(painter: &Painter, rng: &mut Rng, [base, rise, size]: [f32; 3], tones: Lit) {
    ridge(painter, rng, [base, rise, 8.0], tones);
    across(rng, size * 38.0, &mut |rng, x| {
        let color = tones.body.mixed(tones.rim, rng.between(0.0, 0.22));
        let junk = rng.pick::<fn(&Painter, Color)>(&[cog, cog, wreck, wreck, tyre, pipe]);
        let place = [x, base - rise * flank(x) + rng.between(-8.0, 26.0), size];
        placed(painter, place, &mut || junk(painter.rotate(rng.spread(0.7)), color));
    });
}

fn cog(painter: &Painter, color: Color) {
    gear(painter, [0.0, -4.0, 38.0], 0.0, color);
}

fn wreck(painter: &Painter, color: Color) {
    painter.fill_svg(CAR, color);
}

fn tyre(painter: &Painter, color: Color) {
    painter.circle(0.0, -6.0, 16.0).stroke(color, 11.0);
}

fn pipe(painter: &Painter, color: Color) {
    painter.fill_svg("M-5 20V-36q0-16 16-16h6v-3h5v16h-5v-3H11q-6 0-6 6V20z", color);
}

fn magnet_crane(painter: &Painter, seconds: f32) {
    placed(painter, [BOOM_TIP.0, BOOM_TIP.1, 1.0], &mut || {
        painter.rotate(0.07 * wave(seconds, 6.0)).line(0.0, 0.0, 0.0, 150.0).stroke(RUST.body, 3.0);
        painter.oval_glow(0.0, 166.0, 50.0, 20.0, LIGHT.faded(0.4));
        backlit(painter, "M-32 166q2-20 26-22v-8H6v8q24 2 26 22z", &[[0.0, 0.0, 1.0]], RUST);
        backlit(painter.translate(0.0, 194.0).rotate(-0.2), CAR, &[[0.0, 0.0, 1.2]], lit(0x682C1C, 0xC09030));
    });
}

fn near(painter: &Painter, rng: &mut Rng) {
    scrap_heap(painter, rng, [606.0, -56.0, 1.0], lit(0x0A1012, 0x5A4C22));
}
