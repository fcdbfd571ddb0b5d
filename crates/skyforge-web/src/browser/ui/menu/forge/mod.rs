//! What the Forge adds to the menu: who plays each side, the picks' weapon classes and archetypes, and the layout.

mod layouts;
mod makers;
mod profile;
mod stepper;

use skyforge_core::Side;

use self::layouts::Layouts;
pub use self::layouts::layout_tiles;
pub use self::makers::makers;
pub use self::profile::profile;
use self::stepper::Stepper;
use crate::app::App;
use crate::app::forge::Dial;
use crate::browser::dom::{El, el};
use crate::browser::ui::parts::side_class;
use crate::browser::ui::wiring::{Shown, Wiring};

pub struct ForgeChoices {
    pub pilots: [Stepper; 2],
    pub loadout: El,
    pub layouts: Layouts,
    weapon: Stepper,
    archetype: Stepper,
    choosing: Shown<Side>,
}

impl ForgeChoices {
    pub fn new(wiring: &mut Wiring) -> Self {
        let pilots = Side::BOTH.map(|side| {
            let label = format!("P{} is", side.number());
            Stepper::new(wiring, Dial::Pilot(side), &side_class("stepper pilot", side), &label)
        });
        let weapon = Stepper::new(wiring, Dial::Weapon, "stepper", "Weapon class");
        let archetype = Stepper::new(wiring, Dial::Archetype, "stepper", "Archetype");
        let loadout = el("div", "").children([&weapon.root, &archetype.root]);
        Self { pilots, loadout, layouts: Layouts::new(wiring), weapon, archetype, choosing: Shown::default() }
    }

    pub fn update(&mut self, app: &App) {
        if let Some(&side) = self.choosing.change(app.choosing) {
            self.loadout.set_attr("class", &side_class("loadout", side));
        }
        for side in Side::BOTH {
            self.pilots[side].show(&app.forge.pilots[side].name(), "");
        }
        let design = &app.forge.designs[app.choosing];
        self.weapon.show(design.weapon().name(), design.weapon().way_to_win());
        self.archetype.show(design.archetype().name(), design.archetype().summary());
        self.layouts.update(app);
    }
}
