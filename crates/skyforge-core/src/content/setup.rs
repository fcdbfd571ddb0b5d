//! Everything that is fixed for the length of a match.

use super::{Bounds, Character, Defence, Design, Kit, Layout, Move, Rules, Slot, TimeOutRule, clash, forge};
use crate::{Button, PlayerId};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub(crate) rules: Rules,
    pub(crate) layout: Layout,
    pub(crate) kits: [Kit; 2],
    pub(crate) seed: u64,
}

impl Setup {
    /// A match of Clash.
    pub fn clash(characters: [Character; 2], seed: u64) -> Self {
        Self { rules: clash::RULES, layout: clash::layout(), kits: characters.map(clash::kit), seed }
    }

    /// A match in the Forge.
    pub fn forge(designs: [&Design; 2], stage: impl Into<Layout>, seed: u64) -> Self {
        Self { rules: forge::rules(), layout: stage.into(), kits: designs.map(Design::kit), seed }
    }

    /// For training: the timer stands still and no stock is ever lost, so the match never ends. Nor does any
    /// move go stale, until [`crate::Match::set_staleness`] says so.
    #[must_use]
    pub fn endless(mut self) -> Self {
        (self.rules.endless, self.rules.keeps_moves_fresh) = (true, true);
        self
    }

    pub fn bounds(&self) -> Bounds {
        self.rules.bounds
    }

    pub fn time_out(&self) -> TimeOutRule {
        self.rules.time_out
    }

    /// Whether Defend raises a shield; otherwise it dodges.
    pub fn has_shield(&self) -> bool {
        matches!(self.rules.defence, Defence::Shield(_))
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn kit(&self, player: PlayerId) -> &Kit {
        &self.kits[player]
    }

    /// What a hit of `damage` takes from `attacker`'s foe. `boost` is what statuses multiply it by.
    pub(crate) fn scaled_damage(&self, attacker: PlayerId, damage: f32, boost: f32, freshness: f32) -> f32 {
        let power = self.kits[attacker].power * boost * freshness;
        (damage * power / self.kits[attacker.other()].toughness).min(self.rules.largest_hit)
    }

    /// The move in `slot`. Defend has none when the rules give a shield.
    pub(crate) fn move_in(&self, player: PlayerId, slot: Slot) -> Option<&Move> {
        match &self.rules.defence {
            Defence::Dodge(dodges) if slot.button == Button::Defend => Some(dodges.get(slot)),
            _ => self.kits[player].move_in(slot),
        }
    }
}
