//! A match that was dropped while under way, which can be brought back for some seconds.

use skyforge_core::Phase;

use super::crew::Crew;
use super::forge::ForgePicks;
use super::viewer::TakeOver;
use super::{App, Bout, Mode, Picks, Screen, Showcase};

pub(super) const OFFER_SECONDS: f32 = 10.0;

pub struct DroppedMatch {
    bout: Box<Bout>,
    crew: Crew,
    mode: Mode,
    picks: Picks,
    forge: ForgePicks,
    is_stage_test: bool,
    pub(super) take_over: Option<TakeOver>,
    seconds_left: f32,
}

impl App {
    pub fn can_bring_back(&self) -> bool {
        self.dropped.is_some()
    }

    /// Sets the match on screen aside, if it is under way. The caller puts something else in its place.
    pub(super) fn drop_match(&mut self) {
        let is_under_way = self.watching().is_none() && self.crew.training.is_none();
        let Some(bout) = self.bout.take_if(|bout| is_under_way && bout.fight.phase() == Phase::Live) else { return };
        // A second restart must not push out the match that the first one dropped.
        if let Some(longer) = self.dropped.as_mut().filter(|earlier| earlier.bout.seconds_played >= bout.seconds_played)
        {
            longer.seconds_left = OFFER_SECONDS;
            return;
        }
        self.dropped = Some(Box::new(DroppedMatch {
            bout,
            crew: std::mem::take(&mut self.crew),
            mode: self.mode,
            picks: self.picks,
            forge: self.forge.clone(),
            is_stage_test: self.editor.is_testing(),
            take_over: self.viewer.as_ref().and_then(|viewer| viewer.take_over),
            seconds_left: OFFER_SECONDS,
        }));
    }

    pub(super) fn bring_back(&mut self) {
        let Some(dropped) = self.dropped.take() else { return };
        match (&mut self.viewer, dropped.take_over) {
            (Some(viewer), Some(take_over)) => viewer.take_over = Some(take_over),
            _ => self.leave_viewer(),
        }
        (self.mode, self.picks, self.forge) = (dropped.mode, dropped.picks, dropped.forge);
        self.editor.set_testing(dropped.is_stage_test);
        self.showcase = Showcase::new(dropped.bout.show.cast.clone());
        (self.bout, self.crew) = (Some(dropped.bout), dropped.crew);
        self.resume();
    }

    /// The offer waits on the pause screen, which is a pad's way to it.
    pub(super) fn age_dropped_match(&mut self, seconds: f32) {
        self.dropped.take_if(|dropped| {
            dropped.seconds_left -= if self.screen == Screen::Paused { 0.0 } else { seconds };
            dropped.seconds_left <= 0.0
        });
    }
}
