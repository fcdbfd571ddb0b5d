//! Taking in codes, links, files and backups.

use skyforge_core::{Archive, Item, Refusal, Side};

use super::changes::{Change, Purpose};
use super::{Kind, Record, kinds, words};
use crate::app::forge::Pilot;
use crate::app::settings::Settings;
use crate::app::{App, Screen, save};

#[derive(Clone, Debug, PartialEq)]
pub enum Import {
    Text(String),
    File(Vec<u8>),
    /// It was left unread.
    OversizedFile,
    /// The browser could not read it.
    LostFile,
}

/// What an import offered.
pub(super) struct Report {
    /// The first tab that it has anything for.
    pub kind: Kind,
    readable: usize,
    unreadable: usize,
    settings: Option<String>,
}

impl App {
    /// Keeps the item in an address's fragment, and has it opened. Returns whether there was one.
    pub fn follow_link(&mut self, fragment: &str) -> bool {
        match Item::from_code(fragment) {
            Ok(Item::Score(_)) | Err(Refusal::Foreign) => {}
            Ok(item) => {
                self.keep(item.clone());
                // The viewer waits for the next frame, so that it opens over a menu that has finished starting.
                let is_replay = matches!(item, Item::Replay(_));
                self.vault.linked = Some(item);
                if self.screen == Screen::Results {
                    self.open_menu();
                }
                if !is_replay {
                    self.open_link_when_free();
                }
                return true;
            }
            Err(refusal) => self.notify(words::cannot_open("link", refusal)),
        }
        false
    }

    /// A link never interrupts a match.
    pub fn open_link_when_free(&mut self) {
        if let Some(item) = self.vault.linked.take_if(|_| self.bout.is_none()) {
            self.capture = None;
            if matches!(item, Item::Fighter(_)) {
                self.forge.pilots[Side::One] = Pilot::Player;
                self.open_menu();
            }
            self.put_in_play(item, Side::One);
        }
    }

    pub(super) fn import(&mut self, import: Import) {
        let (what, archive) = match import {
            Import::Text(text) if text.trim_ascii().is_empty() => {
                return self.refuse("Paste a code or a link first.".into());
            }
            Import::Text(text) => (
                if text.contains('#') { "link" } else { "code" },
                Item::from_code(&text).map(|item| Archive::of(&item)),
            ),
            Import::File(bytes) => ("file", Archive::read(&bytes)),
            Import::OversizedFile => ("file", Err(Archive::TOO_LARGE)),
            Import::LostFile => return self.refuse("The browser could not read that file.".into()),
        };
        if let Err(refusal) = archive.and_then(|archive| self.merge(archive)) {
            self.refuse(words::cannot_open(what, refusal));
        }
    }

    /// An archive with nothing to give is refused for its first bad entry.
    fn merge(&mut self, archive: Archive) -> Result<(), Refusal> {
        let (mut records, mut first_refusal) = (Vec::new(), None);
        for entry in &archive.entries {
            match Item::from_code(&entry.code) {
                Ok(item) => {
                    // Only a backup dates its entries, and its replays keep the stars that they had.
                    let starred = entry.starred || entry.saved_at == 0 && kinds::takes_star(&item);
                    records.push(Record::of(item, entry.saved_at, starred));
                }
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        if let Some(refusal) = first_refusal.filter(|_| records.is_empty() && archive.settings.is_none()) {
            // The file is this game's, whatever has become of the code in it.
            return Err(if refusal == Refusal::Foreign { Refusal::Altered } else { refusal });
        }
        let (readable, unreadable) = (records.len(), archive.entries.len() - records.len());
        let kind = Kind::ALL.into_iter().find(|&kind| records.iter().any(|record| record.is(kind))).unwrap_or_default();
        let report = Report { kind, readable, unreadable, settings: archive.settings };
        self.vault.queue.waiting.push(Change::putting(records, Purpose::Import(report)));
        Ok(())
    }

    /// Once the items are stored: restores the settings, and says what became of everything.
    pub(super) fn conclude_import(&mut self, report: Report, added: usize) -> String {
        let (held, unreadable) = (report.readable - added, report.unreadable);
        let counts = format!("Imported: {added} added, {held} already there, {unreadable} unreadable.");
        counts + report.settings.map_or("", |settings| self.restore_settings(settings))
    }

    fn restore_settings(&mut self, text: String) -> &'static str {
        // What the keys have printed on them is this keyboard's, and no choice of the player's.
        let labels = std::mem::take(&mut self.settings.keys.labels);
        let mut outcome = " Your own settings are kept.";
        if self.settings == Settings::default() {
            if let Some(settings) = save::settings_in(&text) {
                self.settings = settings;
            }
            outcome = if self.settings == Settings::default() { "" } else { " The settings are restored." };
        }
        self.settings.keys.labels = labels;
        outcome
    }
}
