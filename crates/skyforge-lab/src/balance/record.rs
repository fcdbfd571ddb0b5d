//! One match between bots, and what was seen in it.

use skyforge_core::{Button, Ending, Event, Match, PerPlayer, Setup, TICKS_PER_SECOND};

use crate::bot::Bot;

/// A stock lost longer than this after the last hit was thrown away.
const UNFORCED_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// What one player did in one match.
#[derive(Clone, Copy, Default)]
pub struct Record {
    /// 1 for a win. A draw shares that among all the players.
    pub score: f64,
    pub timed_out: bool,
    pub ticks: u32,
    pub stocks_lost: u32,
    pub unforced_losses: u32,
    /// Stocks lost by crossing a blast line, and those of them that were unforced.
    pub ring_outs: u32,
    pub unforced_falls: u32,
    /// Hits by regular moves, and the distance between the fighters summed over them.
    pub regular_hits: u32,
    pub hit_distance: f64,
    pub hits: u32,
    pub combos: u32,
    /// Whether its special landed or, if it has nothing to land, took effect.
    pub special_worked: bool,
    last_hurt_tick: u32,
}

pub fn play(setup: Setup, bots: &[Bot], seed: u64) -> PerPlayer<Record> {
    let mut fight = Match::new(setup);
    let mut players = fight.per_player(|player| bots[player.index()].player(&fight, player, seed));
    let mut records = fight.per_player(|_| Record::default());
    let outcome = loop {
        let inputs = fight.per_player(|player| players[player](&fight));
        fight.step(inputs);
        fight.events().iter().for_each(|event| note(&mut records, event, &fight));
        if let Some(outcome) = fight.outcome() {
            break outcome;
        }
    };
    fight.per_player(|player| Record {
        score: outcome.winner.map_or(1.0 / records.len() as f64, |winner| f64::from(winner == player)),
        timed_out: outcome.ending != Ending::Knockout,
        ticks: fight.tick(),
        ..records[player]
    })
}

fn note(records: &mut PerPlayer<Record>, event: &Event, fight: &Match) {
    match *event {
        Event::Hit { contact, .. } | Event::Grabbed { contact } => {
            let (attacker, victim) = (fight.fighter(contact.attacker), fight.fighter(contact.victim));
            records[contact.victim].last_hurt_tick = fight.tick();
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
        Event::Empowered { player, .. } => records[player].special_worked = true,
        Event::Absorbed { contact } => records[contact.victim].last_hurt_tick = fight.tick(),
        Event::KnockedOut { victim, is_ring_out, .. } => {
            let record = &mut records[victim];
            let is_unforced = fight.tick() - record.last_hurt_tick > UNFORCED_TICKS;
            record.stocks_lost += 1;
            record.unforced_losses += u32::from(is_unforced);
            record.ring_outs += u32::from(is_ring_out);
            record.unforced_falls += u32::from(is_ring_out && is_unforced);
        }
        _ => {}
    }
}
