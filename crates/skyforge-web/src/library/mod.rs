//! What a player keeps on this device. Plain Rust: the platform does the reading and writing.

pub mod account;
mod direction;
pub mod gauntlet;
mod lesson_progress;
pub mod party;
mod picks;
mod preferences;
pub mod ranks;
mod reminder;
pub mod rules;
pub mod saved_settings;
pub mod settings;
mod shared_text;
mod stage_choice;
mod store;
pub mod tabbed;
mod teams;
pub mod vault;

use self::account::Account;
pub use self::direction::Direction;
use self::gauntlet::SavedGauntlet;
pub use self::lesson_progress::LessonProgress;
use self::party::SavedParty;
pub use self::picks::{ForgePicks, Picks};
pub use self::preferences::{Preference, Preferences};
use self::reminder::BackupReminder;
use self::saved_settings::SavedSettings;
use self::settings::Settings;
pub use self::shared_text::SharedText;
pub use self::stage_choice::StageChoice;
pub use self::store::{Refused, Store};
use self::vault::Vault;

#[derive(Default)]
pub struct Library {
    pub settings: Settings,
    pub picks: Picks,
    /// The stored copy of the settings and the picks.
    pub saved: SavedSettings,
    pub party: SavedParty,
    pub gauntlet: SavedGauntlet,
    pub vault: Vault,
    pub account: Account,
    pub reminder: BackupReminder,
    pub lesson: LessonProgress,
}

impl Library {
    pub fn preferences(&self) -> Preferences {
        Preferences { settings: self.settings.clone(), picks: self.picks.lasting().into_owned() }
    }

    pub fn set_preferences(&mut self, Preferences { settings, picks }: Preferences) {
        (self.settings, self.picks) = (settings, picks);
    }
}
