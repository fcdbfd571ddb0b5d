//! An item's link, code and file.

mod view;

use skyforge_art::sound::Voice;
use skyforge_core::{Archive, Item};

pub use self::view::ShareView;
use crate::effect::{BrowserEffect, Effect, ScreenCommand};
use crate::library::vault::kinds;

/// In characters. Apps and browsers cut longer ones off.
const LONGEST_LINK: usize = 8_000;

pub struct Share {
    pub item: Item,
    code: String,
    /// `None` if it would be too long. The code rides in its fragment, which no host sees.
    link: Option<String>,
    feedback: &'static str,
    /// What the browser would not copy, for the player to copy by hand.
    uncopied: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    CopyLink,
    CopyCode,
    OpenShareSheet,
    SaveFile,
    /// The browser's answer about this text.
    Copied {
        text: String,
        has_worked: bool,
    },
}

impl ScreenCommand for Command {
    fn voice(&self) -> Option<Voice> {
        None
    }
}

impl Share {
    pub fn new(item: Item, page_address: &str) -> Self {
        let code = item.code();
        let link = Some(format!("{page_address}#{code}")).filter(|link| link.len() <= LONGEST_LINK);
        Self { item, code, link, feedback: "", uncopied: None }
    }

    pub fn update(&mut self, command: Command) -> Vec<Effect> {
        let (name, link) = (kinds::name(&self.item), self.link.clone());
        self.uncopied = None;
        let effect = match command {
            Command::CopyLink => link.map(BrowserEffect::Copy),
            Command::CopyCode => Some(BrowserEffect::Copy(self.code.clone())),
            Command::OpenShareSheet => link.map(|link| BrowserEffect::ShareSheet { title: name, link }),
            Command::SaveFile => {
                self.feedback = "The browser was asked to download it. If no file arrives, copy the code.";
                Some(BrowserEffect::Download { name, text: Archive::write_item(&self.item) })
            }
            Command::Copied { text, has_worked: true } => {
                self.feedback = if text == self.code { "Code copied. It goes in Import." } else { "Link copied." };
                None
            }
            Command::Copied { text, has_worked: false } => {
                (self.feedback, self.uncopied) = ("Copying is blocked here. Copy the selected text.", Some(text));
                None
            }
        };
        effect.map(Effect::Browser).into_iter().collect()
    }
}
