//! Taking in codes, links, files and backups.

use skyforge_core::{Archive, Item, Refusal};

use super::changes::{Change, Purpose};
use super::{Kind, Record, kinds};

#[derive(Clone, Debug, PartialEq)]
pub enum Import {
    Pasted(String),
    File(String),
    /// It was left unread.
    OversizedFile,
    /// The browser could not read it.
    LostFile,
}

/// What an import offered.
pub struct ImportSummary {
    /// The first tab that it has anything for.
    pub kind: Kind,
    /// A backup's, as they were stored.
    pub settings: Option<String>,
    readable: usize,
    unreadable: usize,
}

impl ImportSummary {
    pub fn counts(&self, added: usize) -> String {
        format!("Imported: {added} added, {} already there, {} unreadable.", self.readable - added, self.unreadable)
    }
}

impl Import {
    pub(super) fn into_change(self) -> Result<Change, String> {
        let (what, archive) = match self {
            Self::Pasted(text) if text.trim().is_empty() => return Err("Paste a code or a link first.".into()),
            Self::Pasted(text) => (
                if text.contains('#') { "link" } else { "code" },
                Item::from_code(&text).map(|item| Archive::of(&item)),
            ),
            Self::File(text) => ("file", Archive::read(text.as_bytes())),
            Self::OversizedFile => ("file", Err(Archive::TOO_LARGE)),
            Self::LostFile => return Err("The browser could not read that file.".into()),
        };
        archive.and_then(merge).map_err(|refusal| cannot_open(what, refusal))
    }
}

pub fn cannot_open(what: &str, refusal: Refusal) -> String {
    format!("That {what} can't be opened. {refusal}")
}

/// An archive with nothing to give is refused for its first bad entry.
fn merge(archive: Archive) -> Result<Change, Refusal> {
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
    let summary = ImportSummary { kind, readable, unreadable, settings: archive.settings };
    Ok(Change::putting(records, Purpose::Import(summary)))
}
