//! The computer opponent. It gives the same input as a keyboard, and plays any kit under any rules on any stage.

mod aim;
mod attack;
mod crossing;
mod defend;
mod eyes;
mod level;
mod map;
mod mind;
mod moment;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod travel;

use self::eyes::Eyes;
pub use self::level::Level;
pub(crate) use self::map::Map;
use self::mind::{Dice, Mind};
use self::moment::Moment;
use crate::content::Slot;
use crate::sim::Match;
use crate::{Input, PlayerId};

#[derive(Clone, Debug)]
pub struct Cpu {
    player: PlayerId,
    eyes: Eyes,
    map: Map,
    /// The surface that it last stood on, unless it has been hit since.
    footing: Option<usize>,
    mind: Mind,
}

impl Cpu {
    pub fn new(fight: &Match, player: PlayerId, level: Level, seed: u64) -> Self {
        let (skill, kit) = (level.skill(), fight.setup().kit(player));
        let mind = Mind::new(skill, kit, player, seed);
        let map = Map::new(&fight.setup().layout, &fight.setup().rules.physics, kit.pace);
        Self { player, eyes: Eyes::new(skill.delay_ticks), map, footing: None, mind }
    }

    /// Makes it attack with nothing but the move in `slot`, and never defend: a test of whether one move can win.
    #[must_use]
    pub fn repeating(mut self, fight: &Match, slot: Slot) -> Self {
        self.mind.repeat(fight.setup().kit(self.player), slot);
        self
    }

    /// Call it once before every tick.
    pub fn input(&mut self, fight: &Match) -> Input {
        self.mind.drift();
        let me = fight.fighter(self.player);
        self.footing =
            if me.grounded { self.map.under(me.position) } else { self.footing.filter(|_| !me.is_reeling()) };
        let moment = Moment {
            footing: self.footing,
            setup: fight.setup(),
            map: &self.map,
            player: self.player,
            tick: fight.tick(),
            me,
            sight: self.eyes.look(fight, self.player.other()),
            mood: self.mind.mood,
            last_input: self.mind.last_input,
        };
        let wanted = self.mind.decide(&moment, fight.hitstop_ticks() > 0);
        // It means the move that it chose, so it does not steer while that would change it.
        self.mind.last_input = if me.would_aim_late(wanted) { wanted.without_directions() } else { wanted };
        self.mind.last_input
    }
}
