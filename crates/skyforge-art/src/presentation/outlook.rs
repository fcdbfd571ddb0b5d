//! What the camera sees, with its zoom and any split.

use glam::Vec2;
use skyforge_core::{Action, Match, PlayerId};

use super::Presentation;
use crate::ARENA;
use crate::camera::{CameraEffects, Split, View, Viewport};

/// How far below the HUD the style sheet puts the middle of the headline, and how far from there it hides a fighter.
const HEADLINE_DROP: f32 = 95.0;
const HEADLINE_REACH: Vec2 = Vec2::new(440.0, 75.0);
/// A prompt keeps this far above a head, for the label, and from the picture's bottom, for a marker.
const LABEL_ROOM: f32 = 42.0;
const MARKER_ROOM: f32 = 100.0;
/// The height of a prompt, in CSS pixels on a small arena and in logical ones on a large.
const PROMPT_HEIGHT: f32 = 40.0;

impl Presentation {
    pub fn camera_effects(&self) -> CameraEffects {
        if self.comfort.reduced_motion { CameraEffects::NONE } else { self.camera.effects() }
    }

    /// What the following camera sees, or half-way between the sides of a split screen. A walled arena has none.
    pub fn view(&self) -> Option<View> {
        let (CameraEffects { zoom, focus, .. }, follow) = (self.camera_effects(), self.camera.follow.as_ref()?);
        Some(follow.view.zoomed(follow.view.nearest_seen(follow.fold.folded(focus), 0.0), zoom))
    }

    /// The view that `player` is shown in.
    pub fn view_of(&self, player: PlayerId) -> Option<View> {
        Some(self.camera.follow.as_ref()?.fold.pane(self.view()?, player))
    }

    pub fn split(&self) -> Option<Split> {
        self.camera.follow.as_ref()?.fold.split(self.view()?)
    }

    /// Where the foot of a prompt for `player` goes, as shares of the picture's size. It is over the label, or under a
    /// fighter who hangs, where it hides nobody on the stage. It steps above any that is `taken`.
    pub fn prompt_place(&self, player: PlayerId, is_hanging: bool, taken: &[Vec2]) -> Vec2 {
        let Some(view) = self.view_of(player) else { return Vec2::splat(0.5) };
        let (Viewport { size, hud_height, css_scale, .. }, animator) = (view.viewport, &self.animators[player]);
        let unit = css_scale.recip().max(1.0);
        let height = PROMPT_HEIGHT * unit;
        let wanted = if is_hanging {
            view.to_screen(animator.pose.feet) + Vec2::Y * height * 1.25
        } else {
            view.to_screen(animator.above_head()) - Vec2::Y * LABEL_ROOM * view.scale.max(0.7 * unit)
        };
        let lowest = size.y - if is_hanging { 0.0 } else { MARKER_ROOM * (0.7 * unit).max(1.0) };
        let mut place = wanted.min(size.with_y(lowest)).max(Vec2::Y * (hud_height + height));
        for other in taken.iter().cycle().take(taken.len() * taken.len()).map(|&other| other * size) {
            if (other - place).abs().cmplt(Vec2::new(7.0, 0.99) * height).all() {
                place.y = other.y - height;
            }
        }
        place / size
    }

    /// Whether someone who is still fighting is behind the headline's place.
    pub fn is_headline_in_the_way(&self, fight: &Match) -> bool {
        let is_hidden = |player| {
            let walled = View { centre: Vec2::Y * ARENA.y / 2.0, scale: 1.0, viewport: Viewport::WIDE };
            let view = self.view_of(player).unwrap_or(walled);
            let (Viewport { size, hud_height, .. }, unit) = (view.viewport, view.viewport.hud_unit());
            let gap = view.to_screen(self.centre(player)) - Vec2::new(size.x / 2.0, hud_height + HEADLINE_DROP * unit);
            let is_present = !matches!(fight.fighter(player).action(), Action::Returning | Action::Defeated);
            is_present && gap.abs().cmplt(HEADLINE_REACH * unit).all()
        };
        self.finale.is_none() && self.lineup.players().any(is_hidden)
    }
}
