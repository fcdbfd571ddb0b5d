//! The split screen of a phone's duel. Rather than shrink two fighters who are far apart, the camera leaves out the
//! world between them. That stretch grows from nothing, so the picture parts and joins without a cut.

use glam::Vec2;
use skyforge_core::PlayerId;

use super::View;
use super::lens::LEAST_MARGIN;

/// Once well apart, the two are shown this share of the screen's width from each other, and so see ahead and behind.
const SETTLED_GAP: f32 = 0.5;
/// A lone person's share of the room between the two.
const LONE_SHARE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fold {
    pub pair: [PlayerId; 2],
    /// The part that is left out of the way from the first of the pair to the second.
    pub hidden: Vec2,
    /// Where the two sides meet, in the folded world.
    pub seam: Vec2,
}

/// The two sides of a split screen.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub panes: [(PlayerId, View); 2],
    /// A point of the line between them on the screen, and the way across it from the first to the second.
    pub seam: Vec2,
    pub across: Vec2,
    /// How much of the world is left out.
    pub distance: f32,
}

impl Fold {
    pub const NONE: Self = Self { pair: PlayerId::PAIR, hidden: Vec2::ZERO, seam: Vec2::ZERO };

    /// For fighters `at` two places, and a screen that shows `seen` of the world.
    pub fn between(pair: [PlayerId; 2], at: [Vec2; 2], are_people: [bool; 2], seen: Vec2) -> Self {
        let (gap, room) = (at[1] - at[0], (seen - LEAST_MARGIN[0] - LEAST_MARGIN[1]).max(Vec2::ZERO));
        let excess = (gap.abs() - room).max(Vec2::ZERO);
        let settling = (excess.x * 0.6).min(room.x - seen.x * SETTLED_GAP).max(0.0);
        let hidden = (excess + Vec2::X * settling) * gap.signum();
        let share = match are_people {
            [true, false] => LONE_SHARE,
            [false, true] => 1.0 - LONE_SHARE,
            _ => 0.5,
        };
        Self { pair, hidden, seam: at[0] + hidden / 2.0 + (gap - hidden) * share }
    }

    /// `share` of the way to `wanted`. The last half pixel is dropped, so that the sides do join.
    pub fn towards(self, wanted: Self, share: f32) -> Self {
        let hidden = self.hidden.lerp(wanted.hidden, share);
        let has_joined = wanted.hidden == Vec2::ZERO && hidden.length() < 0.5;
        let seam = if self.hidden == Vec2::ZERO { wanted.seam } else { self.seam.lerp(wanted.seam, share) };
        Self { pair: wanted.pair, hidden: if has_joined { Vec2::ZERO } else { hidden }, seam }
    }

    /// What moves `player`'s side of the world into the folded one.
    pub fn shift_of(self, player: PlayerId) -> Vec2 {
        self.hidden * if player == self.pair[0] { 0.5 } else { -0.5 }
    }

    /// Where a point of the world is in the folded one.
    pub fn folded(self, point: Vec2) -> Vec2 {
        point + self.shift_of(self.pair[usize::from((point - self.seam).dot(self.hidden) > 0.0)])
    }

    /// `player`'s side of a view of the folded world.
    pub fn pane(self, view: View, player: PlayerId) -> View {
        View { centre: view.centre - self.shift_of(player), ..view }
    }

    pub fn split(self, view: View) -> Option<Split> {
        Some(Split {
            across: self.hidden.try_normalize()?,
            panes: self.pair.map(|player| (player, self.pane(view, player))),
            seam: view.to_screen(self.seam),
            distance: self.hidden.length(),
        })
    }
}
