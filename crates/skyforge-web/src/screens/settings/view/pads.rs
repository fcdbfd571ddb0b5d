//! The pads that are plugged in, and what can be done with them.

use skyforge_core::{MOST_PLAYERS, PlayerId};

use super::section;
use crate::context::Context;
use crate::dom::{El, el};
use crate::library::settings::Switch;
use crate::screens::settings::Command;
use crate::widgets::wiring::{Shown, Wiring};

pub struct Pads {
    pub root: El,
    invitation: El,
    remap: [El; MOST_PLAYERS],
    swap: El,
    forget: El,
    /// Whether each place has a pad, and whether any has been remapped.
    shown: Shown<([bool; MOST_PLAYERS], bool)>,
}

impl Pads {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let remap = PlayerId::ALL.map(|place| {
            wiring.button("choice", Command::SetUpPad(place)).text(&format!("Remap pad {}", place.number()))
        });
        let swap = wiring.button("choice", Command::SwapPads).text("Swap sides");
        let forget = wiring.button("choice", Command::ForgetPadMaps).text("Undo remaps");
        let invitation = el("span", "").text("Press a button on a pad to join.");
        let row = el("div", "setting pads").child(&invitation).children(&remap).children([&swap, &forget]);
        let root = section("Pads").children([&wiring.switch(Switch::Rumble, "Rumble"), &row]);
        Self { root, invitation, remap, swap, forget, shown: Shown::default() }
    }

    pub fn update(&mut self, context: &Context) {
        let seated = PlayerId::ALL.map(|place| context.hints.devices.pads.get(place).is_some());
        let Some(&(seated, remapped)) = self.shown.change((seated, !context.hints.settings.pad_maps.is_empty())) else {
            return;
        };
        PlayerId::ALL.into_iter().for_each(|place| self.remap[place].set_hidden(!seated[place]));
        self.invitation.set_hidden(seated.contains(&true));
        self.swap.set_hidden(!seated[..2].contains(&true));
        self.forget.set_hidden(!remapped);
    }
}
