//! Who supplies each side's input in a match: a person, the CPU or training's dummy.

use skyforge_core::{Cpu, Input, Level, Match, Side};

use super::Bout;
use super::forge::{ForgePicks, Pilot};
use super::training::Training;

/// The default is two people.
#[derive(Default)]
pub struct Crew {
    pub training: Option<Training>,
    /// Of each side that the CPU plays.
    pub levels: [Option<Level>; 2],
    cpus: [Option<Cpu>; 2],
}

impl Crew {
    pub fn new(fight: &Match, picks: &ForgePicks, training: Option<Training>, seed: u64) -> Self {
        let levels = Side::BOTH.map(|side| {
            let chosen = picks.pilots[side].level();
            match training {
                Some(training) if training.trainee == side => None,
                Some(_) => chosen.or(Some(Pilot::FIRST_FOE)),
                None => chosen,
            }
        });
        Self { training, ..Self::of(fight, levels, seed) }
    }

    pub fn of(fight: &Match, levels: [Option<Level>; 2], seed: u64) -> Self {
        let cpu = |side: Side| Some(Cpu::new(fight, side, levels[side]?, seed.wrapping_add(side.number().into())));
        Self { training: None, levels, cpus: Side::BOTH.map(cpu) }
    }

    pub fn is_person(&self, side: Side) -> bool {
        self.cpus[side].is_none()
    }

    /// The side of the only person playing, if there is just one.
    pub fn lone_player(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_person(side) && !self.is_person(side.other()))
    }

    /// Called once a frame, so that the tools take effect and the counter is right even while time is frozen.
    pub fn apply_training(&mut self, bout: &mut Bout) {
        let Some(training) = &mut self.training else { return };
        bout.show.show_hitboxes = training.shows_hitboxes;
        bout.fight.set_staleness(training.has_staleness);
        training.observe(&bout.fight);
    }

    /// The next tick's inputs, given what the devices hold. A lone player has both players' devices.
    pub fn inputs(&mut self, fight: &Match, held: [Input; 2]) -> [Input; 2] {
        if let Some(training) = &mut self.training {
            training.observe(fight);
        }
        let held = if self.lone_player().is_some() { [held[0] | held[1]; 2] } else { held };
        Side::BOTH.map(|side| {
            let Some(cpu) = &mut self.cpus[side] else { return held[side] };
            let input = cpu.input(fight);
            self.training.map_or(input, |training| training.dummy_input(fight, input))
        })
    }
}
