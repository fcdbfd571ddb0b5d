use glam::Vec2;

use super::PointerChange::{Cancel, Down, Move, Up};
use super::*;

/// A phone's board, in CSS pixels.
const WIDTH: f32 = 360.0;

/// Moves fingers about, in CSS pixels from the middle of the floor.
fn touched(steps: &[(PointerChange, i32, f32, f32)]) -> Editor {
    let mut editor = Editor::default();
    let floor = (Part::Piece(0).frame(&editor).0 - Zoom::WHOLE.corner) / Zoom::SIZE.x;
    for &(change, id, x, y) in steps {
        let place = floor + Vec2::new(x, y) / WIDTH;
        editor.follow_pointer(change, Pointer { id, is_mouse: false, place, pixel: 1.0 / WIDTH });
    }
    editor
}

#[test]
fn a_tap_that_wobbles_selects_and_moves_nothing() {
    let editor = touched(&[(Down, 0, 0.0, 0.0), (Move, 0, 4.0, 6.0), (Up, 0, -3.0, 7.0)]);
    assert_eq!((editor.selected, editor.stage), (Some(Part::Piece(0)), Editor::default().stage));
}

#[test]
fn a_drag_moves_and_a_cancelled_one_puts_back() {
    let [dropped, cancelled] =
        [Up, Cancel].map(|end| touched(&[(Down, 0, 0.0, 0.0), (Move, 0, 0.0, -20.0), (end, 0, 0.0, -20.0)]));
    assert_eq!([dropped, cancelled].map(|editor| editor.stage == Editor::default().stage), [false, true]);
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_undoes_the_drag_that_it_began_as() {
    let editor = touched(&[
        (Down, 0, 0.0, 0.0),
        (Move, 0, -20.0, -20.0),
        (Down, 1, 20.0, -20.0),
        (Move, 0, -40.0, -20.0),
        (Move, 1, 40.0, -20.0),
        (Up, 1, 40.0, -20.0),
        (Move, 0, -90.0, -60.0),
        (Up, 0, -90.0, -60.0),
    ]);
    assert!((editor.zoom.factor - 2.0).abs() < 0.01 && editor.history.past.is_empty());
    let middle = Vec2::new(0.5, 0.3);
    assert!((editor.zoom.world(middle).x - Zoom::WHOLE.world(middle).x).abs() < 1.0);
    assert_eq!(editor.stage, Editor::default().stage);
}

#[test]
fn a_zoomed_board_follows_the_cursor_and_never_leaves_the_stage() {
    let close = Zoom::WHOLE.pinched(Vec2::ZERO, Vec2::ZERO, 100.0);
    let far_corner = Zoom::WHOLE.corner + Zoom::SIZE;
    assert_eq!(close.showing(far_corner).corner + Zoom::SIZE / close.factor, far_corner);
    assert_eq!(close.pinched(Vec2::ONE, Vec2::ZERO, 0.001), Zoom::WHOLE);
}
