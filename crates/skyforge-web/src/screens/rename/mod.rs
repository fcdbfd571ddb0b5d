//! Asking for a saved item's new name.

mod view;

use skyforge_art::sound::Voice;
use skyforge_core::{Item, LONGEST_NAME};

pub use self::view::RenameView;
use crate::effect::{Effect, ScreenCommand};
use crate::library::vault::{Edit, Vault, kinds};

pub struct RenameForm {
    key: String,
    item: Item,
    /// Why the latest answer was not taken.
    pub refusal: String,
}

/// The name that was typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Command(pub String);

impl ScreenCommand for Command {
    fn voice(&self) -> Option<Voice> {
        Some(Voice::MenuSelect)
    }
}

impl RenameForm {
    /// `None` if the record has gone.
    pub fn new(key: String, vault: &Vault) -> Option<Self> {
        Some(Self { item: vault.records.find(&key)?.item()?.clone(), key, refusal: String::new() })
    }

    pub fn update(&mut self, Command(name): Command, vault: &Vault) -> Vec<Effect> {
        let (renamed, length) = (kinds::renamed(&self.item, name.trim()), name.trim().chars().count());
        self.refusal = if !(1..=LONGEST_NAME).contains(&length) {
            format!("A name has 1 to {LONGEST_NAME} characters, and that has {length}.")
        } else if renamed == self.item {
            return vec![Effect::Close];
        } else if vault.holds(&renamed) {
            "Your vault already has one just like it under that name.".into()
        } else {
            return vec![Effect::Store(Edit::Rename(self.key.clone(), renamed))];
        };
        Vec::new()
    }
}
