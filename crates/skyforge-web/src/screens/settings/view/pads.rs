//! Who has a pad, and what can be done with it.

use skyforge_core::Side;

use super::section;
use crate::context::Context;
use crate::dom::{El, el};
use crate::library::settings::Switch;
use crate::screens::settings::Command;
use crate::widgets::parts::side_class;
use crate::widgets::wiring::{Shown, Wiring};

pub struct Pads {
    pub root: El,
    invitation: El,
    remap: [El; 2],
    swap: El,
    forget: El,
    /// Whether each player has a pad, and whether any has been remapped.
    shown: Shown<([bool; 2], bool)>,
}

impl Pads {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let remap = Side::BOTH.map(|side| {
            wiring.button(&side_class("key", side), Command::SetUpPad(side)).text(&format!("Remap P{}", side.number()))
        });
        let swap = wiring.button("choice", Command::SwapPads).text("Swap sides");
        let forget = wiring.button("choice", Command::ForgetPadMaps).text("Undo remaps");
        let invitation = el("span", "").text("Press a button on a pad to join.");
        let row = el("div", "setting pads").child(&invitation).children(&remap).children([&swap, &forget]);
        let root = section("Pads").children([&wiring.switch(Switch::Rumble, "Rumble"), &row]);
        Self { root, invitation, remap, swap, forget, shown: Shown::default() }
    }

    pub fn update(&mut self, context: &Context) {
        let seated = Side::BOTH.map(|side| context.hints.devices.pads.get(side).is_some());
        let Some(&(seated, remapped)) = self.shown.change((seated, !context.hints.settings.pad_maps.is_empty())) else {
            return;
        };
        Side::BOTH.into_iter().for_each(|side| self.remap[side].set_hidden(!seated[side]));
        self.invitation.set_hidden(seated.contains(&true));
        self.swap.set_hidden(!seated.contains(&true));
        self.forget.set_hidden(!remapped);
    }
}
