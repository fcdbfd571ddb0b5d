//! One match between two bots, and what was seen in it.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use skyforge_core::{Button, Cpu, Ending, Event, Input, Level, Match, Setup, Side, Slot, TICKS_PER_SECOND};

/// A stock lost longer than this after the last hit was thrown away.
const UNFORCED_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub enum Bot {
    Cpu(Level),
    /// The top CPU's legs and eyes, with one move and no defence.
    Repeating(Slot),
    /// Holds random controls for a few ticks at a time.
    Mashing,
    /// Presses nothing.
    Still,
}

/// What one side did in one match.
#[derive(Clone, Copy, Default)]
pub struct Record {
    /// 1 for a win and a half for a draw.
    pub score: f64,
    pub timed_out: bool,
    pub ticks: u32,
    pub stocks_lost: u32,
    pub unforced_losses: u32,
    /// Hits by regular moves, and the distance between the fighters summed over them.
    pub regular_hits: u32,
    pub hit_distance: f64,
    pub hits: u32,
    pub combos: u32,
    /// Whether its special landed or, if it has nothing to land, took effect.
    pub special_worked: bool,
    last_hurt_tick: u32,
}

pub fn play(setup: Setup, bots: [Bot; 2], seed: u64) -> [Record; 2] {
    let mut fight = Match::new(setup);
    let mut players = Side::BOTH.map(|side| player(bots[side], &fight, side, seed));
    let mut records = [Record::default(); 2];
    let outcome = loop {
        let inputs = Side::BOTH.map(|side| players[side](&fight));
        fight.step(inputs);
        fight.events().iter().for_each(|event| note(&mut records, event, &fight));
        if let Some(outcome) = fight.outcome() {
            break outcome;
        }
    };
    Side::BOTH.map(|side| Record {
        score: outcome.winner.map_or(0.5, |winner| f64::from(winner == side)),
        timed_out: outcome.ending != Ending::Knockout,
        ticks: fight.tick(),
        ..records[side]
    })
}

fn player(bot: Bot, fight: &Match, side: Side, seed: u64) -> Box<dyn FnMut(&Match) -> Input> {
    let mut cpu = match bot {
        Bot::Cpu(level) => Cpu::new(fight, side, level, seed),
        Bot::Repeating(slot) => Cpu::new(fight, side, Level::TOP, seed).repeating(fight, slot),
        Bot::Still => return Box::new(|_| Input::NONE),
        Bot::Mashing => {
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

fn note(records: &mut [Record; 2], event: &Event, fight: &Match) {
    match *event {
        Event::Hit { contact, .. } | Event::Grabbed { contact } => {
            let (attacker, victim) = (fight.fighter(contact.attacker), fight.fighter(contact.attacker.other()));
            records[contact.attacker.other()].last_hurt_tick = fight.tick();
            let record = &mut records[contact.attacker];
            record.hits += 1;
            record.combos += u32::from(victim.combo_hits() <= 1);
            if contact.slot.button == Button::Special {
                record.special_worked = true;
            } else {
                record.regular_hits += 1;
                record.hit_distance += f64::from(attacker.position().distance(victim.position()));
            }
        }
        Event::Empowered { side, .. } => records[side].special_worked = true,
        Event::Absorbed { contact } => records[contact.attacker.other()].last_hurt_tick = fight.tick(),
        Event::KnockedOut { side, .. } => {
            let record = &mut records[side];
            record.stocks_lost += 1;
            record.unforced_losses += u32::from(fight.tick() - record.last_hurt_tick > UNFORCED_TICKS);
        }
        _ => {}
    }
}
