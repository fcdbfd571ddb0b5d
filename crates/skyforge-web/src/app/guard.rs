//! Keeps a press that was meant for the fight from acting on the screen that has just opened over it.

use super::controls::Steer;
use super::{App, Screen};

/// Presses closer together than this are one run of play.
const QUIET_SECONDS: f32 = 0.6;

/// It goes up when the fight leaves the screen, and comes down once the players have let go for a moment.
pub struct Guard {
    screen: Screen,
    is_up: bool,
    quiet_seconds: f32,
}

impl Guard {
    pub fn new(screen: Screen) -> Self {
        Self { screen, is_up: false, quiet_seconds: 0.0 }
    }

    pub fn advance(&mut self, screen: Screen, seconds: f32) {
        self.follow(screen);
        self.quiet_seconds += seconds;
        self.is_up &= !self.is_quiet();
    }

    pub fn is_up(&self) -> bool {
        self.is_up
    }

    pub fn is_quiet(&self) -> bool {
        self.quiet_seconds > QUIET_SECONDS
    }

    /// Notes a press of something that plays the fight, and returns whether `screen` must ignore it.
    pub fn press(&mut self, screen: Screen) -> bool {
        self.follow(screen);
        self.quiet_seconds = 0.0;
        self.is_up
    }

    /// Screens change in many places, so the guard looks for itself and none of them can forget it.
    fn follow(&mut self, screen: Screen) {
        if self.screen != screen {
            (self.is_up, self.screen, self.quiet_seconds) = (self.screen == Screen::Fight, screen, 0.0);
        }
    }
}

impl App {
    /// Notes a press of a fight's key, a pad's button or a finger, and returns whether it is left over from the fight.
    pub fn is_stray_press(&mut self) -> bool {
        self.screen != Screen::Fight && self.guard.press(self.screen)
    }

    /// Like [`App::is_stray_press`] for Esc, Start and R, which a paused player presses on purpose. Only the results
    /// can arrive while one of them is on its way to the fight.
    pub fn is_stray_shortcut(&mut self) -> bool {
        self.screen == Screen::Results && self.is_stray_press()
    }

    pub(super) fn is_stray_steer(&mut self, steer: Option<Steer>) -> bool {
        if steer == Some(Steer::Start) { self.is_stray_shortcut() } else { self.is_stray_press() }
    }
}
