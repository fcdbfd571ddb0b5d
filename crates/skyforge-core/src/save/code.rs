//! An item as one word of text: `fighter1-` and then, in URL-safe Base64, a length, a digest and the item's bytes.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fnv::FnvHasher;

use super::wire::Wire;
use super::{Item, Refusal, Score, fighter, replay, score, stage};
use crate::{BuiltInLayout, Draft, Stage, Theme};

/// Three bytes of length and three of digest.
const HEADER_CHARACTERS: usize = 8;

struct Kind {
    word: &'static str,
    /// Every version from 1 to this one is read.
    newest_version: u8,
    longest_code: usize,
    limit: &'static str,
    /// What reading starts from.
    blank: fn() -> Item,
}

static KINDS: [&Kind; 4] = [&FIGHTER, &STAGE, &REPLAY, &SCORE];

static FIGHTER: Kind = Kind {
    word: "fighter",
    newest_version: 1,
    longest_code: 2_000,
    limit: "2,000 characters for a fighter",
    blank: || Item::Fighter(Draft::default().repair()),
};

static STAGE: Kind = Kind {
    word: "stage",
    newest_version: 1,
    longest_code: 500,
    limit: "500 characters for a stage",
    blank: || Item::Stage(Stage::from_layout(BuiltInLayout::Anvil, Theme::Ruins)),
};

static REPLAY: Kind = Kind {
    word: "replay",
    newest_version: 2,
    longest_code: 250_000,
    limit: "250,000 characters for a replay",
    blank: || Item::Replay(Box::new(replay::blank())),
};

static SCORE: Kind = Kind {
    word: "score",
    newest_version: 1,
    longest_code: 500,
    limit: "500 characters for a score",
    blank: || Item::Score(Score::default()),
};

impl Item {
    /// The most text that [`Item::from_code`] looks at, in bytes.
    pub(super) const LONGEST_TEXT: usize = 300_000;

    /// In the oldest version that holds all of it, so that an item keeps its code, and its id, as formats grow.
    pub fn code(&self) -> String {
        let (kind, version) = match self {
            Self::Fighter(_) => (&FIGHTER, 1),
            Self::Stage(_) => (&STAGE, 1),
            Self::Replay(recorded) => (&REPLAY, replay::oldest_version(recorded)),
            Self::Score(_) => (&SCORE, 1),
        };
        seal(&format!("{}{version}", kind.word), &Wire::write(version, &mut |wire| self.clone().walk(wire)))
    }

    fn walk(&mut self, wire: &mut Wire) {
        match self {
            Self::Fighter(design) => fighter::walk(wire, design),
            Self::Stage(blueprint) => stage::walk(wire, blueprint),
            Self::Replay(recorded) => replay::walk(wire, recorded),
            Self::Score(result) => score::walk(wire, result),
        }
    }

    /// Sixteen hex digits that are the same for equal items.
    pub fn id(&self) -> String {
        format!("{:016x}", self.digest())
    }

    pub(super) fn digest(&self) -> u64 {
        digest(self.code().as_bytes())
    }

    /// Reads a code, or a link that holds one. Spaces and line breaks are ignored.
    pub fn from_code(text: &str) -> Result<Self, Refusal> {
        if text.len() > Self::LONGEST_TEXT {
            return Err(Refusal::TooLarge("300,000 characters"));
        }
        let text: String = text.chars().filter(char::is_ascii_graphic).collect();
        let (kind, version, body) =
            text.rsplit(['#', '?', '=', '&', '"', '<', '>', '`']).find_map(split).ok_or(Refusal::Foreign)?;
        if body.len() > kind.longest_code {
            return Err(Refusal::TooLarge(kind.limit));
        }
        if version.starts_with('0') {
            return Err(Refusal::Altered);
        }
        let version = version.parse().ok().filter(|&version| version <= kind.newest_version).ok_or(Refusal::Newer)?;
        let mut item = (kind.blank)();
        Wire::read(version, &unseal(body)?, &mut |wire| item.walk(wire)).map_err(Refusal::OutOfBounds)?;
        Ok(item)
    }
}

/// A code's kind, version and body.
fn split(code: &str) -> Option<(&'static Kind, &str, &str)> {
    let (label, body) = code.split_once('-')?;
    let (kind, version) = KINDS.into_iter().find_map(|kind| Some((kind, label.strip_prefix(kind.word)?)))?;
    (!version.is_empty() && version.bytes().all(|digit| digit.is_ascii_digit())).then_some((kind, version, body))
}

/// `label` is the kind and its version.
pub(super) fn seal(label: &str, bytes: &[u8]) -> String {
    let sealed = [&header(bytes), bytes].concat();
    [label, "-", &URL_SAFE_NO_PAD.encode(sealed)].concat()
}

pub(super) fn unseal(body: &str) -> Result<Vec<u8>, Refusal> {
    // A sentence may end after a code.
    let body = body.trim_end_matches(['.', ',', ')', '!']);
    let (head, rest) = body.split_at_checked(HEADER_CHARACTERS).ok_or(Refusal::CutOff)?;
    let head = URL_SAFE_NO_PAD.decode(head).map_err(|_| Refusal::Altered)?;
    let length = head[..3].iter().fold(0, |length, &byte| length << 8 | usize::from(byte));
    if rest.len() < (length * 4).div_ceil(3) {
        return Err(Refusal::CutOff);
    }
    URL_SAFE_NO_PAD.decode(rest).ok().filter(|bytes| head == header(bytes)).ok_or(Refusal::Altered)
}

/// The length tells a cut-off code from an altered one.
fn header(bytes: &[u8]) -> [u8; 6] {
    let ([_, high, middle, low], digest) = ((bytes.len() as u32).to_be_bytes(), digest(bytes));
    let [.., first, second, third] = (digest ^ digest >> 24 ^ digest >> 48).to_be_bytes();
    [high, middle, low, first, second, third]
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
