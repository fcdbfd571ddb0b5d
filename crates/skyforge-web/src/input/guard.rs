//! Keeps a press that was meant for the fight from acting on the screen that has just opened over it.

/// Presses closer together than this are one run of play.
const QUIET_SECONDS: f32 = 0.6;

/// It goes up when the fight leaves the screen, and comes down once the players have let go for a moment.
#[derive(Default)]
pub struct Guard {
    is_up: bool,
    quiet_seconds: f32,
}

impl Guard {
    pub fn change_screen(&mut self, was_fighting: bool) {
        *self = Self { is_up: was_fighting, quiet_seconds: 0.0 };
    }

    /// Goes up for a page that must be seen, and starts to count the quiet only after `seconds`.
    pub fn hold(&mut self, seconds: f32) {
        *self = Self { is_up: true, quiet_seconds: -seconds };
    }

    pub fn advance(&mut self, seconds: f32) {
        self.quiet_seconds += seconds;
        self.is_up &= !self.is_quiet();
    }

    pub fn is_up(&self) -> bool {
        self.is_up
    }

    pub fn is_quiet(&self) -> bool {
        self.quiet_seconds > QUIET_SECONDS
    }

    /// Notes a press of a fight's key, a pad's button or a finger, and returns whether the screen must ignore it.
    pub fn press(&mut self) -> bool {
        self.quiet_seconds = self.quiet_seconds.min(0.0);
        self.is_up
    }
}
