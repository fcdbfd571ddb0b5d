//! What the camera sees, with its zoom and any split.

use glam::Vec2;
use skyforge_core::{Action, Match, PlayerId};

use super::Presentation;
use crate::ARENA;
use crate::camera::{CameraEffects, Split, View, Viewport};

/// How far below the HUD the style sheet puts the middle of the headline, and how far from there it hides a fighter.
const HEADLINE_DROP: f32 = 95.0;
const HEADLINE_REACH: Vec2 = Vec2::new(440.0, 75.0);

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
