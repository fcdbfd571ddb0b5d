//! One on-screen button.

use glam::dvec2;
use skyforge_art::hud::Gauges;
use skyforge_core::{Input, MOST_PLAYERS, Match, PlayerId};

use crate::dom::{El, el};
use crate::input::fingers::Target;
use crate::input::touch_scheme::Control;
use crate::widgets::parts::icon;
use crate::widgets::wiring::Shown;

pub struct TouchButton {
    pub element: El,
    player: PlayerId,
    control: Input,
    pressed: Shown<bool>,
    charge: Shown<u8>,
}

impl TouchButton {
    pub fn new(player: PlayerId, control: &Control) -> Self {
        let element = el("button", "")
            .attr("aria-label", &format!("P{} {}", player.number(), control.name))
            .attr("data-control", control.name)
            .attr("tabindex", "-1")
            .children([&icon(control.icon), &el("span", "").text(control.caption)]);
        element.set_style("grid-area", control.area);
        Self { element, player, control: control.input, pressed: Shown::default(), charge: Shown::default() }
    }

    pub fn measure(&self) -> Target {
        let rect = self.element.0.get_bounding_client_rect();
        let size = dvec2(rect.width(), rect.height()).as_vec2();
        let centre = dvec2(rect.x(), rect.y()).as_vec2() + size / 2.0;
        Target { player: self.player, control: self.control, centre, size }
    }

    pub fn show_held(&mut self, inputs: [Input; MOST_PLAYERS]) {
        if let Some(&pressed) = self.pressed.change(inputs[self.player].holds(self.control)) {
            self.element.set_class("pressed", pressed);
        }
    }

    /// The special's button fills as it recharges.
    pub fn show_readiness(&mut self, fight: &Match, is_coarse: bool) {
        if self.control != Input::SPECIAL {
            return;
        }
        if let Some(&charge) = self.charge.change(Gauges::read(fight, self.player).coarsened(is_coarse).special) {
            self.element.set_style("--charge", &format!("{charge}%"));
            self.element.set_class("ready", charge == 100);
        }
    }
}
