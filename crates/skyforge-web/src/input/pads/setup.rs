//! Teaching the game a pad, one control at a time.

use skyforge_core::{Input, PlayerId};

use super::axis_watch::AxisWatch;
use super::mapping::{PAD_CONTROLS, PadMap, Reading, START, Source, UP};
use crate::input::controls::CONTROLS;
use crate::mode::Mode;

/// With nothing pressed for this long the set-up gives up, so that a pad alone can get out of it.
const PATIENCE_SECONDS: f32 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct PadSetup {
    pub place: PlayerId,
    is_standard: bool,
    /// In the latest frame.
    buttons: u32,
    axes: Vec<AxisWatch>,
    sources: Vec<Source>,
    repeated: bool,
    idle_seconds: f32,
}

pub enum Progress {
    Asking,
    Done(PadMap),
    GaveUp,
}

impl PadSetup {
    pub fn new(place: PlayerId, reading: &Reading) -> Self {
        let axes = (0..).zip(&reading.axes).map(|(index, &value)| AxisWatch::new(index, value)).collect();
        let Reading { is_standard, buttons, .. } = *reading;
        Self { place, is_standard, buttons, axes, sources: Vec::new(), repeated: false, idle_seconds: 0.0 }
    }

    pub fn prompt(&self, mode: Mode) -> String {
        let name = match self.sources.len() {
            UP => "Up (for menus)",
            START.. => "Pause",
            index => mode.control_names()[index],
        };
        let taken = if self.repeated { "That one is taken. " } else { "" };
        let step = self.sources.len() + 1;
        format!("{taken}On pad {}, press {name} ({step} of {PAD_CONTROLS}).", self.place.number())
    }

    /// Why the pad needs teaching, and the way out, since every button is taken as an answer.
    pub fn advice(&self) -> String {
        let reason = if self.is_standard { "" } else { "The browser doesn't know this pad's layout. " };
        let seconds_left = (PATIENCE_SECONDS - self.idle_seconds).ceil() as u32;
        format!("{reason}Let go after each. To cancel, press nothing for {seconds_left}\u{a0}s.")
    }

    pub fn feed(&mut self, reading: &Reading, seconds: f32) -> Progress {
        self.idle_seconds += seconds;
        if let Some(source) = self.answer(reading, seconds) {
            self.axes.iter_mut().for_each(AxisWatch::forget_dip);
            self.repeated = self.sources.contains(&source);
            self.sources.extend((!self.repeated).then_some(source));
            self.idle_seconds = 0.0;
        }
        match self.sources.as_slice().try_into() {
            Ok(sources) => Progress::Done(PadMap { id: reading.id.clone(), sources }),
            Err(_) if self.idle_seconds > PATIENCE_SECONDS => Progress::GaveUp,
            Err(_) => Progress::Asking,
        }
    }

    /// What has just been pressed.
    fn answer(&mut self, reading: &Reading, seconds: f32) -> Option<Source> {
        let step = self.sources.len();
        let wants_direction =
            step == UP || CONTROLS.get(step).is_some_and(|input| input.holds(Input::LEFT | Input::RIGHT | Input::DOWN));
        let pressed = reading.buttons & !std::mem::replace(&mut self.buttons, reading.buttons);
        let watches = self.axes.iter_mut().zip(&reading.axes);
        let pushes: Vec<Source> =
            watches.filter_map(|(watch, &value)| watch.feed(value, seconds, wants_direction)).collect();
        let button = (pressed != 0).then(|| Source::Button(pressed.trailing_zeros() as u8));
        // Some pads report a trigger as a button and as an axis, a moment apart. That is one answer.
        let is_echo =
            |source: &Source| self.sources.last().is_some_and(|last| last != source && last.is_pressed(reading));
        button.or(pushes.first().copied()).filter(|source| !is_echo(source))
    }
}
