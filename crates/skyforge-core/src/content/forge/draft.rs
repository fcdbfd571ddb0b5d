//! The validator: the only way from a description of a fighter to one that the engine will play.

use std::ops::RangeInclusive;

use super::{Archetype, Design, Element, Plan, Stats, Tuning, WeaponClass};
use crate::content::choice::choices;
use crate::content::{Skin, clean_name};

choices! {
    /// Who made a fighter.
    Author { Roster, Generator, Model }
}

/// A fighter that nobody has checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub name: String,
    pub author: Author,
    pub element: Element,
    pub weapon: WeaponClass,
    pub archetype: Archetype,
    pub stats: Stats,
    pub tuning: Tuning,
    pub plan: Plan,
    /// Per cent of the usual height.
    pub size: u8,
    /// Whether it has more air jumps and a glide. Any plan may.
    pub flies: bool,
    pub skin: Skin,
}

impl Default for Draft {
    /// A plain person with a sword.
    fn default() -> Self {
        Self {
            name: String::new(),
            author: Author::Generator,
            element: Element::Metal,
            weapon: WeaponClass::Sword,
            archetype: Archetype::DashStriker,
            stats: Stats::EVEN,
            tuning: Tuning::default(),
            plan: Plan::Upright,
            size: 100,
            flies: false,
            skin: Skin::default(),
        }
    }
}

impl Draft {
    pub const SIZE: RangeInclusive<u8> = 70..=140;

    /// Brings everything within its limits.
    pub fn repair(mut self) -> Design {
        self.name = clean_name(&self.name, "Nameless");
        self.stats = self.stats.repaired();
        self.size = self.size.clamp(*Self::SIZE.start(), *Self::SIZE.end());
        self.tuning.repair();
        self.skin.repair();
        Design(Box::new(self))
    }

    /// Takes an import as it is, or names the part that is outside its limits.
    pub(crate) fn accept(self) -> Result<Design, &'static str> {
        let design = self.clone().repair();
        let parts = [
            ("name", design.0.name == self.name),
            ("stats", design.0.stats == self.stats),
            ("size", design.0.size == self.size),
            ("special", design.0.tuning == self.tuning),
            ("skin", design.0.skin == self.skin),
        ];
        parts.into_iter().find(|&(_, is_unchanged)| !is_unchanged).map_or(Ok(design), |(part, _)| Err(part))
    }
}
