//! Everything that is fixed for the length of a match.

use super::{Character, Defence, Kit, Layout, Move, Rules, Slot, TimeOutRule, clash};
use crate::{Button, Side};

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

    #[must_use]
    pub fn with_time_out(mut self, rule: TimeOutRule) -> Self {
        self.rules.time_out = rule;
        self
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn kit(&self, side: Side) -> &Kit {
        &self.kits[side]
    }

    /// The move in `slot`. Defend has none when the rules give a shield.
    pub(crate) fn move_in(&self, side: Side, slot: Slot) -> Option<&Move> {
        let kit = &self.kits[side];
        match (slot.button, &self.rules.defence) {
            (Button::Light, _) => Some(kit.light.get(slot)),
            (Button::Heavy, _) => Some(kit.heavy.get(slot)),
            (Button::Special, _) => Some(&kit.special),
            (Button::Defend, Defence::Dodge(dodges)) => Some(dodges.get(slot)),
            (Button::Defend, Defence::Shield(_)) => None,
        }
    }
}
