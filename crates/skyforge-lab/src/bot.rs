//! What supplies a player's input.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use skyforge_core::{Cpu, Input, Level, Match, PlayerId, Slot};

#[derive(Clone, Copy)]
pub enum Bot {
    Cpu(Level),
    /// The top CPU's movement and reaction time, with one move and no defence.
    Repeating(Slot),
    /// Holds random controls for a few ticks at a time.
    Mashing,
    /// Presses nothing.
    Still,
}

impl Bot {
    pub const TOP: Self = Self::Cpu(Level::TOP);

    pub fn player(self, fight: &Match, player: PlayerId, seed: u64) -> Box<dyn FnMut(&Match) -> Input> {
        let mut cpu = match self {
            Self::Cpu(level) => Cpu::new(fight, player, level, seed),
            Self::Repeating(slot) => Cpu::new(fight, player, Level::TOP, seed).repeating(fight, slot),
            Self::Still => return Box::new(|_| Input::NONE),
            Self::Mashing => {
                let (mut rng, mut held) = (Pcg32::new(seed, 7), Input::NONE);
                return Box::new(move |_| {
                    if rng.next_u32().is_multiple_of(6) {
                        held = Input::from_bits((rng.next_u32() & rng.next_u32()) as u8);
                    }
                    held
                });
            }
        };
        Box::new(move |fight| cpu.input(fight))
    }
}
