//! The painter's calls give the pixels that they give in a browser.

use std::f32::consts::PI;

use glam::Vec2;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::canvas::sprite::Sprite;
use skyforge_art::color::{Color, WHITE, rgb};
use skyforge_raster::{Pixmap, render};

const RED: Color = rgb(0xFF0000);
const BLUE: Color = rgb(0x0000FF);

fn drawn(paint: impl FnOnce(&Painter)) -> Pixmap {
    render(100.0, 100.0, 1.0, paint)
}

/// With its colour multiplied by its opacity.
fn pixel(picture: &Pixmap, x: u32, y: u32) -> [u8; 4] {
    let pixel = picture.pixel(x, y).unwrap();
    [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
}

fn painted<const N: usize>(picture: &Pixmap, points: [(u32, u32); N]) -> [bool; N] {
    points.map(|(x, y)| pixel(picture, x, y)[3] > 0)
}

#[track_caller]
fn assert_near(seen: [u8; 4], wanted: [u8; 4]) {
    assert!(seen.iter().zip(wanted).all(|(seen, wanted)| seen.abs_diff(wanted) <= 4), "{seen:?}, not {wanted:?}");
}

#[test]
fn a_path_stays_where_it_was_made_and_a_stroke_takes_the_later_scale() {
    let picture = drawn(|painter| {
        painter.line(20.0, 50.0, 80.0, 50.0).scale(5.0, 5.0).stroke(RED, 4.0);
    });
    assert_eq!(painted(&picture, [(50, 41), (50, 38), (12, 50), (12, 41)]), [true, false, true, false]);
}

#[test]
fn an_arc_runs_either_way() {
    for (to, halves) in [(PI, [false, true]), (-PI, [true, false])] {
        let picture = drawn(|painter| {
            painter.begin().arc(50.0, 50.0, 30.0, 0.0, to).fill(RED);
        });
        assert_eq!(painted(&picture, [(50, 30), (50, 70)]), halves);
    }
}

#[test]
fn an_svg_path_may_have_relative_arcs_and_is_drawn_up_to_a_mistake() {
    let picture = drawn(|painter| painter.fill_svg("M20 50a30 30 0 0160 0z?M0 90h99v9z", RED));
    assert_eq!(painted(&picture, [(50, 25), (24, 25), (50, 60), (95, 92)]), [true, false, false, false]);
}

#[test]
fn clips_intersect_and_end_with_their_scope() {
    let picture = drawn(|painter| {
        painter.scoped(|| {
            painter.rect(0.0, 0.0, 50.0, 100.0).clip();
            painter.clip_svg("M0 0H100V50H0Z");
            painter.rect(0.0, 0.0, 100.0, 100.0).fill(RED);
        });
        painter.rect(60.0, 60.0, 40.0, 40.0).fill(RED);
    });
    assert_eq!(painted(&picture, [(25, 25), (75, 25), (25, 75), (75, 75)]), [true, false, false, true]);
    assert_eq!(pixel(&picture, 75, 75), [255, 0, 0, 255]);
}

#[test]
fn blend_modes_add_light_or_keep_to_what_is_painted() {
    let picture = drawn(|painter| {
        painter.rect(0.0, 0.0, 50.0, 100.0).fill(RED);
        painter.scoped(|| _ = painter.additive().rect(0.0, 0.0, 100.0, 50.0).fill(BLUE));
        painter.scoped(|| _ = painter.atop().rect(0.0, 50.0, 100.0, 50.0).fill(BLUE));
    });
    let seen = [(25, 25), (25, 75), (75, 75)].map(|(x, y)| pixel(&picture, x, y));
    assert_eq!(seen, [[255, 0, 255, 255], [0, 0, 255, 255], [0; 4]]);
}

#[test]
fn gradients_follow_the_transform_and_the_fade() {
    let stops = [(0.0, RED), (1.0, BLUE)];
    let picture = drawn(|painter| {
        painter.scale(10.0, 10.0).rect(0.0, 0.0, 10.0, 1.0).fill_linear((0.0, 0.0), (10.0, 0.0), &stops);
        painter.fade(0.5).rect(0.0, 1.0, 10.0, 9.0).fill_radial((5.0, 5.0), 2.0, &stops);
    });
    assert_near(pixel(&picture, 50, 5), [127, 0, 127, 255]);
    assert_near(pixel(&picture, 59, 50), [67, 0, 61, 128]);
    assert_near(pixel(&picture, 90, 90), [0, 0, 128, 128]);
}

#[test]
fn a_halo_falls_off_as_a_gaussian_of_half_its_blur_even_from_off_the_canvas() {
    let picture = drawn(|painter| {
        painter.halo(BLUE, 20.0).rect(-200.0, -200.0, 250.0, 500.0).fill(RED);
    });
    assert_eq!(pixel(&picture, 49, 0), [255, 0, 0, 255]);
    for (x, opacity) in [(50, 122), (60, 37), (70, 5), (90, 0)] {
        assert_near(pixel(&picture, x, 0), [0, 0, opacity, opacity]);
    }
}

#[test]
fn a_sprite_is_drawn_where_it_was_painted() {
    let picture = drawn(|painter| {
        let paint = |painter: &Painter| _ = painter.rect(-10.0, -20.0, 30.0, 10.0).fill(RED);
        Sprite::new(Vec2::splat(-40.0), Vec2::splat(80.0), 2.0, &paint).draw(painter.translate(50.0, 50.0).fade(0.5));
    });
    assert_eq!(painted(&picture, [(40, 30), (69, 39), (38, 35), (55, 41)]), [true, true, false, false]);
    assert_near(pixel(&picture, 55, 35), [128, 0, 0, 128]);
}

#[test]
fn text_is_centred_and_as_wide_as_it_measures() {
    let mut width = 0.0;
    let picture = drawn(|painter| {
        painter.text("HH", 50.0, 50.0, 40, WHITE);
        width = painter.text_width("HH", 40);
    });
    let ink: Vec<_> = (0..100 * 100).map(|at| (at % 100, at / 100)).filter(|&at| painted(&picture, [at])[0]).collect();
    let (left, right) = (ink.iter().min().unwrap().0, ink.iter().max().unwrap().0 + 1);
    assert!((left + right).abs_diff(100) <= 1 && (0.0..10.0).contains(&(width - (right - left) as f32)));
    assert!((ink[0].1 + ink[ink.len() - 1].1).abs_diff(92) <= 2);
}

#[test]
fn shapes_without_size_or_place_draw_nothing() {
    let picture = drawn(|painter| {
        painter.halo(RED, 4.0).circle(50.0, 50.0, -3.0).fill(RED);
        painter.circle(f32::NAN, 50.0, 9.0).fill(RED).begin().close().stroke(RED, 2.0);
        painter.begin().arc(50.0, 50.0, 9.0, 0.0, f32::NAN).fill(RED);
        painter.scoped(|| _ = painter.scale(0.0, 1.0).rect(0.0, 0.0, 100.0, 100.0).fill(RED).stroke(RED, 2.0));
        painter.begin().clip();
        painter.rect(0.0, 0.0, 100.0, 100.0).fill(RED);
    });
    assert!(picture.data().iter().all(|&byte| byte == 0));
}
