//! The game around the match, in plain Rust: screens, the commands they give, and time.

pub mod bindings;
mod bout;
mod clock;
mod command;
pub mod latch;
pub mod settings;
mod showcase;
#[cfg(test)]
mod tests;

use skyforge_core::{Character, Input, Setup, Side, Theme};

pub use self::bout::Bout;
use self::clock::FrameClock;
pub use self::command::Command;
use self::latch::{Device, Latch};
use self::settings::Settings;
pub use self::showcase::Showcase;
use crate::present::dice::Dice;
use crate::present::show::Comfort;
use crate::present::sound::{Cue, Voice};

/// Presses closer together than this are mashing, which neither skips the finale nor lands on the results.
const MASH_SECONDS: f32 = 0.5;
/// The results come this long after the end even if the mashing never stops.
const LONGEST_FINALE_SECONDS: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Menu,
    Fight,
    Results,
}

impl Screen {
    /// As the style sheets and `window.skyforge` know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Fight => "fight",
            Self::Results => "results",
        }
    }
}

/// What the menu has chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picks {
    pub characters: [Character; 2],
    pub theme: Theme,
}

impl Default for Picks {
    fn default() -> Self {
        Self { characters: [Character::Vanta, Character::Rook], theme: Theme::Ruins }
    }
}

pub struct App {
    pub screen: Screen,
    pub picks: Picks,
    /// Whose fighter a card chooses.
    pub choosing: Side,
    pub settings: Settings,
    /// What the device asks for.
    pub comfort: Comfort,
    /// The match being played, or the one whose results are shown.
    pub bout: Option<Bout>,
    pub showcase: Showcase,
    /// Sounds waiting to be played.
    pub cues: Vec<Cue>,
    latch: Latch,
    clock: FrameClock,
    seconds_since_press: f32,
    fixed_seed: Option<u64>,
    dice: Dice,
}

impl App {
    /// With a `fixed_seed`, every match gets the same luck.
    pub fn new(entropy: u64, fixed_seed: Option<u64>) -> Self {
        let picks = Picks::default();
        Self {
            screen: Screen::Menu,
            picks,
            choosing: Side::One,
            settings: Settings::default(),
            comfort: Comfort::default(),
            bout: None,
            showcase: Showcase::new(picks.characters),
            cues: Vec::new(),
            latch: Latch::default(),
            clock: FrameClock::default(),
            seconds_since_press: 0.0,
            fixed_seed,
            dice: Dice::new(fixed_seed.unwrap_or(entropy)),
        }
    }

    /// Says what `device` now holds for each player.
    pub fn hold(&mut self, device: Device, inputs: [Input; 2]) {
        if self.latch.hold(device, inputs) {
            if self.seconds_since_press > MASH_SECONDS && self.finale_seconds() > MASH_SECONDS {
                self.show_results();
            }
            self.seconds_since_press = 0.0;
        }
    }

    /// Runs the frame that the browser stamped `timestamp_ms`, and returns how many seconds it covers.
    pub fn frame(&mut self, timestamp_ms: f64) -> f32 {
        let seconds = self.clock.advance(timestamp_ms);
        self.seconds_since_press += seconds as f32;
        if let Some(bout) = &mut self.bout {
            bout.show.set_comfort(self.comfort);
            bout.advance(seconds, |_| self.latch.take());
            self.cues.append(&mut bout.show.cues);
        }
        if self.screen != Screen::Fight {
            self.showcase.advance(seconds);
        }
        if self.finale_is_done() {
            self.show_results();
        }
        seconds as f32
    }

    fn start_fight(&mut self) {
        let seed = self.fixed_seed.unwrap_or_else(|| self.dice.seed());
        let setup = Setup::clash(self.picks.characters, seed).with_time_out(self.settings.time_out);
        self.bout = Some(Bout::new(self.picks.characters, setup));
        self.latch.forget_presses();
        self.screen = Screen::Fight;
        self.sound(Voice::Ready);
    }

    fn finale_seconds(&self) -> f32 {
        self.bout.as_ref().and_then(|bout| bout.show.finale.as_ref()).map_or(0.0, |finale| finale.seconds)
    }

    fn finale_is_done(&self) -> bool {
        self.bout.as_ref().and_then(|bout| bout.show.finale.as_ref()).is_some_and(|finale| {
            finale.has_played_out() && self.seconds_since_press > MASH_SECONDS
                || finale.seconds > LONGEST_FINALE_SECONDS
        })
    }

    fn show_results(&mut self) {
        if let (Screen::Fight, Some(bout)) = (self.screen, &mut self.bout) {
            bout.show.skip_beat(&bout.fight);
            self.showcase.moods = Side::BOTH.map(|side| bout.show.puppets[side].mood);
            self.screen = Screen::Results;
        }
    }

    fn sound(&mut self, voice: Voice) {
        self.cues.push(Cue::new(voice));
    }
}
