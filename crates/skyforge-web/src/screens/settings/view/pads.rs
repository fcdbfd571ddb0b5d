//! Who has a pad, and what can be done with it.

use skyforge_core::PlayerId;

use super::section;
use crate::context::Context;
use crate::dom::{El, el};
use crate::library::settings::Switch;
use crate::screens::settings::Command;
use crate::widgets::parts::player_class;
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
        let remap = PlayerId::PAIR.map(|player| {
            wiring
                .button(&player_class("key", player), Command::SetUpPad(player))
                .text(&format!("Remap P{}", player.number()))
        });
        let swap = wiring.button("choice", Command::SwapPads).text("Swap sides");
        let forget = wiring.button("choice", Command::ForgetPadMaps).text("Undo remaps");
        let invitation = el("span", "").text("Press a button on a pad to join.");
        let row = el("div", "setting pads").child(&invitation).children(&remap).children([&swap, &forget]);
        let root = section("Pads").children([&wiring.switch(Switch::Rumble, "Rumble"), &row]);
        Self { root, invitation, remap, swap, forget, shown: Shown::default() }
    }

    pub fn update(&mut self, context: &Context) {
        let seated = PlayerId::PAIR.map(|player| context.hints.devices.pads.get(player).is_some());
        let Some(&(seated, remapped)) = self.shown.change((seated, !context.hints.settings.pad_maps.is_empty())) else {
            return;
        };
        PlayerId::PAIR.into_iter().for_each(|player| self.remap[player].set_hidden(!seated[player]));
        self.invitation.set_hidden(seated.contains(&true));
        self.swap.set_hidden(!seated.contains(&true));
        self.forget.set_hidden(!remapped);
    }
}
