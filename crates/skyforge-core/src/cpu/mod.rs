//! The computer opponent. It gives the same input as a keyboard, and plays any kit under any rules on any layout.

mod aim;
mod attack;
mod crossing;
mod defend;
mod level;
mod navigation;
mod perception;
mod planner;
mod situation;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod travel;

pub use self::level::Level;
pub(crate) use self::navigation::NavGraph;
use self::perception::Perception;
use self::planner::{Planner, Rng};
use self::situation::Situation;
use crate::content::Slot;
use crate::sim::Match;
use crate::{Input, PlayerId};

#[derive(Clone, Debug)]
pub struct Cpu {
    player: PlayerId,
    /// The foe that it is after.
    target: PlayerId,
    perception: Perception,
    graph: NavGraph,
    /// The surface that it last stood on, unless it has been hit since.
    footing: Option<usize>,
    planner: Planner,
}

impl Cpu {
    pub fn new(fight: &Match, player: PlayerId, level: Level, seed: u64) -> Self {
        let (skill, kit) = (level.skill(), fight.setup().kit(player));
        let planner = Planner::new(skill, kit, player, seed);
        let graph = NavGraph::new(&fight.setup().layout, &fight.fighter(player).handling, kit.pace);
        Self {
            player,
            target: fight.nearest_foe(player),
            perception: Perception::new(skill.delay_ticks),
            graph,
            footing: None,
            planner,
        }
    }

    /// Makes it attack with nothing but the move in `slot`, and never defend: a test of whether one move can win.
    #[must_use]
    pub fn repeating(mut self, fight: &Match, slot: Slot) -> Self {
        self.planner.repeat(fight.setup().kit(self.player), slot);
        self
    }

    /// Call it once before every tick.
    pub fn input(&mut self, fight: &Match) -> Input {
        self.target = fight.nearest_foe(self.player);
        self.planner.update_tactics();
        let me = fight.fighter(self.player);
        self.footing =
            if me.grounded { self.graph.under(me.position) } else { self.footing.filter(|_| !me.is_reeling()) };
        let situation = Situation {
            footing: self.footing,
            setup: fight.setup(),
            graph: &self.graph,
            player: self.player,
            tick: fight.tick(),
            me,
            observation: self.perception.observe(fight, self.player, self.target),
            tactics: self.planner.tactics,
            last_input: self.planner.last_input,
        };
        let wanted = self.planner.decide(&situation, fight.hitstop_ticks() > 0);
        // It means the move that it chose, so it does not steer while that would change it.
        self.planner.last_input = if me.would_aim_late(wanted) { wanted.without_directions() } else { wanted };
        self.planner.last_input
    }
}
