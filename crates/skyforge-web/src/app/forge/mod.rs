//! What the Forge's menu has chosen.

mod address;
mod site;

use std::rc::Rc;

use skyforge_core::{Archetype, Character, Design, Level, Side, Stage, WeaponClass};

pub use self::address::PICK_PARAMETERS;
pub use self::site::Site;
use super::App;
use crate::present::cast::Contender;

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pilot {
    Player,
    Cpu(Level),
}

impl Pilot {
    pub const FIRST_FOE: Level = Level::ALL[0];

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Player => None,
            Self::Cpu(level) => Some(level),
        }
    }

    pub fn name(self) -> String {
        self.level().map_or("Player".into(), |level| format!("CPU {}", level.number()))
    }

    fn turned(self, turn: Turn) -> Self {
        let number = turn.apply(self.level().map_or(0, Level::number).into(), Level::ALL.len() + 1);
        Level::new(number as u8).map_or(Self::Player, Self::Cpu)
    }
}

/// A choice that is made by stepping through a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    /// Of the pick whose tab is open.
    Weapon,
    /// Of the pick whose tab is open.
    Archetype,
    Pilot(Side),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Previous,
    Next,
}

impl Turn {
    fn apply(self, index: usize, count: usize) -> usize {
        (index + if self == Self::Next { 1 } else { count - 1 }) % count
    }

    pub(super) fn among<T: Copy>(self, all: &[T], index: usize) -> T {
        all[self.apply(index, all.len())]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ForgePicks {
    pub designs: [Rc<Design>; 2],
    pub pilots: [Pilot; 2],
    pub stage: Site,
}

impl Default for ForgePicks {
    fn default() -> Self {
        Self {
            designs: [Character::Vanta, Character::Rook].map(|character| Rc::new(Design::of(character))),
            pilots: [Pilot::Player, Pilot::Cpu(Pilot::FIRST_FOE)],
            stage: Site::BuiltIn(Stage::Summit),
        }
    }
}

impl ForgePicks {
    /// The side of the only person playing, if there is just one.
    pub fn lone_player(&self) -> Option<Side> {
        let is_player = |side: Side| self.pilots[side] == Pilot::Player;
        Side::BOTH.into_iter().find(|&side| is_player(side) && !is_player(side.other()))
    }
}

impl App {
    pub(super) fn pick_design(&mut self, side: Side, design: Design) {
        self.forge.designs[side] = Rc::new(design);
        self.showcase.present(side, Contender::Forge(Rc::clone(&self.forge.designs[side])));
    }

    pub(super) fn turn(&mut self, dial: Dial, turn: Turn) {
        let design = Design::clone(&self.forge.designs[self.choosing]);
        match dial {
            Dial::Weapon => {
                let weapon = turn.among(WeaponClass::ALL, design.weapon().index());
                self.pick_design(self.choosing, design.with_weapon(weapon));
            }
            Dial::Archetype => {
                let archetype = turn.among(Archetype::ALL, design.archetype().index());
                self.pick_design(self.choosing, design.with_archetype(archetype));
            }
            Dial::Pilot(side) => self.forge.pilots[side] = self.forge.pilots[side].turned(turn),
        }
    }
}
