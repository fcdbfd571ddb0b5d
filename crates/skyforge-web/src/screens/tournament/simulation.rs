//! A match between two CPUs that is played unseen, a slice in each frame so that the page never waits.

use skyforge_core::{Cpu, Match, MatchRules, PlayerId, TICKS_PER_SECOND};

use crate::library::Library;
use crate::library::party::Ticket;

const TICKS_A_FRAME: u32 = 600;
/// A match with no time limit goes to whoever leads after the longest limit that there is.
const MOST_TICKS: u32 = *MatchRules::SECONDS.end() * TICKS_PER_SECOND;

pub struct Simulation {
    pub ticket: Ticket,
    fight: Box<Match>,
    cpus: Vec<Cpu>,
}

impl Simulation {
    /// Of the match that is due. `None` if a person is in it.
    pub fn new(Library { party, picks, .. }: &Library, seed: u64) -> Option<Self> {
        let ticket = party.ticket()?;
        let (setup, info) = party.matchup(ticket, picks, seed);
        let (fight, mut cpus) = (Box::new(Match::new(setup)), Vec::new());
        for player in PlayerId::PAIR {
            cpus.push(Cpu::new(&fight, player, info.cpus[player]?, seed.wrapping_add(player.number().into())));
        }
        Some(Self { ticket, fight, cpus })
    }

    /// Once the match is over, returns its winner, who is `None` in a draw.
    pub fn advance(&mut self) -> Option<Option<PlayerId>> {
        for _ in 0..TICKS_A_FRAME {
            let inputs = PlayerId::PAIR.map(|player| self.cpus[player.index()].input(&self.fight));
            self.fight.step(inputs);
            if let Some(outcome) = self.fight.outcome() {
                return Some(outcome.winner);
            }
        }
        (self.fight.tick() > MOST_TICKS).then(|| self.fight.leader())
    }
}
