//! Gamepads: who sits where, joining and unplugging.

mod axis_watch;
mod mapping;
mod seat;
mod setup;
#[cfg(test)]
mod tests;

use skyforge_core::{Input, Side};

pub use self::mapping::{PadMap, Reading, Source};
pub use self::seat::Seat;
pub use self::setup::PadSetup;
use self::setup::Progress;
use super::controls::Steer;
use super::editor::{Attention, Hand, pad_shortcut};
use super::latch::Device;
use super::{App, Capture, Command, Mode, Screen, workshop};

/// The oldest mapping makes room after this many models.
pub const MOST_PAD_MAPS: usize = 16;
/// Longer pad names are cut to this many characters.
pub const LONGEST_PAD_ID: usize = 120;
/// A held direction repeats this much faster for the editor's cursor, which has far to go.
const CURSOR_HASTE: f32 = 1.8;

impl App {
    /// Takes this frame's pads, and returns what each player's asks of the screen.
    pub fn read_pads(&mut self, readings: &[Reading], seconds: f32) -> [Option<Steer>; 2] {
        Side::BOTH.into_iter().for_each(|side| self.follow_pad(side, readings));
        readings.iter().for_each(|reading| self.seat_pad(reading));
        let (fighting, setting_up) = (self.screen == Screen::Fight, self.continue_pad_setup(seconds));
        let is_on_board = self.screen == Screen::Editor && self.editor.attention == Attention::Board;
        let seconds = if is_on_board { seconds * CURSOR_HASTE } else { seconds };
        let steers = self.pads.each_mut().map(|seat| {
            let seat = seat.as_mut().filter(|seat| seat.plugged_in)?;
            seat.update(mapping::held(&seat.reading, &self.settings.pad_maps), fighting, seconds)
                .filter(|_| !setting_up)
        });
        let steers = Side::BOTH.map(|side| self.heed_pad(side, steers[side]));
        self.type_by_pad();
        self.edit_by_pad(steers != [None; 2]);
        self.hold(Device::Pad, self.pads.each_ref().map(|seat| seat.as_ref().map_or(Input::NONE, Seat::input)));
        steers.map(|steer| steer.filter(|&steer| !fighting || self.shortcut(steer).is_some()))
    }

    /// The pad that `side` is playing with.
    pub fn pad(&self, side: Side) -> Option<&Reading> {
        self.pads[side].as_ref().filter(|seat| seat.plugged_in).map(|seat| &seat.reading)
    }

    pub fn has_pad(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.pad(side).is_some())
    }

    /// Says so while a pad that was unplugged is neither back nor done without.
    pub fn missing_pads(&self) -> Option<String> {
        match self.pads.each_ref().map(|seat| seat.as_ref().is_some_and(|seat| seat.is_missed)) {
            [true, true] => Some("Both pads were unplugged. Plug them in again, or play on without them.".into()),
            [true, false] => Some(unplugged(Side::One)),
            [false, true] => Some(unplugged(Side::Two)),
            [false, false] => None,
        }
    }

    pub(super) fn begin_pad_setup(&mut self, side: Side) {
        self.capture = self.pad(side).map(|reading| Capture::Pad(PadSetup::new(side, reading)));
    }

    /// Notes a pad's use, and passes on its steer unless that was meant for the fight.
    fn heed_pad(&mut self, side: Side, steer: Option<Steer>) -> Option<Steer> {
        self.pads[side].as_ref().filter(|seat| seat.plugged_in && (seat.pressed != Input::NONE || steer.is_some()))?;
        self.last_used.note(side, Device::Pad);
        if self.is_stray_steer(steer) {
            self.pads[side].as_mut()?.stop_repeating();
            return None;
        }
        steer
    }

    /// On the Forge's menu Y opens the workshop, whose buttons are far from where the focus starts.
    fn type_by_pad(&mut self) {
        for side in Side::BOTH {
            let has_asked =
                self.pads[side].as_ref().is_some_and(|seat| seat.plugged_in && seat.pressed.holds(Input::HEAVY));
            if has_asked && (self.mode, self.screen) == (Mode::Forge, Screen::Menu) {
                self.apply(Command::Workshop(workshop::Request::OpenFor(self.lone_player().unwrap_or(side))));
            }
        }
    }

    fn edit_by_pad(&mut self, has_steered: bool) {
        let action =
            self.pads.iter().flatten().filter(|seat| seat.plugged_in).find_map(|seat| pad_shortcut(seat.pressed));
        if has_steered || action.is_some() {
            self.editor.hand = Hand::Pad;
        }
        if let Some(action) = action.filter(|_| self.screen == Screen::Editor) {
            self.apply(action.into());
        }
    }

    fn follow_pad(&mut self, side: Side, readings: &[Reading]) {
        let Some(seat) = self.pads[side].as_mut().filter(|seat| seat.plugged_in) else { return };
        match readings.iter().find(|reading| (reading.index, &reading.id) == (seat.reading.index, &seat.reading.id)) {
            Some(reading) => seat.reading.clone_from(reading),
            None => {
                (seat.plugged_in, seat.is_missed) = (false, true);
                self.last_used.forget_pad(side);
                self.apply(Command::Pause);
                self.notify(unplugged(side));
            }
        }
    }

    /// A new pad takes its old seat, else that of the pad that it replaces, else an empty one.
    fn seat_pad(&mut self, reading: &Reading) {
        if Side::BOTH.into_iter().any(|side| self.pad(side).is_some_and(|pad| pad.index == reading.index)) {
            return;
        }
        let preference = |side: Side| match &self.pads[side] {
            Some(seat) if seat.plugged_in => None,
            Some(seat) if seat.reading.id == reading.id => Some(u8::from(seat.reading.index != reading.index)),
            Some(seat) if seat.is_missed => Some(2),
            Some(_) => Some(3),
            None => Some(4),
        };
        let free = Side::BOTH.into_iter().filter(|&side| preference(side).is_some());
        let Some(side) = free.min_by_key(|&side| preference(side)) else { return };
        self.pads[side] = Some(Seat::new(reading.clone()));
        self.last_used.note(side, Device::Pad);
        let is_known = reading.is_standard || self.settings.pad_maps.iter().any(|map| map.id == reading.id);
        if is_known {
            self.notify(format!("P{} is playing with a pad.", self.lone_player().unwrap_or(side).number()));
        } else if self.screen == Screen::Menu {
            self.apply(Command::OpenSettings);
            self.begin_pad_setup(side);
        } else {
            self.notify(format!("P{}'s pad has an unusual layout. Settings can remap it.", side.number()));
        }
    }

    /// Returns whether a set-up has the pads' attention.
    fn continue_pad_setup(&mut self, seconds: f32) -> bool {
        let Some(Capture::Pad(setup)) = &mut self.capture else { return false };
        let seat = self.pads[setup.side].as_ref().filter(|seat| seat.plugged_in);
        let said = match seat.map_or(Progress::GaveUp, |seat| setup.feed(&seat.reading, seconds)) {
            Progress::Asking => return true,
            Progress::GaveUp => "The pad's set-up was left unfinished, so nothing changed.",
            Progress::Done(map) => {
                let maps = &mut self.settings.pad_maps;
                maps.retain(|other| other.id != map.id);
                maps.insert(0, map);
                maps.truncate(MOST_PAD_MAPS);
                "The pad is set up."
            }
        };
        self.capture = None;
        self.notify(said.into());
        true
    }
}

fn unplugged(side: Side) -> String {
    format!("P{}'s pad was unplugged. Plug it in again, or play on without it.", side.number())
}
