//! Teaching the game a pad, one control at a time.

use skyforge_core::Side;

use super::mapping::{PAD_CONTROLS, PadMap, Reading, START, Source, UP};
use crate::app::Mode;

/// With nothing pressed for this long the set-up gives up, so that a pad alone can get out of it.
const PATIENCE_SECONDS: f32 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct PadSetup {
    pub side: Side,
    /// The pad untouched: no buttons, and its axes as they were at the start.
    rest: Reading,
    sources: Vec<Source>,
    awaiting_release: bool,
    repeated: bool,
    idle_seconds: f32,
}

pub enum Progress {
    Asking,
    Done(PadMap),
    GaveUp,
}

impl PadSetup {
    pub fn new(side: Side, reading: &Reading) -> Self {
        let rest = Reading { buttons: 0, ..reading.clone() };
        Self { side, rest, sources: Vec::new(), awaiting_release: true, repeated: false, idle_seconds: 0.0 }
    }

    pub fn prompt(&self, mode: Mode) -> String {
        let name = match self.sources.len() {
            UP => "Up (for menus)",
            START.. => "Pause",
            index => mode.control_names()[index],
        };
        let taken = if self.repeated { "That one is taken. " } else { "" };
        let step = self.sources.len() + 1;
        format!("{taken}On P{}'s pad, press {name} ({step} of {PAD_CONTROLS}).", self.side.number())
    }

    /// Why the pad needs teaching, and the way out, since every button is taken as an answer.
    pub fn advice(&self) -> String {
        let reason = if self.rest.is_standard { "" } else { "The browser doesn't know this pad's layout. " };
        let seconds_left = (PATIENCE_SECONDS - self.idle_seconds).ceil() as u32;
        format!("{reason}To cancel, press nothing for {seconds_left}\u{a0}s.")
    }

    pub fn feed(&mut self, reading: &Reading, seconds: f32) -> Progress {
        self.idle_seconds += seconds;
        let moved = reading.moved_from(&self.rest);
        if let Some(source) = moved.filter(|_| !self.awaiting_release) {
            self.repeated = self.sources.contains(&source);
            self.sources.extend((!self.repeated).then_some(source));
            self.idle_seconds = 0.0;
        }
        self.awaiting_release = moved.is_some();
        match self.sources.as_slice().try_into() {
            Ok(sources) => Progress::Done(PadMap { id: reading.id.clone(), sources }),
            Err(_) if self.idle_seconds > PATIENCE_SECONDS => Progress::GaveUp,
            Err(_) => Progress::Asking,
        }
    }
}
