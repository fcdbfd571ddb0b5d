//! The bytes of a code. One function walks a value's fields both to write and to read them, so the two cannot drift
//! apart, and every field states its bounds.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use crate::{MOST_PLAYERS, PerPlayer, PlayerId};

/// How many players a version that stores no count has.
const PAIR: usize = 2;

pub(super) struct Wire<'a> {
    /// The version of the item's format.
    pub version: u8,
    players: usize,
    /// What is still to be read, or `None` when writing.
    unread: Option<&'a [u8]>,
    written: Vec<u8>,
    /// What the fields now being walked belong to.
    part: &'static str,
    /// The part in which reading first went wrong. From then on every list is empty.
    fault: Option<&'static str>,
}

impl<'a> Wire<'a> {
    pub fn write(version: u8, walk: &mut dyn FnMut(&mut Wire)) -> Vec<u8> {
        let mut wire = Wire { version, players: PAIR, unread: None, written: Vec::new(), part: "", fault: None };
        walk(&mut wire);
        wire.written
    }

    /// An error names the part that was out of bounds.
    pub fn read(version: u8, bytes: &'a [u8], walk: &mut dyn FnMut(&mut Wire)) -> Result<(), &'static str> {
        let mut wire = Wire { version, players: PAIR, unread: Some(bytes), written: Vec::new(), part: "", fault: None };
        walk(&mut wire);
        let is_used_up = wire.unread == Some(&[]);
        wire.part("length").require(is_used_up);
        wire.fault.map_or(Ok(()), Err)
    }

    /// Walks an item of another kind inside this one. Kinds number their versions separately.
    pub fn nested(&mut self, version: u8, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.version, version);
        walk(self);
        self.version = outer;
    }

    pub fn part(&mut self, name: &'static str) -> &mut Self {
        self.part = name;
        self
    }

    pub fn require(&mut self, holds: bool) {
        if !holds && self.unread.is_some() {
            self.fault.get_or_insert(self.part);
        }
    }

    /// Writes `value` and returns it, or returns what is read instead.
    fn raw(&mut self, value: u8) -> u8 {
        let Some(unread) = &mut self.unread else {
            self.written.push(value);
            return value;
        };
        let byte = unread.split_off_first().copied();
        self.require(byte.is_some());
        byte.unwrap_or(0)
    }

    /// Seven bits a byte, low ones first.
    pub fn whole(&mut self, value: u32, most: u32) -> u32 {
        let mut found = 0_u64;
        for shift in [0, 7, 14, 21, 28] {
            let rest = value >> shift;
            let byte = self.raw(rest as u8 & 0x7F | if rest > 0x7F { 0x80 } else { 0 });
            found |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                break;
            }
        }
        self.require(found <= most.into());
        if self.fault.is_some() { 0 } else { found as u32 }
    }

    pub fn byte(&mut self, value: &mut u8, limits: RangeInclusive<u8>) {
        *value = self.raw(*value);
        self.require(limits.contains(value));
    }

    pub fn ticks(&mut self, value: &mut u16, most: u16) {
        *value = self.whole((*value).into(), most.into()) as u16;
    }

    pub fn long(&mut self, value: &mut u64) {
        *value = u64::from_le_bytes(value.to_le_bytes().map(|byte| self.raw(byte)));
    }

    /// Exact to the bit. A whole number of hundredths is that number, made even; anything else is 1 and its bits.
    pub fn real(&mut self, value: &mut f32, least: f32, most: f32) {
        let from_hundredths = |tag: u32| (tag >> 2) as f32 / if tag & 2 == 0 { 100.0 } else { -100.0 };
        let tag = ((value.abs() * 100.0 + 0.5) as u32) << 2 | u32::from(value.is_sign_negative()) << 1;
        *value = match self.whole(if from_hundredths(tag) == *value { tag } else { 1 }, u32::MAX) {
            1 => f32::from_le_bytes(value.to_le_bytes().map(|byte| self.raw(byte))),
            tag => from_hundredths(tag),
        };
        self.require((least..=most).contains(value));
    }

    pub fn flag(&mut self, value: &mut bool) {
        *value = self.whole((*value).into(), 1) == 1;
    }

    pub fn color(&mut self, value: &mut u32) {
        let [_, red, green, blue] = value.to_be_bytes();
        *value = u32::from_be_bytes([0, self.raw(red), self.raw(green), self.raw(blue)]);
    }

    /// One of `all`, by its position.
    pub fn choice<T: Copy + PartialEq>(&mut self, value: &mut T, all: &[T]) {
        let position = all.iter().position(|choice| choice == value).unwrap_or(0);
        *value = all[self.whole(position as u32, all.len() as u32 - 1) as usize];
    }

    /// Which variant of an enum it is, by the position of its like among `blanks`. Its fields are still to be walked.
    pub fn variant<'v, T: Clone>(&mut self, value: &'v mut T, blanks: &[T]) -> &'v mut T {
        let position = blanks.iter().position(|blank| discriminant(blank) == discriminant(value)).unwrap_or(0);
        let found = self.whole(position as u32, blanks.len() as u32 - 1) as usize;
        if found != position {
            *value = blanks[found].clone();
        }
        value
    }

    pub fn option<T>(&mut self, value: &mut Option<T>, blank: T, walk: impl FnOnce(&mut Self, &mut T)) {
        if self.whole(value.is_some().into(), 1) == 1 {
            walk(self, value.get_or_insert(blank));
        } else {
            *value = None;
        }
    }

    pub fn list<T: Clone>(&mut self, values: &mut Vec<T>, most: usize, blank: T, walk: fn(&mut Self, &mut T)) {
        // Each value takes a byte at least, so a short code cannot ask for much memory.
        let most = self.unread.map_or(most, |unread| most.min(unread.len()));
        values.resize(self.whole(values.len() as u32, most as u32) as usize, blank);
        values.iter_mut().for_each(|value| walk(self, value));
    }

    /// How many values [`Self::per_player`] walks from here on.
    pub fn count_players(&mut self, players: usize) {
        self.players =
            PAIR + self.part("players").whole((players - PAIR) as u32, (MOST_PLAYERS - PAIR) as u32) as usize;
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn per_player<T: Clone>(&mut self, values: &mut PerPlayer<T>, mut walk: impl FnMut(&mut Self, &mut T)) {
        if values.len() != self.players {
            *values = std::iter::repeat_n(&values[PlayerId::One], self.players).cloned().collect();
        }
        values.iter_mut().for_each(|value| walk(self, value));
    }

    /// As UTF-8.
    pub fn text(&mut self, value: &mut String, most_bytes: usize) {
        let mut bytes = std::mem::take(value).into_bytes();
        self.list(&mut bytes, most_bytes, 0, |wire, byte| *byte = wire.raw(*byte));
        let text = String::from_utf8(bytes);
        self.require(text.is_ok());
        *value = text.unwrap_or_default();
    }

    pub fn name(&mut self, value: &mut String) {
        self.part("name").text(value, 4 * crate::LONGEST_NAME);
        self.require(*value == crate::content::clean_name(value, "?"));
    }
}
