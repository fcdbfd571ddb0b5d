//! The saved form of the Forge's picks. Each array is by player.

use std::rc::Rc;

use skyforge_core::{Archetype, Design, Level, Side, WeaponClass};

use super::json::{Json, array, object, quoted};
use crate::app::forge::{ForgePicks, Pilot, stage_named};
use crate::app::picks::character_named;

/// Stands for a person where a CPU has its level.
const NO_CPU: u8 = 0;

pub fn write(picks: &ForgePicks) -> String {
    object(&[
        ("fighters", array(&picks.designs, |design| quoted(design.name()))),
        ("weapons", array(&picks.designs, |design| quoted(design.weapon().name()))),
        ("archetypes", array(&picks.designs, |design| quoted(design.archetype().name()))),
        ("cpus", array(&picks.pilots, |pilot| pilot.level().map_or(NO_CPU, Level::number).to_string())),
        ("layout", quoted(picks.stage.name())),
    ])
}

pub fn read(saved: Json) -> Option<ForgePicks> {
    let [one, two] = saved.field("cpus").pair()?;
    Some(ForgePicks {
        designs: [read_design(saved, Side::One)?, read_design(saved, Side::Two)?],
        pilots: [read_pilot(one)?, read_pilot(two)?],
        stage: stage_named(saved.field("layout").text()?)?,
    })
}

fn read_pilot(saved: Json) -> Option<Pilot> {
    match saved.integer()? {
        NO_CPU => Some(Pilot::Player),
        number => Level::new(number).map(Pilot::Cpu),
    }
}

fn read_design(saved: Json, side: Side) -> Option<Rc<Design>> {
    let name_in = |field| saved.field(field).pair()?[side].text();
    let weapon = WeaponClass::ALL.iter().find(|weapon| Some(weapon.name()) == name_in("weapons"))?;
    let archetype = Archetype::ALL.iter().find(|archetype| Some(archetype.name()) == name_in("archetypes"))?;
    let design = Design::of(character_named(name_in("fighters")?)?);
    Some(Rc::new(design.with_weapon(*weapon).with_archetype(*archetype)))
}
