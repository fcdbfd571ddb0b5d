//! A file: JSON that holds one code for a shared item, or all of them for a backup.

use skyforge_json::{Json, quoted};

use super::{Item, Refusal};

const FORMAT: &str = "skyforge-clash";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Archive {
    pub entries: Vec<Entry>,
    /// The game's stored settings, in a backup.
    pub settings: Option<String>,
}

/// A code, and what the vault knows about it. It is kept as text, so that one bad code spoils no other.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    pub code: String,
    /// Milliseconds since 1970, or zero if unknown.
    pub saved_at: u64,
    pub starred: bool,
}

impl Entry {
    pub fn new(code: String, saved_at: u64, starred: bool) -> Self {
        Self { code, saved_at, starred }
    }
}

impl Archive {
    /// In bytes.
    pub const LARGEST_FILE: usize = 32_000_000;
    /// The refusal of anything larger.
    pub const TOO_LARGE: Refusal = Refusal::TooLarge("32 MB for a file");

    pub fn of(item: &Item) -> Self {
        Self { entries: vec![Entry::new(item.code(), 0, false)], settings: None }
    }

    pub fn write(&self) -> String {
        let mut text = format!("{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n");
        if let Some(settings) = &self.settings {
            text += &format!("  \"settings\": {},\n", quoted(settings));
        }
        text += "  \"items\": [";
        for (index, Entry { code, saved_at, starred }) in self.entries.iter().enumerate() {
            let (comma, code) = (if index == 0 { "" } else { "," }, quoted(code));
            text += &format!("{comma}\n    {{ \"code\": {code}, \"savedAt\": {saved_at}, \"starred\": {starred} }}");
        }
        text + "\n  ]\n}\n"
    }

    /// Reads a file, or a text file that holds one code or link. Each entry is still to be read by [`Item::from_code`].
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > Self::LARGEST_FILE {
            return Err(Self::TOO_LARGE);
        }
        let whole = decode(bytes);
        // A chat may have put a fence or a line of its own around it.
        let text = whole.trim_ascii().trim_start_matches(|letter| letter != '{').trim_end_matches(['`', '\r', '\n']);
        if text.is_empty() {
            return Item::from_code(&whole).map(|item| Self::of(&item));
        }
        match skyforge_json::parse(text) {
            Ok(file) => Self::from_json(Json::of(&file)),
            Err(_) if !text.contains(FORMAT) => Err(Refusal::Foreign),
            Err(unread) if unread == 0 || !text.ends_with('}') => Err(Refusal::CutOff),
            Err(_) => Err(Refusal::Altered),
        }
    }

    fn from_json(file: Json) -> Result<Self, Refusal> {
        if file.field("format").text() != Some(FORMAT) {
            return Err(Refusal::Foreign);
        }
        match (file.field("version").integer(), file.field("items").list(entry)) {
            (Some(VERSION), Some(entries)) => {
                Ok(Self { entries, settings: file.field("settings").text().map(Into::into) })
            }
            (Some(version), _) if version > VERSION => Err(Refusal::Newer),
            _ => Err(Refusal::Altered),
        }
    }
}

fn entry(item: Json) -> Option<Entry> {
    Some(Entry {
        code: item.field("code").text().unwrap_or_default().into(),
        saved_at: item.field("savedAt").integer().unwrap_or(0),
        starred: item.field("starred").flag().unwrap_or(false),
    })
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell can save.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<u16>>())
}
