//! The saved form of the settings and picks. It is a promise to players, so it is kept apart from the app's own types.

use skyforge_core::Theme;

use super::{forge, pads};
use crate::app::Picks;
use crate::app::bindings::Bindings;
use crate::app::forge::ForgePicks;
use crate::app::pads::MOST_PAD_MAPS;
use crate::app::picks::character_named;
use crate::app::settings::{FULL_VOLUME, Settings, TouchMode};
use skyforge_json::{Json, array, object, quoted};

/// Version 1 also has `stocksFirst`, which is passed over.
const VERSION: u32 = 2;
/// Four times the largest that the game writes.
const LONGEST_BYTES: usize = 64 * 1024;

pub type Remembered = (Settings, Picks, ForgePicks);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn write(settings: &Settings, picks: Picks, forge: &ForgePicks) -> String {
    let Settings { volume, muted, reduced_motion, rumble, touch, four_buttons, keys, pad_maps } = settings;
    object(&[
        ("version", VERSION.to_string()),
        ("volume", volume.to_string()),
        ("muted", muted.to_string()),
        ("reducedMotion", reduced_motion.map_or("null".into(), |is_on| is_on.to_string())),
        ("rumble", rumble.to_string()),
        ("touch", quoted(touch_name(*touch))),
        ("fourButtons", four_buttons.to_string()),
        ("keys", array(&keys.codes, |codes| array(codes, |code| quoted(code)))),
        ("keyLabels", array(&keys.labels, write_label)),
        ("pads", array(pad_maps, pads::write)),
        ("fighters", array(&picks.characters, |character| quoted(character.name()))),
        ("stage", quoted(picks.theme.name())),
        ("forge", forge::write(forge)),
    ])
}

pub fn read(text: &str) -> Result<Remembered, Unreadable> {
    if text.len() > LONGEST_BYTES {
        return Err(Unreadable::Damaged);
    }
    let tree = skyforge_json::parse(text).map_err(|_| Unreadable::Damaged)?;
    let saved = Json::of(&tree);
    match saved.field("version").integer() {
        Some(1..=VERSION) => read_current(saved).ok_or(Unreadable::Damaged),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn read_current(saved: Json) -> Option<Remembered> {
    Some((read_settings(saved)?, read_picks(saved)?, forge::read(saved.field("forge"))?))
}

fn read_settings(saved: Json) -> Option<Settings> {
    let (reduced_motion, touch) = (saved.field("reducedMotion"), saved.field("touch").text()?);
    Some(Settings {
        volume: saved.field("volume").integer().filter(|&volume| volume <= FULL_VOLUME)?,
        muted: saved.field("muted").flag()?,
        reduced_motion: if reduced_motion.is_nothing() { None } else { Some(reduced_motion.flag()?) },
        rumble: saved.field("rumble").flag()?,
        touch: [TouchMode::Auto, TouchMode::On, TouchMode::Off].into_iter().find(|&mode| touch_name(mode) == touch)?,
        four_buttons: saved.field("fourButtons").flag()?,
        keys: read_keys(saved)?,
        pad_maps: saved.field("pads").list(pads::read).filter(|maps| maps.len() <= MOST_PAD_MAPS)?,
    })
}

fn read_picks(saved: Json) -> Option<Picks> {
    let ([one, two], stage) = (saved.field("fighters").pair()?, saved.field("stage").text()?);
    Some(Picks {
        characters: [character_named(one.text()?)?, character_named(two.text()?)?],
        theme: Theme::ALL.iter().copied().find(|theme| theme.name() == stage)?,
    })
}

fn read_keys(saved: Json) -> Option<Bindings> {
    let read_codes = |codes: Json| codes.list(|code| code.text().map(String::from))?.try_into().ok();
    let [one, two] = saved.field("keys").pair()?;
    let labels = saved.field("keyLabels").list(read_label)?;
    Some(Bindings { codes: [read_codes(one)?, read_codes(two)?], labels }).filter(Bindings::is_sound)
}

fn write_label((code, letter): &(String, char)) -> String {
    array(&[code.clone(), String::from(*letter)], |text| quoted(text))
}

fn read_label(saved: Json) -> Option<(String, char)> {
    let [code, letter] = saved.pair()?;
    Some((code.text()?.into(), letter.text()?.parse().ok()?))
}

fn touch_name(mode: TouchMode) -> &'static str {
    match mode {
        TouchMode::Auto => "auto",
        TouchMode::On => "on",
        TouchMode::Off => "off",
    }
}
