//! Keeping the menu's picks and the editor in step with their records.

use std::rc::Rc;

use skyforge_core::{Design, Item};

use super::App;
use crate::library::vault::{Edit, Seat, Step, Work};
use crate::library::{Library, StageChoice};

impl App {
    /// Many screens change the picks, so the vault is told here of any that it has not heard of.
    pub(super) fn tell_vault_of_picks(&mut self, step: Step) {
        let Library { picks, vault, .. } = &mut self.library;
        for player in picks.forge.players() {
            let (seat, design) = (Seat::Fighter(player), &*picks.forge.designs[player]);
            if step == Step::Played || !matches!(vault.in_hand(seat), Some(Item::Fighter(known)) if known == design) {
                vault.edit(Edit::Work(Work::new(seat, Item::Fighter(Design::clone(design)), step)));
            }
        }
        if let Some(stage) = self.menu.custom_stage(None)
            && !matches!(vault.in_hand(Seat::Stage), Some(Item::Stage(known)) if known == stage)
        {
            vault.edit(Edit::Work(Work::new(Seat::Stage, Item::Stage(stage.clone()), step)));
        }
    }

    /// Takes on renames and saves, from this tab or another.
    pub(super) fn follow_records(&mut self) {
        for (seat, item) in self.library.vault.take_newer_versions() {
            if self.take_on(seat, item.clone()) {
                self.library.vault.catch_up(seat, item);
            }
        }
    }

    fn take_on(&mut self, seat: Seat, item: Item) -> bool {
        let forge = &mut self.library.picks.forge;
        match (seat, item) {
            (Seat::Fighter(player), Item::Fighter(design)) => forge.designs[player] = Rc::new(design),
            (Seat::Workshop, Item::Fighter(design)) => return self.workshop.take_on(design),
            (Seat::Editor, Item::Stage(stage)) => return self.editor.take_on(stage),
            (Seat::Stage, Item::Stage(stage)) => {
                // While a draft cannot be played, the last version that could stays on the menu.
                let Ok(choice) = StageChoice::custom(stage.clone()) else { return false };
                if forge.stage.custom_stage().is_some() {
                    forge.stage = choice;
                }
                self.menu.update_custom_stage(stage);
            }
            _ => return false,
        }
        true
    }
}
