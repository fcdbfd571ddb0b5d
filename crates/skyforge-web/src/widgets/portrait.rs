//! One fighter, large and alive, on a canvas of its own.

use skyforge_art::animator::Mood;
use skyforge_art::canvas::surface::Surface;
use skyforge_art::color::{BLACK, PLAYERS};
use skyforge_art::draw::fighter::Costume;
use skyforge_art::ease::{approach, lerp};
use skyforge_art::pictures;
use skyforge_art::rig::Proportions;
use skyforge_core::{Design, PlayerId};

use crate::dom::{El, window};
use crate::play::Previews;

/// Wide enough for the longest swing.
const WIDTH: f32 = 156.0;
const HEIGHT: f32 = 146.0;
const FLOOR: f32 = 132.0;
/// Where the fighter stands, from the edge behind it.
const STANCE: f32 = 62.0;
/// How far a body may reach to either side. It leaves room to slump, and keeps clear of the menu's words.
const WIDEST_HALF: f32 = 42.0;
/// The most that a winner is enlarged by, size included, since it jumps with its weapon over its head.
const LARGEST_WINNER: f32 = 0.98;

pub struct Portrait {
    surface: Surface,
    player: PlayerId,
    costume: Option<Costume>,
    zoom: f32,
    /// The show's clock at the last drawing.
    drawn_at: f32,
}

impl Portrait {
    /// `magnification` is the most that the page will enlarge it by.
    pub fn new(player: PlayerId, magnification: f32) -> Self {
        let scale = magnification * window().device_pixel_ratio().clamp(1.0, 2.0) as f32;
        Self { surface: Surface::new(WIDTH, HEIGHT, scale), player, costume: None, zoom: 1.0, drawn_at: 0.0 }
    }

    pub fn element(&self) -> El {
        El::from(&self.surface).attr("class", "portrait").attr("aria-hidden", "true")
    }

    pub fn is_in_page(&self) -> bool {
        El::from(&self.surface).0.is_connected()
    }

    pub fn draw(&mut self, previews: &Previews) {
        let (presentation, lineup) = (&previews.runners[self.player].presentation, previews.lineup());
        let side = Previews::side(self.player);
        let feet = previews.runners[self.player].fight.fighter(side).position();
        let (painter, animator, player) = (&self.surface.painter, &presentation.animators[side], PLAYERS[self.player]);
        let costume = Costume::refresh(&mut self.costume, &lineup, self.player, painter.pixel_scale());
        let x = [STANCE, WIDTH - STANCE][side];
        let wanted = animator.rig.as_ref().map_or(1.0, |rig| {
            let half_width = lineup[self.player].design().and_then(half_width_of_picture);
            fitting_zoom(rig.size, rig.hold.effort, half_width, animator.mood == Mood::Triumphant)
        });
        let half_life = if wanted < self.zoom { 0.03 } else { 0.12 };
        self.zoom = approach(self.zoom, wanted, half_life, (presentation.clock - self.drawn_at).abs());
        self.drawn_at = presentation.clock;
        painter.clear(WIDTH, HEIGHT);
        painter.scoped(|| {
            painter.translate(x, FLOOR).oval_glow(0.0, 0.0, 60.0, 14.0, player.faded(0.8));
            painter.ellipse(0.0, 0.0, 38.0, 7.0).fill(BLACK.faded(0.45)).stroke(player, 1.2);
            painter.scale(self.zoom, self.zoom).translate(-feet.x, -feet.y);
            costume.draw_streak(painter, animator);
            costume.draw_carried_weapon(painter, animator, presentation.clock);
            costume.draw(painter, animator, presentation.clock);
        });
    }
}

/// At the usual size.
fn half_width_of_picture(design: &Design) -> Option<f32> {
    let drawing = pictures::find(design.skin().body.pictures.body.as_ref()?)?;
    Some(Proportions::new(drawing, design.plan()).half_size().x)
}

/// A Forge fighter is shown close up, and the camera pulls back to fit its longer swings. A giant has to fit the same
/// frame, so only a part of a difference in size shows.
fn fitting_zoom(size: f32, effort: f32, half_width: Option<f32>, has_won: bool) -> f32 {
    let limits = [half_width.map(|half_width| WIDEST_HALF / half_width), has_won.then_some(LARGEST_WINNER)];
    limits.into_iter().flatten().fold(lerp(1.15, 0.85, effort) / size.powf(0.7), |zoom, most| zoom.min(most / size))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_pulls_back_for_a_wide_body_and_for_a_winner_but_not_for_others() {
        let enlargement = |size, half_width, has_won| size * fitting_zoom(size, 0.0, half_width, has_won);
        assert!(enlargement(1.4, Some(39.0), false) * 39.0 < WIDEST_HALF + 0.01);
        assert!(enlargement(1.4, None, true) < 1.0);
        assert_eq!([enlargement(1.0, Some(20.0), false), enlargement(1.0, None, false)], [1.15; 2]);
    }
}
