//! Gamepads: which has each of the four places, and their coming and going.

mod axis_watch;
mod mapping;
mod seat;
mod setup;

use skyforge_core::{Input, MOST_PLAYERS, PlayerId};

pub use self::mapping::{PAD_CONTROLS, PadMap, Reading, Source, held};
use self::seat::Seat;
pub use self::setup::{PadSetup, Progress};
use super::controls::Steer;

/// The oldest mapping makes room after this many models.
pub const MOST_PAD_MAPS: usize = 16;
/// Longer pad names are cut to this many characters.
pub const LONGEST_PAD_ID: usize = 120;

#[derive(Default)]
pub struct Pads {
    seats: [Option<Seat>; MOST_PLAYERS],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plugging {
    Joined(PlayerId),
    Unplugged(PlayerId),
}

/// What a pad has newly done in a frame.
#[derive(Clone, Copy)]
pub struct Press {
    pub controls: Input,
    pub steer: Option<Steer>,
    /// Whether the pad has done nothing before.
    pub is_first: bool,
}

impl Pads {
    /// Takes this frame's pads, and returns who has come and gone.
    pub fn plug(&mut self, readings: &[Reading]) -> Vec<Plugging> {
        let mut changes: Vec<Plugging> =
            PlayerId::ALL.into_iter().filter_map(|place| self.follow(place, readings)).collect();
        changes.extend(readings.iter().filter_map(|reading| self.seat(reading)));
        changes
    }

    /// Call it once a frame for each place, after [`Pads::plug`]. `seconds` paces a held direction's repeats.
    pub fn press(&mut self, place: PlayerId, maps: &[PadMap], is_fighting: bool, seconds: f32) -> Option<Press> {
        let seat = self.seats[place].as_mut().filter(|seat| seat.plugged_in)?;
        let press = seat.update(held(&seat.reading, maps), is_fighting, seconds);
        (press.controls != Input::NONE || press.steer.is_some()).then_some(press)
    }

    /// Keeps a held direction from repeating.
    pub fn stop_repeating(&mut self, place: PlayerId) {
        self.seats[place].iter_mut().for_each(Seat::stop_repeating);
    }

    pub fn inputs(&self) -> [Input; MOST_PLAYERS] {
        self.seats.each_ref().map(|seat| seat.as_ref().map_or(Input::NONE, Seat::input))
    }

    /// The pad in that place, if it is plugged in.
    pub fn get(&self, place: PlayerId) -> Option<&Reading> {
        self.seats[place].as_ref().filter(|seat| seat.plugged_in).map(|seat| &seat.reading)
    }

    pub fn any(&self) -> bool {
        PlayerId::ALL.into_iter().any(|place| self.get(place).is_some())
    }

    /// The first two change places.
    pub fn swap(&mut self) {
        self.seats.swap(0, 1);
    }

    /// Whether its pad was unplugged, and is neither back nor done without.
    pub fn is_missed(&self, place: PlayerId) -> bool {
        self.seats[place].as_ref().is_some_and(|seat| seat.is_missed)
    }

    pub fn has_or_misses(&self, place: PlayerId) -> bool {
        self.get(place).is_some() || self.is_missed(place)
    }

    pub fn do_without_missing(&mut self) {
        self.seats.iter_mut().flatten().for_each(|seat| seat.is_missed = false);
    }

    fn follow(&mut self, place: PlayerId, readings: &[Reading]) -> Option<Plugging> {
        let seat = self.seats[place].as_mut().filter(|seat| seat.plugged_in)?;
        match readings.iter().find(|reading| (reading.index, &reading.id) == (seat.reading.index, &seat.reading.id)) {
            Some(reading) => seat.reading.clone_from(reading),
            None => (seat.plugged_in, seat.is_missed) = (false, true),
        }
        seat.is_missed.then_some(Plugging::Unplugged(place))
    }

    /// A new pad takes its old seat, else that of the pad that it replaces, else an empty one.
    fn seat(&mut self, reading: &Reading) -> Option<Plugging> {
        if PlayerId::ALL.into_iter().any(|place| self.get(place).is_some_and(|pad| pad.index == reading.index)) {
            return None;
        }
        let preference = |&place: &PlayerId| match &self.seats[place] {
            Some(seat) if seat.reading.id == reading.id => u8::from(seat.reading.index != reading.index),
            Some(seat) if seat.is_missed => 2,
            Some(_) => 3,
            None => 4,
        };
        let place = PlayerId::ALL.into_iter().filter(|&place| self.get(place).is_none()).min_by_key(preference)?;
        self.seats[place] = Some(Seat::new(reading.clone()));
        Some(Plugging::Joined(place))
    }
}

pub fn unplugged(player: PlayerId) -> String {
    format!("P{}'s pad was unplugged. Plug it in again, or play on without it.", player.number())
}
