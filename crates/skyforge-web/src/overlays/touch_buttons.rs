//! The on-screen buttons.

use skyforge_core::{Input, MOST_PLAYERS};
use web_sys::Event;

use super::touch_button::TouchButton;
use crate::context::Context;
use crate::dom::{El, el};
use crate::input::fingers::Target;
use crate::input::touch_scheme::Scheme;
use crate::widgets::parts::player_class;
use crate::widgets::wiring::Shown;

pub struct TouchButtons {
    /// Covers the screen in a fight, so that a stray touch lands on nothing else.
    pub root: El,
    buttons: Vec<TouchButton>,
    scheme: Shown<Scheme>,
}

impl TouchButtons {
    pub fn new() -> Self {
        Self { root: el("div", "touch"), buttons: Vec::new(), scheme: Shown::default() }
    }

    /// Returns the scheme if it has changed.
    pub fn update(&mut self, context: &Context) -> Option<Scheme> {
        let new_scheme = self.scheme.change(Scheme::of(&context.hints)).copied();
        if let Some(scheme) = new_scheme {
            self.build(scheme);
        }
        if let Some(active) = context.active {
            self.buttons
                .iter_mut()
                .for_each(|button| button.show_readiness(&active.runner.fight, context.host.misses_frames));
        }
        new_scheme
    }

    pub fn show_held(&mut self, inputs: [Input; MOST_PLAYERS]) {
        self.buttons.iter_mut().for_each(|button| button.show_held(inputs));
    }

    pub fn measure(&self) -> Vec<Target> {
        self.buttons.iter().map(TouchButton::measure).collect()
    }

    /// The place of the button that `event` was sent to.
    pub fn target_of(&self, event: &Event) -> Option<Target> {
        self.buttons.iter().find(|button| button.element.is_target_of(event)).map(TouchButton::measure)
    }

    fn build(&mut self, scheme: Scheme) {
        self.root.set_text("");
        self.buttons.clear();
        for pad in scheme.pads() {
            let buttons: Vec<_> = pad.controls.iter().map(|control| TouchButton::new(pad.player, control)).collect();
            let element = el("div", &player_class("pad", pad.player)).attr("data-corner", pad.corner);
            self.root.append(&element.children(buttons.iter().map(|button| &button.element)));
            self.buttons.extend(buttons);
        }
    }
}
