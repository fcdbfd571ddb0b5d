//! The saved form of the settings and picks. It is a promise to players, so it is kept apart from the app's own types.

use serde::{Deserialize, Serialize};
use skyforge_core::Theme;

use super::forge::SavedForge;
use crate::app::Picks;
use crate::app::bindings::Bindings;
use crate::app::forge::ForgePicks;
use crate::app::pads::{MOST_PAD_MAPS, PadMap};
use crate::app::picks::character_named;
use crate::app::settings::{FULL_VOLUME, Settings, TouchMode};

const VERSION: u32 = 1;
/// Four times the largest that the game writes.
const LONGEST_BYTES: usize = 64 * 1024;

pub type Remembered = (Settings, Picks, ForgePicks);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    version: u32,
    volume: u8,
    muted: bool,
    reduced_motion: Option<bool>,
    rumble: bool,
    touch: TouchMode,
    four_buttons: bool,
    stocks_first: bool,
    keys: [[String; 8]; 2],
    key_labels: Vec<(String, char)>,
    pads: Vec<PadMap>,
    fighters: [String; 2],
    stage: String,
    forge: SavedForge,
}

pub fn write(settings: &Settings, picks: Picks, forge: &ForgePicks) -> String {
    let Settings { volume, muted, reduced_motion, rumble, touch, four_buttons, stocks_first, keys, pad_maps } =
        settings.clone();
    let saved = Saved {
        version: VERSION,
        volume,
        muted,
        reduced_motion,
        rumble,
        touch,
        four_buttons,
        stocks_first,
        keys: keys.codes,
        key_labels: keys.labels,
        pads: pad_maps,
        fighters: picks.characters.map(|character| character.name().into()),
        stage: picks.theme.name().into(),
        forge: SavedForge::of(forge),
    };
    serde_json::to_string(&saved).unwrap_or_default()
}

pub fn read(text: &str) -> Result<Remembered, Unreadable> {
    if text.len() > LONGEST_BYTES {
        return Err(Unreadable::Damaged);
    }
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => serde_json::from_str(text).ok().and_then(accept).ok_or(Unreadable::Damaged),
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn accept(saved: Saved) -> Option<Remembered> {
    let Saved { volume, muted, reduced_motion, rumble, touch, four_buttons, stocks_first, pads: pad_maps, .. } = saved;
    let keys = Bindings { codes: saved.keys, labels: saved.key_labels };
    let [one, two] = saved.fighters.map(|name| character_named(&name));
    let theme = Theme::ALL.iter().copied().find(|theme| theme.name() == saved.stage)?;
    let is_sound = volume <= FULL_VOLUME && keys.is_sound() && pad_maps.len() <= MOST_PAD_MAPS;
    let settings =
        Settings { volume, muted, reduced_motion, rumble, touch, four_buttons, stocks_first, keys, pad_maps };
    is_sound.then_some((settings, Picks { characters: [one?, two?], theme }, saved.forge.accept()?))
}
