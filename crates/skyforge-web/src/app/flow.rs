//! The screens, and the ways from one to another.

use skyforge_core::{Billing, Cast, Design, Phase, Setup, Side};

use super::crew::Crew;
use super::guard::Guard;
use super::training::Training;
use super::{App, Bout, Mode, Showcase};
use crate::present::show::Finale;
use crate::present::sound::Voice;

/// A press this soon after the end was meant for the fight, and does not skip the finale.
const SHORTEST_FINALE_SECONDS: f32 = 0.5;
/// The results come this long after the end even if the mashing never stops.
const LONGEST_FINALE_SECONDS: f32 = 4.5;
const RESUME_BEAT_SECONDS: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Menu,
    Fight,
    Paused,
    Results,
    Settings,
    Moves,
    Workshop,
    Vault,
    Share,
    Editor,
    Replay,
}

impl Screen {
    /// As the style sheets and `window.skyforge` know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Fight => "fight",
            Self::Paused => "paused",
            Self::Results => "results",
            Self::Settings => "settings",
            Self::Moves => "moves",
            Self::Workshop => "workshop",
            Self::Vault => "vault",
            Self::Share => "share",
            Self::Editor => "editor",
            Self::Replay => "replay",
        }
    }
}

impl App {
    /// Whether a fight or a replay is running, so that the screen should stay awake.
    pub fn is_showing_play(&self) -> bool {
        let has_ended = self.finale().is_some_and(Finale::has_played_out);
        matches!(self.screen, Screen::Fight | Screen::Replay) && !self.is_still() && !has_ended
    }

    /// Only a press on its own skips the finale. Mashing does not.
    pub(super) fn note_press_in_fight(&mut self) {
        let is_deliberate = self.guard.is_quiet();
        self.guard.press(Screen::Fight);
        if is_deliberate && self.finale().is_some_and(|finale| finale.seconds > SHORTEST_FINALE_SECONDS) {
            self.show_results();
        }
    }

    pub(super) fn show_results_when_due(&mut self) {
        let is_due = |finale: &Finale| {
            finale.has_played_out() && self.guard.is_quiet() || finale.seconds > LONGEST_FINALE_SECONDS
        };
        if self.finale().is_some_and(is_due) {
            self.show_results();
        }
    }

    /// Starts again at once, unless that would skip the results.
    pub(super) fn restart(&mut self) {
        if self.screen == Screen::Fight && self.finale().is_some() {
            self.note_press_in_fight()
        } else {
            self.fight_again()
        }
    }

    pub(super) fn start_fight(&mut self) {
        self.drop_match();
        self.leave_viewer();
        let seed = self.next_seed();
        let (setup, training) = (self.setup(seed), self.crew.training);
        let mut bout = Bout::new(self.cast(), if training.is_some() { setup.endless() } else { setup });
        if self.mode == Mode::Forge {
            self.crew = Crew::new(&bout.fight, &self.forge, training, seed);
        }
        if training.is_none() {
            bout.record(self.billing());
        }
        self.bout = Some(bout);
        self.show_fight();
        self.sound(Voice::Ready);
    }

    pub(super) fn start_training(&mut self) {
        self.crew.training = Some(Training::new(self.forge.lone_player().unwrap_or(Side::One)));
        self.start_fight();
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        self.fixed_seed.unwrap_or_else(|| self.dice.seed())
    }

    fn billing(&self) -> Billing {
        let cast = match self.mode {
            Mode::Clash => Cast::Clash(self.picks.characters),
            Mode::Forge => Cast::Forge(Box::new(Side::BOTH.map(|side| Design::clone(&self.forge.designs[side])))),
        };
        Billing::new(cast, self.crew.levels, self.stage_name(), self.theme())
    }

    fn setup(&self, seed: u64) -> Setup {
        let [one, two] = &self.forge.designs;
        match self.mode {
            Mode::Clash => Setup::clash(self.picks.characters, seed),
            Mode::Forge => Setup::forge([one, two], self.forge.stage.layout(), seed),
        }
    }

    pub(super) fn pause(&mut self) {
        if let Some(viewer) = &mut self.viewer {
            viewer.transport.is_playing = false;
        }
        if self.screen == Screen::Fight && self.bout.as_ref().is_some_and(|bout| bout.fight.phase() != Phase::Over) {
            self.screen = Screen::Paused;
            self.sound(Voice::Pause);
        } else {
            self.show_results();
        }
    }

    /// Counts the players back in.
    pub(super) fn resume(&mut self) {
        let Some(bout) = &mut self.bout else { return };
        if !self.crew.training.is_some_and(|training| training.is_frozen) {
            bout.count_in(RESUME_BEAT_SECONDS);
        }
        self.show_fight();
    }

    pub(super) fn show_fight(&mut self) {
        (self.screen, self.guard) = (Screen::Fight, Guard::new(Screen::Fight));
        self.beneath.clear();
        self.latch.forget_presses();
        self.pads.iter_mut().flatten().for_each(|seat| seat.is_missed = false);
    }

    pub fn enter(&mut self, mode: Mode) {
        self.drop_match();
        self.leave_viewer();
        self.mode = mode;
        self.showcase = Showcase::new(self.cast());
        self.open_menu();
    }

    pub(super) fn open_menu(&mut self) {
        self.drop_match();
        self.leave_viewer();
        (self.screen, self.bout, self.choosing) = (Screen::Menu, None, Side::One);
        self.beneath.clear();
        self.crew = Crew::default();
        self.showcase.moods = Default::default();
    }

    /// Opens a screen that [`App::close`] comes back from.
    pub(super) fn open(&mut self, screen: Screen) {
        if self.screen != screen {
            self.beneath.push(std::mem::replace(&mut self.screen, screen));
        }
    }

    pub(super) fn open_moves(&mut self) {
        if self.bout.is_some() {
            self.choosing = self.lone_player().unwrap_or(Side::One);
        }
        self.open(Screen::Moves);
    }

    /// Goes back to the screen beneath, though never straight into a fight.
    pub(super) fn close(&mut self) {
        self.screen = match (self.beneath.pop(), self.bout.as_ref().map(|bout| bout.fight.phase())) {
            (Some(Screen::Fight), Some(Phase::Over)) => Screen::Results,
            (Some(Screen::Fight), _) => Screen::Paused,
            (beneath, _) => beneath.unwrap_or(self.screen),
        };
    }

    fn finale(&self) -> Option<&Finale> {
        self.bout.as_ref()?.show.finale.as_ref()
    }

    /// Does nothing unless a finished fight is on screen.
    fn show_results(&mut self) {
        if let (Screen::Fight, Some(bout)) = (self.screen, &mut self.bout) {
            bout.show.skip_beat(&bout.fight);
            self.showcase.moods = Side::BOTH.map(|side| bout.show.puppets[side].mood);
            self.screen = Screen::Results;
        }
    }
}
