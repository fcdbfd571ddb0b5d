//! Choosing between this device's settings and a backup's, where they differ.

mod view;

use skyforge_art::sound::Voice;

pub use self::view::RestoreView;
use crate::effect::{Effect, ScreenCommand};
use crate::library::{Preference, Preferences};

/// A choice takes effect at once, so leaving the screen in any way loses none.
pub struct RestoreForm {
    device: Preferences,
    backup: Preferences,
    /// Each with the one that stands.
    pub choices: Vec<(Preference, Source)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Device,
    Backup,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Choose(Preference, Source),
    /// And closes the screen.
    ChooseAll(Source),
}

impl ScreenCommand for Command {
    fn voice(&self) -> Option<Voice> {
        Some(Voice::MenuSelect)
    }
}

impl RestoreForm {
    pub fn new(device: Preferences, backup: Preferences, disputed: Vec<Preference>) -> Self {
        Self { device, backup, choices: disputed.into_iter().map(|preference| (preference, Source::Device)).collect() }
    }

    pub fn update(&mut self, command: Command, mut present: Preferences) -> Vec<Effect> {
        let (only, source) = match command {
            Command::Choose(preference, source) => (Some(preference), source),
            Command::ChooseAll(source) => (None, source),
        };
        let values = self.values(source).clone();
        for (preference, chosen) in self.choices.iter_mut().filter(|choice| only.is_none_or(|only| only == choice.0)) {
            preference.copy(&values, &mut present);
            *chosen = source;
        }
        [Effect::SetPreferences(Box::new(present))].into_iter().chain(only.is_none().then_some(Effect::Close)).collect()
    }

    fn values(&self, source: Source) -> &Preferences {
        if source == Source::Backup { &self.backup } else { &self.device }
    }
}
