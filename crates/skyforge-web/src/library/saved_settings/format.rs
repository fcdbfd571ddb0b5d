//! The saved form of the settings and picks. It is a promise to players, so it is kept apart from the app's own types.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use skyforge_core::{Design, Handicap, Item, Level, MOST_PLAYERS, MatchRules, Theme};

use crate::input::bindings::Bindings;
use crate::input::pads::{MOST_PAD_MAPS, PAD_CONTROLS, PadMap, Source};
use crate::input::{InputSettings, TouchMode};
use crate::library::picks::character_named;
use crate::library::rules::{teams_as_digits, teams_from_digits};
use crate::library::settings::{FULL_VOLUME, Settings, USUAL_MUSIC_VOLUME};
use crate::library::{ForgePicks, Picks, Preferences, StageChoice};
use crate::play::Controller;

/// Version 1 also has `stocksFirst`, which is passed over. Versions 1 and 2 have two seats and no rules.
/// Version 4 adds the music's volume.
const VERSION: u32 = 4;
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
    music_volume: Option<u8>,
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
    /// As codes, for every seat whether or not it is in the match.
    fighters: Vec<String>,
    cpus: Vec<u8>,
    /// A built-in layout's name, or a custom stage's code.
    layout: String,
    rules: Option<SavedRules>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedRules {
    seats: u8,
    stocks: u8,
    /// 0 for no limit.
    seconds: u32,
    /// A digit for each seat, or nothing for a free-for-all.
    teams: String,
    friendly_fire: bool,
    handicaps: Vec<u8>,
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

pub fn write(Preferences { settings, picks: Picks { characters, theme, forge, .. } }: &Preferences) -> String {
    let Settings { volume, music_volume, muted, reduced_motion, rumble, input } = settings.clone();
    let saved = Saved {
        version: VERSION,
        volume,
        music_volume: Some(music_volume),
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
            fighters: forge.designs.iter().map(|design| Item::Fighter(Design::clone(design)).code()).collect(),
            cpus: forge.controllers.map(|controller| controller.level().map_or(NO_CPU, Level::number)).into(),
            layout: forge.stage.custom_stage().map_or(forge.stage.name().into(), |own| Item::Stage(own.clone()).code()),
            rules: Some(SavedRules {
                seats: forge.seats as u8,
                stocks: forge.rules.stocks,
                seconds: forge.rules.seconds.unwrap_or(0),
                teams: forge.rules.teams.map(teams_as_digits).unwrap_or_default(),
                friendly_fire: forge.rules.friendly_fire,
                handicaps: forge.rules.handicaps.map(Handicap::steps).into(),
            }),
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
    let music_volume = if saved.version < 4 { USUAL_MUSIC_VOLUME } else { saved.music_volume? };
    if volume.max(music_volume) > FULL_VOLUME || !keys.is_sound() || pad_maps.len() > MOST_PAD_MAPS {
        return None;
    }
    let picks = Picks {
        set_aside: None,
        characters: [character_named(&saved.fighters[0])?, character_named(&saved.fighters[1])?],
        theme: Theme::ALL.iter().copied().find(|theme| theme.name() == saved.stage)?,
        forge: forge_picks(&forge, saved.version)?,
    };
    let input = InputSettings { keys, pad_maps, touch, four_buttons };
    Some(Preferences { settings: Settings { volume, music_volume, muted, reduced_motion, rumble, input }, picks })
}

fn forge_picks(saved: &SavedForge, version: u32) -> Option<ForgePicks> {
    let mut forge = ForgePicks { stage: stage(&saved.layout)?, ..Picks::default().forge };
    let stored_seats = if version < 3 { 2 } else { MOST_PLAYERS };
    if saved.fighters.len() != stored_seats || saved.cpus.len() != stored_seats {
        return None;
    }
    for seat in 0..stored_seats {
        (forge.designs[seat], forge.controllers[seat]) =
            (design(&saved.fighters[seat])?, controller(saved.cpus[seat])?);
    }
    if version >= 3 {
        let saved = saved.rules.as_ref()?;
        (forge.seats, forge.rules) = (saved.seats.into(), rules(saved)?);
    }
    (2..=MOST_PLAYERS).contains(&forge.seats).then_some(forge)
}

fn rules(saved: &SavedRules) -> Option<MatchRules> {
    let SavedRules { stocks, seconds, friendly_fire, .. } = *saved;
    let [one, two, three, four] = <[u8; MOST_PLAYERS]>::try_from(&*saved.handicaps).ok()?.map(Handicap::new);
    (MatchRules::STOCKS.contains(&stocks) && seconds <= *MatchRules::SECONDS.end()).then_some(MatchRules {
        stocks,
        seconds: (seconds > 0).then_some(seconds),
        teams: if saved.teams.is_empty() { None } else { Some(teams_from_digits(&saved.teams)?) },
        friendly_fire,
        handicaps: [one?, two?, three?, four?],
    })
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
