//! How close the camera may come and how much room it keeps, for a shape and size of screen.

use glam::Vec2;
use skyforge_core::Fighter;

use super::Viewport;
use crate::ARENA;

pub const MIN_SCALE: f32 = 0.75;
pub const MAX_SCALE: f32 = 1.5;
/// A usual fighter's height on a phone, in CSS pixels: at the closest, and at the furthest in a duel and in a crowd.
const PHONE_HEIGHTS: [f32; 3] = [62.0, 45.0, 28.0];
/// However low a phone's picture is, it may show this much of the world's height, which holds a double jump.
const LEAST_SEEN_HEIGHT: f32 = 320.0;
const MARGIN: [Vec2; 2] = [Vec2::new(210.0, 190.0), Vec2::new(210.0, 70.0)];
const PHONE_MARGIN: [Vec2; 2] = [Vec2::new(120.0, 140.0), Vec2::new(120.0, 55.0)];
/// The room that a fighter keeps when there is not enough for the margin.
pub const LEAST_MARGIN: [Vec2; 2] = [Vec2::new(60.0, 65.0), Vec2::new(60.0, 45.0)];

pub struct Lens {
    pub closest: f32,
    /// It goes no further out than this in a duel.
    pub duel: f32,
    /// Among more it goes further than this only to keep the people in view.
    pub crowd: f32,
    pub furthest: f32,
    /// Room kept round each fighter: to its left and above, then to its right and below.
    pub margin: [Vec2; 2],
    /// Of its moves, in seconds. A close shot has less room to lag in.
    pub half_life: f32,
}

impl Lens {
    pub fn of(viewport: Viewport) -> Self {
        let furthest = MIN_SCALE * viewport.hud_unit();
        if !viewport.is_phone {
            let margin = MARGIN.map(|side| side.with_x(side.x * (viewport.size.x / ARENA.x).max(0.6)));
            return Self { closest: MAX_SCALE, duel: furthest, crowd: furthest, furthest, margin, half_life: 0.13 };
        }
        let [closest, duel, crowd] = PHONE_HEIGHTS.map(|height| height / Fighter::HEIGHT / viewport.css_scale);
        let duel = duel.min(viewport.clear_size().y / LEAST_SEEN_HEIGHT);
        let crowd = crowd.min(duel);
        Self { closest, duel, crowd, furthest: furthest.min(crowd), margin: PHONE_MARGIN, half_life: 0.06 }
    }
}
