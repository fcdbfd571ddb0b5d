//! A Forge fighter, and the kit that it fights with.

use super::anatomy::Anatomy;
use super::{Archetype, Author, Draft, Element, Plan, Stats, Tuning, WeaponClass, pairings};
use crate::Button;
use crate::content::{Aim, Character, Kit, Move, MoveSet, Skin, Slot};

/// A fighter that is built in or has been through the validator, [`Draft`]. Boxed, since it is large and travels in enums.
#[derive(Clone, Debug, PartialEq)]
pub struct Design(pub(super) Box<Draft>);

impl Design {
    /// A built-in fighter as the Forge plays it.
    pub fn of(character: Character) -> Self {
        let entry = character.entry();
        Self(Box::new(Draft {
            name: character.name().into(),
            author: Author::Roster,
            element: entry.forge.element,
            weapon: entry.forge.weapon,
            archetype: entry.forge.archetype,
            stats: entry.forge.stats,
            skin: (entry.skin)(),
            ..Draft::default()
        }))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn author(&self) -> Author {
        self.0.author
    }

    pub fn element(&self) -> Element {
        self.0.element
    }

    pub fn weapon(&self) -> WeaponClass {
        self.0.weapon
    }

    pub fn archetype(&self) -> Archetype {
        self.0.archetype
    }

    pub fn stats(&self) -> Stats {
        self.0.stats
    }

    pub fn tuning(&self) -> &Tuning {
        &self.0.tuning
    }

    pub fn plan(&self) -> Plan {
        self.0.plan
    }

    /// How many times the usual height it has.
    pub fn size(&self) -> f32 {
        f32::from(self.0.size) / 100.0
    }

    pub fn flies(&self) -> bool {
        self.0.flies
    }

    pub fn skin(&self) -> &Skin {
        &self.0.skin
    }

    /// A copy that can be changed.
    pub fn draft(&self) -> Draft {
        Draft::clone(&self.0)
    }

    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        Draft { name: name.into(), ..*self.0 }.repair()
    }

    #[must_use]
    pub fn with_weapon(self, weapon: WeaponClass) -> Self {
        Self(Box::new(Draft { weapon, ..*self.0 }))
    }

    #[must_use]
    pub fn with_archetype(self, archetype: Archetype) -> Self {
        Self(Box::new(Draft { archetype, ..*self.0 }))
    }

    #[must_use]
    pub fn with_even_stats(self) -> Self {
        Self(Box::new(Draft { stats: Stats::EVEN, ..*self.0 }))
    }

    pub fn kit(&self) -> Kit {
        let Draft { weapon, archetype, stats, tuning, .. } = &*self.0;
        let anatomy = Anatomy::of(&self.0);
        let moves = |button| {
            let row = |grounded| {
                [Aim::Neutral, Aim::Side, Aim::Down]
                    .map(|aim| self.regular_move(Slot { button, aim, grounded }, &anatomy))
            };
            MoveSet { ground: row(true), air: row(false) }
        };
        let (special, follow_up) = tuning.special_of(archetype.entry());
        Kit {
            light: moves(Button::Light),
            heavy: moves(Button::Heavy),
            special: anatomy.fitted(special),
            follow_up: follow_up.map(|follow_up| anatomy.fitted(follow_up)),
            power: pairings::damage_scale(*weapon, *archetype)
                * Stats::multiplier(stats.power, 0.5)
                * anatomy.damage_scale,
            pace: Stats::multiplier(stats.speed, 0.4),
            toughness: Stats::multiplier(stats.toughness, 0.5) * anatomy.toughness,
            physique: anatomy.physique,
        }
    }

    /// Its kit for a match of so many `players`.
    pub(crate) fn kit_among(&self, players: usize) -> Kit {
        let kit = self.kit();
        Kit { toughness: kit.toughness * super::crowds::toughness_scale(&self.0, players), ..kit }
    }

    fn regular_move(&self, slot: Slot, anatomy: &Anatomy) -> Move {
        let (signature_slot, signature) = self.archetype().entry().signature;
        let mut built = self.weapon().move_in(slot);
        if slot == signature_slot {
            built = built.with(signature);
        }
        let slowness = Stats::multiplier(self.stats().speed, -0.25) * anatomy.recovery;
        built.recovery_ticks = (f32::from(built.recovery_ticks) * slowness + 0.5) as u16;
        anatomy.fitted(built)
    }
}
