//! The saved form of the settings and picks. It is a promise to players, so it is kept apart from the app's own types.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use skyforge_core::{Design, Item, Level, Theme};

use crate::input::bindings::Bindings;
use crate::input::pads::{MOST_PAD_MAPS, PAD_CONTROLS, PadMap, Source};
use crate::input::{InputSettings, TouchMode};
use crate::library::picks::character_named;
use crate::library::settings::{FULL_VOLUME, Settings};
use crate::library::{ForgePicks, Picks, Preferences, StageChoice};
use crate::play::Controller;

/// Version 1 also has `stocksFirst`, which is passed over.
const VERSION: u32 = 2;
/// Four times the largest that the game writes.
const LONGEST_BYTES: usize = 64 * 1024;
/// Stands for a person where a CPU has its level.
const NO_CPU: u8 = 0;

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
    #[serde(with = "SavedTouchMode")]
    touch: TouchMode,
    four_buttons: bool,
    keys: [[String; 8]; 2],
    key_labels: Vec<(String, char)>,
    pads: Vec<SavedPad>,
    /// Clash's, by name.
    fighters: [String; 2],
    /// The theme's name.
    stage: String,
    forge: SavedForge,
}

#[derive(Serialize, Deserialize)]
struct SavedForge {
    /// As codes.
    fighters: [String; 2],
    cpus: [u8; 2],
    /// A built-in layout's name, or a custom stage's code.
    layout: String,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TouchMode", rename_all = "lowercase")]
enum SavedTouchMode {
    Auto,
    On,
    Off,
}

#[derive(Serialize, Deserialize)]
struct SavedPad {
    id: String,
    sources: [SavedSource; PAD_CONTROLS],
}

#[derive(Serialize, Deserialize)]
struct SavedSource(#[serde(with = "SourceForm")] Source);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Source", rename_all = "lowercase")]
enum SourceForm {
    Button(u8),
    Axis(u8, bool),
    Hat(u8, i8),
}

pub fn write(Preferences { settings, picks: Picks { characters, theme, forge } }: &Preferences) -> String {
    let Settings { volume, muted, reduced_motion, rumble, input } = settings.clone();
    let saved = Saved {
        version: VERSION,
        volume,
        muted,
        reduced_motion,
        rumble,
        touch: input.touch,
        four_buttons: input.four_buttons,
        keys: input.keys.codes,
        key_labels: input.keys.labels,
        pads: input
            .pad_maps
            .into_iter()
            .map(|map| SavedPad { id: map.id, sources: map.sources.map(SavedSource) })
            .collect(),
        fighters: characters.map(|character| character.name().into()),
        stage: theme.name().into(),
        forge: SavedForge {
            fighters: [0, 1].map(|seat| Item::Fighter(Design::clone(&forge.designs[seat])).code()),
            cpus: [0, 1].map(|seat| forge.controllers[seat].level().map_or(NO_CPU, Level::number)),
            layout: forge.stage.custom_stage().map_or(forge.stage.name().into(), |own| Item::Stage(own.clone()).code()),
        },
    };
    serde_json::to_string(&saved).expect("every field is plain data")
}

pub fn read(text: &str) -> Result<Preferences, Unreadable> {
    if text.len() > LONGEST_BYTES {
        return Err(Unreadable::Damaged);
    }
    match serde_json::from_str(text) {
        Ok(Header { version: 1..=VERSION }) => {
            serde_json::from_str(text).ok().and_then(validate).ok_or(Unreadable::Damaged)
        }
        Ok(Header { version: 0 }) | Err(_) => Err(Unreadable::Damaged),
        Ok(_) => Err(Unreadable::Newer),
    }
}

fn validate(saved: Saved) -> Option<Preferences> {
    let Saved { volume, muted, reduced_motion, rumble, touch, four_buttons, forge, .. } = saved;
    let keys = Bindings { codes: saved.keys, labels: saved.key_labels };
    let pad_map = |pad: SavedPad| PadMap { id: pad.id, sources: pad.sources.map(|source| source.0) };
    let pad_maps: Vec<PadMap> = saved.pads.into_iter().map(pad_map).collect();
    if volume > FULL_VOLUME || !keys.is_sound() || pad_maps.len() > MOST_PAD_MAPS {
        return None;
    }
    let mut seats = Picks::default().forge;
    seats.designs[..2].clone_from_slice(&each(&forge.fighters, |code| design(code))?);
    seats.controllers[..2].copy_from_slice(&each(&forge.cpus, |&level| controller(level))?);
    let picks = Picks {
        characters: each(&saved.fighters, |name| character_named(name))?,
        theme: Theme::ALL.iter().copied().find(|theme| theme.name() == saved.stage)?,
        forge: ForgePicks { stage: stage(&forge.layout)?, ..seats },
    };
    let input = InputSettings { keys, pad_maps, touch, four_buttons };
    Some(Preferences { settings: Settings { volume, muted, reduced_motion, rumble, input }, picks })
}

fn each<Saved, T>([one, two]: &[Saved; 2], read: impl Fn(&Saved) -> Option<T>) -> Option<[T; 2]> {
    Some([read(one)?, read(two)?])
}

fn design(code: &str) -> Option<Rc<Design>> {
    let Ok(Item::Fighter(design)) = Item::from_code(code) else { return None };
    Some(Rc::new(design))
}

fn controller(level: u8) -> Option<Controller> {
    if level == NO_CPU { Some(Controller::Person) } else { Level::new(level).map(Controller::Cpu) }
}

fn stage(text: &str) -> Option<StageChoice> {
    match Item::from_code(text) {
        // What counts as playable may change, and that must not cost the other settings.
        Ok(Item::Stage(stage)) => Some(StageChoice::custom(stage).unwrap_or_default()),
        _ => StageChoice::named(text),
    }
}
