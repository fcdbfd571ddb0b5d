//! What the Forge adds to the menu: who plays each side, the picks' weapon classes and archetypes, and the layout.

mod layouts;
mod makers;
mod stepper;

use std::rc::Rc;

use skyforge_core::{Design, Item, PlayerId};

use self::layouts::Layouts;
pub use self::makers::makers;
use self::stepper::StepperView;
use crate::context::Context;
use crate::dom::{El, el};
use crate::screens::menu::{Command, Menu, Stepper};
use crate::widgets::parts::player_class;
use crate::widgets::star::Star;
use crate::widgets::wiring::{Shown, Wiring};

pub struct ForgeChoices {
    pub controllers: [StepperView; 2],
    pub loadout: El,
    pub layouts: Layouts,
    weapon: StepperView,
    archetype: StepperView,
    save: Star,
    choosing: Shown<PlayerId>,
    design: Shown<Rc<Design>>,
}

impl ForgeChoices {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let controllers = PlayerId::PAIR.map(|player| {
            let label = format!("P{} is", player.number());
            StepperView::new(wiring, Stepper::Controller(player), &player_class("stepper pilot", player), &label)
        });
        let weapon = StepperView::new(wiring, Stepper::Weapon, "stepper", "Weapon class");
        let archetype = StepperView::new(wiring, Stepper::Archetype, "stepper", "Archetype");
        let save = Star::new(wiring.button("", Command::Save), "Save fighter");
        let loadout = el("div", "").children([&weapon.root, &archetype.root, &save.button]);
        let (choosing, design) = Default::default();
        Self { controllers, loadout, layouts: Layouts::new(wiring), weapon, archetype, save, choosing, design }
    }

    pub fn update(&mut self, menu: &Menu, context: &Context) {
        if let Some(&player) = self.choosing.change(menu.choosing) {
            self.loadout.set_attr("class", &player_class("loadout", player));
        }
        for player in PlayerId::PAIR {
            self.controllers[player].show(&context.library.picks.forge.controllers[player].name(), "");
        }
        let design = &context.library.picks.forge.designs[menu.choosing];
        if let Some(design) = self.design.change(Rc::clone(design)) {
            self.save.set_item(&Item::Fighter(Design::clone(design)));
        }
        self.save.update(&context.library.vault);
        self.weapon.show(design.weapon().name(), design.weapon().way_to_win());
        self.archetype.show(design.archetype().name(), design.archetype().summary());
        self.layouts.update(menu, context);
    }
}
