//! How the camera follows the fighters on an open layout.

use glam::Vec2;
use skyforge_core::{MOST_PLAYERS, Match, PlayerId};

use super::auto_zoom::AutoZoom;
use super::fold::Fold;
use super::lens::{LEAST_MARGIN, Lens};
use super::subjects::{Subject, Subjects};
use super::{View, Viewport};
use crate::ease::approach;

/// How far past a blast line the camera may look.
const OVERSHOOT: f32 = 30.0;
/// The share of the way from the fighters to the top of a tall picture by which it looks up: that is where they jump to.
const HEADROOM: f32 = 0.2;

/// Keeps every fighter, and the ground that they need, in the picture.
pub struct Follow {
    /// Of the folded world, which is the world itself unless the screen is split.
    pub view: View,
    pub fold: Fold,
    auto_zoom: AutoZoom,
    subjects: Subjects,
    people: [bool; MOST_PLAYERS],
    /// A place that stands in for each fighter, and the seconds for which it still does.
    holds: [(Vec2, f32); MOST_PLAYERS],
}

impl Follow {
    /// `None` for a walled arena, which always fits the screen.
    pub fn new(fight: &Match) -> Option<Self> {
        let mut follow = Self {
            view: View { centre: Vec2::ZERO, scale: 1.0, viewport: Viewport::WIDE },
            fold: Fold::NONE,
            auto_zoom: AutoZoom::new(1.0),
            subjects: Subjects::of(fight, Default::default()),
            people: Default::default(),
            holds: Default::default(),
        };
        follow.cut();
        (!fight.setup().bounds().walled).then_some(follow)
    }

    /// Cuts to a new framing if the picture has another shape, or other `people` are playing.
    pub fn frame_for(&mut self, viewport: Viewport, people: [bool; MOST_PLAYERS]) {
        if (self.view.viewport, self.people) != (viewport, people) {
            (self.view.viewport, self.people) = (viewport, people);
            self.cut();
        }
    }

    /// Looks `at` a place instead of at `player` for a while.
    pub fn hold(&mut self, player: PlayerId, at: Vec2, seconds: f32) {
        self.holds[player] = (at, seconds);
    }

    pub fn advance(&mut self, fight: &Match, seconds: f32) {
        self.holds.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.subjects = Subjects::of(fight, self.holds.map(|(at, left)| (left > 0.0).then_some(at)));
        let (lens, fold) = (Lens::of(self.view.viewport), self.wanted_fold());
        let limits = self.least_scale(&lens)..=lens.closest;
        self.view.scale = self.auto_zoom.advance(self.scale_to_fit(self.everything(fold, &lens)), limits, seconds);
        let share = approach(0.0, 1.0, lens.half_life, seconds);
        self.view.centre = self.view.centre.lerp(self.wanted_centre(fold, &lens), share);
        self.fold = self.fold.towards(fold, share);
    }

    fn cut(&mut self) {
        let lens = Lens::of(self.view.viewport);
        self.fold = self.wanted_fold();
        self.view.scale =
            self.scale_to_fit(self.everything(self.fold, &lens)).clamp(self.least_scale(&lens), lens.closest);
        self.view.centre = self.wanted_centre(self.fold, &lens);
        self.auto_zoom = AutoZoom::new(self.view.scale);
    }

    fn wanted_fold(&self) -> Fold {
        let viewport = self.view.viewport;
        match *self.subjects.fighters {
            [first, second] if viewport.is_phone => Fold::between(
                [first.player, second.player],
                [first, second].map(|subject| self.aim(subject)),
                [first, second].map(|subject| self.people[subject.player]),
                viewport.clear_size() / Lens::of(viewport).duel,
            ),
            _ => Fold { hidden: Vec2::ZERO, ..self.fold },
        }
    }

    /// The point that stands for a fighter. A phone has no room to spare, so it looks ahead instead.
    fn aim(&self, subject: Subject) -> Vec2 {
        subject.at + if self.view.viewport.is_phone { subject.lead * Vec2::new(1.0, 0.4) } else { Vec2::ZERO }
    }

    fn least_scale(&self, lens: &Lens) -> f32 {
        if self.subjects.fighters.len() <= 2 {
            return lens.duel;
        }
        self.scale_to_fit(self.essentials(Fold::NONE)).clamp(lens.furthest, lens.crowd)
    }

    /// The corners of all that it would like to show.
    fn everything(&self, fold: Fold, lens: &Lens) -> [Vec2; 2] {
        let ground = self.subjects.ground;
        let [least, most] = self.subjects.fighters.iter().fold([ground; 2], |[least, most], &subject| {
            let shift = fold.shift_of(subject.player);
            let aim = self.aim(subject) + shift;
            [least.min(aim), most.max(aim.with_y(subject.at.y + subject.lead.y + shift.y))]
        });
        [least - lens.margin[0], most + lens.margin[1]]
    }

    /// The corners of what it must show: both sides of a duel, and among more the people, if there are any.
    fn essentials(&self, fold: Fold) -> [Vec2; 2] {
        let fighters = &self.subjects.fighters;
        let are_all = fighters.len() <= 2 || !fighters.iter().any(|subject| self.people[subject.player]);
        let essential = fighters.iter().filter(|subject| are_all || self.people[subject.player]);
        let [least, most] = essential.fold([Vec2::MAX, Vec2::MIN], |[least, most], &subject| {
            let aim = self.aim(subject) + fold.shift_of(subject.player);
            [least.min(aim), most.max(aim)]
        });
        [least - LEAST_MARGIN[0], most + LEAST_MARGIN[1]]
    }

    fn scale_to_fit(&self, [least, most]: [Vec2; 2]) -> f32 {
        (self.view.viewport.clear_size() / (most - least)).min_element()
    }

    fn wanted_centre(&self, fold: Fold, lens: &Lens) -> Vec2 {
        let (View { scale, viewport, .. }, bounds) = (self.view, self.subjects.bounds);
        let ([least, most], reach) = (self.everything(fold, lens), viewport.clear_size() / 2.0 / scale);
        let mut middle = least.midpoint(most);
        if viewport.hud_height == 0.0 {
            middle.y -= HEADROOM * (reach.y - (most.y - middle.y)).max(0.0);
        }
        if viewport.is_phone {
            let [least, most] = self.essentials(fold);
            let (from, to) = (most - reach, least + reach);
            middle = middle.clamp(from.min(from.midpoint(to)), to.max(from.midpoint(to)));
        }
        let centre = middle - Vec2::Y * viewport.hud_height / 2.0 / scale;
        let half = viewport.size / 2.0 / scale - OVERSHOOT;
        let pan = (bounds.half_width - half.x).max(0.0);
        // Not `clamp`: on a low layout the limits cross, and the bottom one wins.
        centre.max(Vec2::new(-pan, bounds.top)).min(Vec2::new(pan, bounds.bottom - half.y))
    }
}
