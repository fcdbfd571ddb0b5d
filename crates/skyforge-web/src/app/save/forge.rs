//! The saved form of the Forge's picks. Each array is by player.

use std::rc::Rc;

use skyforge_core::{Design, Item, Level};

use crate::app::forge::{ForgePicks, Pilot, Site};
use skyforge_json::{Json, array, object, quoted};

/// Stands for a person where a CPU has its level.
const NO_CPU: u8 = 0;

pub fn write(picks: &ForgePicks) -> String {
    object(&[
        ("fighters", array(&picks.designs, |design| quoted(&Item::Fighter(Design::clone(design)).code()))),
        ("cpus", array(&picks.pilots, |pilot| pilot.level().map_or(NO_CPU, Level::number).to_string())),
        (
            "layout",
            quoted(&picks.stage.blueprint().map_or(picks.stage.name().into(), |own| Item::Stage(own.clone()).code())),
        ),
    ])
}

pub fn read(saved: Json) -> Option<ForgePicks> {
    let (fighters, cpus) = (saved.field("fighters").pair()?, saved.field("cpus").pair()?);
    Some(ForgePicks {
        designs: [read_design(fighters[0])?, read_design(fighters[1])?],
        pilots: [read_pilot(cpus[0])?, read_pilot(cpus[1])?],
        stage: read_site(saved.field("layout").text()?)?,
    })
}

/// A built-in layout's name, or an own stage's code.
fn read_site(text: &str) -> Option<Site> {
    match Item::from_code(text) {
        // What counts as playable may change, and that must not cost the other settings.
        Ok(Item::Stage(stage)) => Some(Site::own(stage).unwrap_or(ForgePicks::default().stage)),
        _ => Site::named(text),
    }
}

fn read_pilot(saved: Json) -> Option<Pilot> {
    match saved.integer()? {
        NO_CPU => Some(Pilot::Player),
        number => Level::new(number).map(Pilot::Cpu),
    }
}

fn read_design(saved: Json) -> Option<Rc<Design>> {
    match Item::from_code(saved.text()?) {
        Ok(Item::Fighter(design)) => Some(Rc::new(design)),
        _ => None,
    }
}
