//! A Forge fighter, and the kit that it fights with.

use super::{Archetype, WeaponClass};
use crate::content::{Kit, Move, MoveSet, Skin};

/// Each runs from 0.6 to 1.3, and together they come to 2.7 at most.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    pub power: f32,
    pub speed: f32,
    pub toughness: f32,
}

impl Stats {
    const AVERAGE: f32 = 0.9;
    const EVEN: Self = Self { power: Self::AVERAGE, speed: Self::AVERAGE, toughness: Self::AVERAGE };

    /// How much a stat multiplies what it governs. `weight` makes a point of each worth about the same.
    fn multiplier(stat: f32, weight: f32) -> f32 {
        1.0 + (stat - Self::AVERAGE) * weight
    }
}

/// Its fields are private, so every design that exists is one that the engine can play.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub(super) name: String,
    pub(super) weapon: WeaponClass,
    pub(super) archetype: Archetype,
    pub(super) stats: Stats,
    pub(super) skin: Skin,
}

impl Design {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn weapon(&self) -> WeaponClass {
        self.weapon
    }

    pub fn archetype(&self) -> Archetype {
        self.archetype
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn skin(&self) -> &Skin {
        &self.skin
    }

    #[must_use]
    pub fn with_weapon(self, weapon: WeaponClass) -> Self {
        Self { weapon, ..self }
    }

    #[must_use]
    pub fn with_archetype(self, archetype: Archetype) -> Self {
        Self { archetype, ..self }
    }

    #[must_use]
    pub fn with_even_stats(self) -> Self {
        Self { stats: Stats::EVEN, ..self }
    }

    pub fn kit(&self) -> Kit {
        let entry = self.archetype.entry();
        let row = |first: usize| [first, first + 1, first + 2].map(|index| self.regular_move(index));
        Kit {
            light: MoveSet { ground: row(0), air: row(6) },
            heavy: MoveSet { ground: row(3), air: row(9) },
            special: Move { cooldown_ticks: entry.cooldown_ticks, ..(entry.special)() },
            follow_up: entry.follow_up.map(|follow_up| follow_up()),
            power: self.weapon.temper() * entry.temper * Stats::multiplier(self.stats.power, 0.5),
            pace: Stats::multiplier(self.stats.speed, 0.4),
            toughness: Stats::multiplier(self.stats.toughness, 0.5),
        }
    }

    fn regular_move(&self, index: usize) -> Move {
        let (signature_index, signature) = self.archetype.entry().signature;
        let mut built = self.weapon.move_at(index);
        if index == signature_index {
            built = built.with(signature);
        }
        built.recovery_ticks =
            (f32::from(built.recovery_ticks) * Stats::multiplier(self.stats.speed, -0.25) + 0.5) as u16;
        built
    }
}
