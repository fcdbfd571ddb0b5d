//! The Forge's rules, weapons, archetypes and effects.

mod archetypes;
mod bodies;
mod ceiling;
mod damage;
mod effects;
mod movement;
mod properties;
mod rules;

use super::scene::*;
use crate::{Archetype, BuiltInLayout, Design, WeaponClass};

/// The top of the Anvil.
const FLOOR: f32 = 560.0;
const LIGHT: Input = Input::LIGHT;
const HEAVY: Input = Input::HEAVY;
const DODGE: Input = Input::DEFEND;

fn design(weapon: WeaponClass, archetype: Archetype) -> Design {
    Design::of(Vanta).with_even_stats().with_weapon(weapon).with_archetype(archetype)
}

/// Two swords with no balancing multipliers, so that damage is as the tables give it.
fn setup(archetypes: [Archetype; 2], layout: BuiltInLayout) -> Setup {
    let mut setup =
        Setup::forge(archetypes.map(|archetype| design(WeaponClass::Sword, archetype)).each_ref(), layout, 1);
    setup.kits.iter_mut().for_each(|kit| kit.power = 1.0);
    setup
}

/// Player 1 in the middle of the Anvil, and Player 2 `gap` to the right.
fn facing(setup: Setup, gap: f32) -> Scene {
    let mut scene = Scene::from_setup(setup);
    scene.place(One, 0.0, FLOOR).place(Two, gap, FLOOR);
    scene
}

/// `archetype` against a sniper.
fn duel(archetype: Archetype, gap: f32) -> Scene {
    facing(setup([archetype, Archetype::Sniper], BuiltInLayout::Anvil), gap)
}

impl Scene {
    /// Damage that Player 2 has taken.
    fn dealt(&self) -> f32 {
        Fighter::FULL_HEALTH - self.two().health
    }

    fn taken(&self) -> f32 {
        Fighter::FULL_HEALTH - self.one().health
    }

    fn hits(&self) -> usize {
        self.count(|event| matches!(event, Event::Hit { contact, .. } if contact.attacker == One))
    }

    fn gap(&self) -> f32 {
        self.two().position.x - self.one().position.x
    }

    #[track_caller]
    fn until_hit(&mut self) -> &mut Self {
        let before = self.hits();
        self.until(NONE, NONE, |scene| scene.hits() > before);
        self
    }
}
