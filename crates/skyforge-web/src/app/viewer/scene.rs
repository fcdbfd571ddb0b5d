//! The part of the app that the viewer puts aside.

use std::mem::swap;

use skyforge_core::{Playback, Side};

use crate::app::crew::Crew;
use crate::app::{App, Bout, Mode, Screen, Showcase};
use crate::present::cast::Contender;

pub struct Scene {
    screen: Screen,
    beneath: Vec<Screen>,
    mode: Mode,
    choosing: Side,
    bout: Option<Box<Bout>>,
    crew: Crew,
    showcase: Showcase,
}

impl Scene {
    /// The start of a replay, unless it is of a game that the app does not have.
    pub fn of(playback: &Playback) -> Option<Self> {
        let (billing, fight) = (playback.replay().billing(), playback.seek(0));
        let cast = [Contender::billed(&billing.cast, Side::One)?, Contender::billed(&billing.cast, Side::Two)?];
        Some(Self {
            screen: Screen::Replay,
            beneath: Vec::new(),
            mode: if cast[0].design().is_some() { Mode::Forge } else { Mode::Clash },
            choosing: Side::One,
            crew: Crew::of(&fight, billing.cpus, 0),
            showcase: Showcase::new(cast.clone()),
            bout: Some(Bout::new(cast, fight.setup().clone())),
        })
    }

    pub fn swap(&mut self, app: &mut App) {
        swap(&mut self.screen, &mut app.screen);
        swap(&mut self.beneath, &mut app.beneath);
        swap(&mut self.mode, &mut app.mode);
        swap(&mut self.choosing, &mut app.choosing);
        swap(&mut self.bout, &mut app.bout);
        swap(&mut self.crew, &mut app.crew);
        swap(&mut self.showcase, &mut app.showcase);
    }
}
