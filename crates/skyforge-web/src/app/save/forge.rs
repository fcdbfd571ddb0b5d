//! The saved form of the Forge's picks.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use skyforge_core::{Archetype, Design, Level, Side, WeaponClass};

use crate::app::forge::{ForgePicks, Pilot, stage_named};
use crate::app::picks::character_named;

/// Each array is by player.
#[derive(Serialize, Deserialize)]
pub struct SavedForge {
    fighters: [String; 2],
    weapons: [String; 2],
    archetypes: [String; 2],
    /// The CPU's level, or zero for a person.
    cpus: [u8; 2],
    layout: String,
}

impl SavedForge {
    pub fn of(picks: &ForgePicks) -> Self {
        let names = |name: fn(&Design) -> &str| Side::BOTH.map(|side| name(&picks.designs[side]).into());
        Self {
            fighters: names(Design::name),
            weapons: names(|design| design.weapon().name()),
            archetypes: names(|design| design.archetype().name()),
            cpus: picks.pilots.map(|pilot| pilot.level().map_or(0, Level::number)),
            layout: picks.stage.name().into(),
        }
    }

    pub fn accept(&self) -> Option<ForgePicks> {
        let pilot = |number| if number == 0 { Some(Pilot::Player) } else { Level::new(number).map(Pilot::Cpu) };
        Some(ForgePicks {
            designs: [self.design(Side::One)?, self.design(Side::Two)?],
            pilots: [pilot(self.cpus[0])?, pilot(self.cpus[1])?],
            stage: stage_named(&self.layout)?,
        })
    }

    fn design(&self, side: Side) -> Option<Rc<Design>> {
        let weapon = WeaponClass::ALL.iter().find(|weapon| weapon.name() == self.weapons[side])?;
        let archetype = Archetype::ALL.iter().find(|archetype| archetype.name() == self.archetypes[side])?;
        let design = Design::of(character_named(&self.fighters[side])?);
        Some(Rc::new(design.with_weapon(*weapon).with_archetype(*archetype)))
    }
}
