//! The Forge's rules, weapons, archetypes and effects.

mod archetypes;
mod bodies;
mod ceiling;
mod crowds;
mod damage;
mod effects;
mod handicaps;
mod launches;
mod ledges;
mod movement;
mod properties;
mod rules;
mod seats;
mod teams;

use super::scene::*;
use crate::{Archetype, BuiltInLayout, Design, MatchRules, Team, WeaponClass};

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

/// Four swords with no balancing multipliers, on the Anvil at `places`.
fn crowd(archetypes: [Archetype; 4], places: [f32; 4], rules: &MatchRules) -> Scene {
    let designs = archetypes.map(|archetype| design(WeaponClass::Sword, archetype));
    let mut setup = Setup::forge(designs.each_ref(), BuiltInLayout::Anvil, 1).with_rules(rules);
    setup.kits.iter_mut().for_each(|kit| kit.power = 1.0);
    let mut scene = Scene::from_setup(setup);
    for player in PlayerId::ALL {
        scene.place(player, places[player], FLOOR).edit(player).facing = if places[player] > 0.0 { -1.0 } else { 1.0 };
    }
    scene
}

/// The usual rules, with each seat in the team of that number.
fn in_teams(numbers: [u8; 4]) -> MatchRules {
    MatchRules { teams: Some(numbers.map(|number| Team::new(number).unwrap())), ..MatchRules::USUAL }
}

impl Scene {
    fn hurt(&self) -> Vec<PlayerId> {
        self.fight.players().filter(|&player| self.of(player).health < Fighter::FULL_HEALTH).collect()
    }

    /// Takes the last stock of each of `players` in one tick.
    fn defeat(&mut self, players: &[PlayerId]) -> &mut Self {
        self.thaw(NONE, NONE);
        for &player in players {
            let fighter = self.edit(player);
            (fighter.stocks, fighter.health) = (1, 0.0);
        }
        self.wait(1)
    }

    /// Who had the credit for `player`'s first knockout, and whether it was a ring-out.
    fn knockout_of(&self, player: PlayerId) -> Option<(Option<PlayerId>, bool)> {
        self.events.iter().find_map(|event| match *event {
            Event::KnockedOut { attacker, victim, is_ring_out, .. } if victim == player => {
                Some((attacker, is_ring_out))
            }
            _ => None,
        })
    }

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
