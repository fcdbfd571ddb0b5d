//! Asking for a saved item's new name.

mod view;

use skyforge_art::sound::Voice;
use skyforge_core::{Item, LONGEST_NAME};

pub use self::view::RenameView;
use crate::effect::{Effect, ScreenCommand};
use crate::library::vault::{Edit, Vault};

pub struct RenameForm {
    id: String,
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
    pub fn new(id: String, vault: &Vault) -> Option<Self> {
        Some(Self { item: vault.records.get(&id)?.item()?, id, refusal: String::new() })
    }

    pub fn update(&mut self, Command(name): Command) -> Vec<Effect> {
        let (name, length) = (name.trim().to_owned(), name.trim().chars().count());
        if !(1..=LONGEST_NAME).contains(&length) {
            self.refusal = format!("A name has 1 to {LONGEST_NAME} characters, and that has {length}.");
            return Vec::new();
        }
        vec![Effect::Store(Edit::Rename { id: self.id.clone(), name })]
    }
}
