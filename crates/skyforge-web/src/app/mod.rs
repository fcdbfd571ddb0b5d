//! The game around the match, in plain Rust: screens, the commands they give, input devices and time.

pub mod bindings;
mod bout;
mod clock;
mod command;
pub mod controls;
mod crew;
mod dropped;
pub mod editor;
pub mod fingers;
mod flow;
pub mod focus;
pub mod forge;
pub mod governor;
mod guard;
mod hints;
pub mod history;
mod last_used;
pub mod latch;
mod mode;
mod notice;
pub mod pads;
mod picks;
pub mod ranks;
pub mod save;
pub mod scheme;
pub mod settings;
mod showcase;
pub mod taps;
#[cfg(test)]
mod tests;
mod touch;
pub mod training;
pub mod vault;
pub mod viewer;
pub mod workshop;

use skyforge_core::{Input, Side};

pub use self::bout::Bout;
use self::clock::FrameClock;
pub use self::command::Command;
use self::controls::Control;
use self::crew::Crew;
use self::dropped::DroppedMatch;
use self::editor::Editor;
pub use self::flow::Screen;
use self::forge::ForgePicks;
use self::guard::Guard;
use self::last_used::LastUsed;
use self::latch::{Device, Latch};
pub use self::mode::Mode;
use self::notice::Notice;
use self::pads::{PadSetup, Seat};
pub use self::picks::Picks;
use self::save::Memory;
use self::settings::{Settings, Switch};
pub use self::showcase::Showcase;
use self::vault::Vault;
use self::viewer::Viewer;
use self::workshop::Workshop;
use crate::present::dice::Dice;
use crate::present::show::{Comfort, Rumble};
use crate::present::sound::{Cue, Voice};

/// The settings screen is waiting for a press.
#[derive(Clone, Debug, PartialEq)]
pub enum Capture {
    Key(Control),
    Pad(PadSetup),
}

pub struct App {
    pub screen: Screen,
    /// The screens that closing this one goes back through, the nearest last.
    beneath: Vec<Screen>,
    pub mode: Mode,
    pub picks: Picks,
    pub forge: ForgePicks,
    /// Whose fighter a card chooses.
    pub choosing: Side,
    pub workshop: Workshop,
    pub vault: Vault,
    pub editor: Editor,
    /// While a replay is being watched or has been taken over.
    pub viewer: Option<Viewer>,
    pub settings: Settings,
    pub memory: Memory,
    pub capture: Option<Capture>,
    pub notice: Option<Notice>,
    /// What the device asks for.
    pub comfort: Comfort,
    /// Whether the device has a switch that silences web pages, as an iPhone does.
    pub has_silent_switch: bool,
    /// The match being played or watched, or the one whose results are shown.
    pub bout: Option<Box<Bout>>,
    pub crew: Crew,
    pub showcase: Showcase,
    /// Sounds waiting to be played.
    pub cues: Vec<Cue>,
    pub rumbles: Vec<Rumble>,
    pads: [Option<Seat>; 2],
    /// Who opened the tab, and so picks for it. Anyone else's own controls pick for themselves.
    tab_opener: Side,
    /// The address's name for a stage, until the vault can be asked.
    awaited_stage: Option<String>,
    is_upright: bool,
    latch: Latch,
    clock: FrameClock,
    pub guard: Guard,
    last_used: LastUsed,
    dropped: Option<Box<DroppedMatch>>,
    fixed_seed: Option<u64>,
    dice: Dice,
}

impl App {
    /// With a `fixed_seed`, every match gets the same luck.
    pub fn new(entropy: u64, fixed_seed: Option<u64>) -> Self {
        let picks = Picks::default();
        Self {
            screen: Screen::Menu,
            beneath: Vec::new(),
            mode: Mode::Clash,
            picks,
            forge: ForgePicks::default(),
            choosing: Side::One,
            workshop: Workshop::default(),
            vault: Vault::default(),
            editor: Editor::default(),
            viewer: None,
            settings: Settings::default(),
            memory: Memory::default(),
            capture: None,
            notice: None,
            comfort: Comfort::default(),
            has_silent_switch: false,
            bout: None,
            crew: Crew::default(),
            showcase: Showcase::new(picks.characters.map(Into::into)),
            cues: Vec::new(),
            rumbles: Vec::new(),
            pads: [None, None],
            tab_opener: Side::One,
            awaited_stage: None,
            is_upright: false,
            latch: Latch::default(),
            clock: FrameClock::default(),
            guard: Guard::new(Screen::Menu),
            last_used: LastUsed::default(),
            dropped: None,
            fixed_seed,
            dice: Dice::new(fixed_seed.unwrap_or(entropy)),
        }
    }

    /// Says what `device` now holds for each player.
    pub fn hold(&mut self, device: Device, inputs: [Input; 2]) {
        let pressed = self.latch.hold(device, inputs);
        if self.screen == Screen::Fight && pressed.contains(&true) {
            Side::BOTH.into_iter().filter(|&side| pressed[side]).for_each(|side| self.last_used.note(side, device));
            self.note_press_in_fight();
        }
    }

    /// The side of the only person in the match, or in the one that the menu would start.
    pub fn lone_player(&self) -> Option<Side> {
        match (self.mode, &self.bout) {
            (Mode::Clash, _) => None,
            (Mode::Forge, Some(_)) => self.crew.lone_player(),
            (Mode::Forge, None) => self.forge.lone_player(),
        }
    }

    /// The seconds covered by the frame that the browser stamped `timestamp_ms`.
    pub fn time_frame(&mut self, timestamp_ms: f64) -> f64 {
        self.clock.advance(timestamp_ms)
    }

    pub fn advance(&mut self, seconds: f64) {
        self.guard.advance(self.screen, seconds as f32);
        if matches!(self.screen, Screen::Fight | Screen::Results) {
            self.advance_bout(seconds);
        }
        if matches!(self.screen, Screen::Menu | Screen::Results) {
            self.showcase.advance(seconds);
        }
        if self.screen == Screen::Workshop {
            self.advance_workshop(seconds);
        }
        if self.screen == Screen::Replay {
            self.advance_viewer(seconds);
        }
        self.show_results_when_due();
        self.age_notice(seconds as f32);
        self.age_dropped_match(seconds as f32);
    }

    /// What the device asks for, unless the settings say otherwise.
    fn chosen_comfort(&self) -> Comfort {
        Comfort { reduced_motion: self.is_on(Switch::ReducedMotion), ..self.comfort }
    }

    fn advance_bout(&mut self, seconds: f64) {
        let comfort = self.chosen_comfort();
        let Some(bout) = &mut self.bout else { return };
        bout.show.set_comfort(comfort);
        self.crew.apply_training(bout);
        let seconds = if bout.is_counting_in() {
            self.latch.forget_presses();
            seconds
        } else {
            self.crew.training.as_mut().map_or(seconds, |training| training.pace(seconds))
        };
        bout.advance(seconds, |fight| self.crew.inputs(fight, self.latch.take()));
        self.cues.append(&mut bout.show.cues);
        for rumble in bout.show.rumbles.drain(..).filter(|_| self.settings.rumble) {
            // A lone player may be holding the pad of either seat.
            let seats = Side::BOTH.into_iter().filter(|&seat| self.crew.lone_player().unwrap_or(seat) == rumble.side);
            self.rumbles.extend(seats.map(|side| Rumble { side, ..rumble }));
        }
        if let Some(replay) = bout.finish_recording() {
            self.keep_match(replay, !self.editor.is_testing());
        }
    }

    fn sound(&mut self, voice: Voice) {
        self.cues.push(Cue::new(voice));
    }
}
