//! Who plays whom in the tables of free-for-alls, where one match counts for everyone in it.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use rayon::prelude::*;
use skyforge_core::{Archetype, BuiltInLayout, Character, Design, MOST_PLAYERS, PerPlayer, Setup, WeaponClass};

use super::bodies::{self, Body};
use super::record::{self, Record};
use super::{Row, Table, progress};
use crate::bot::Bot;
use crate::random::{self, draw};

/// What a row's fighters have in common. The rest is drawn for each match.
#[derive(Clone, Copy)]
enum Entrant {
    Fighter(Character),
    Weapon(WeaponClass),
    Archetype(Archetype),
    Body(Body),
}

/// `None` for a table of duels.
pub fn play(table: Table, matches: u32, seed: u64) -> Option<Vec<Row>> {
    let embodied =
        |rows: Vec<bodies::Row>| rows.into_iter().map(|(name, [own, _])| (name, Entrant::Body(own))).collect();
    let entrants: Vec<(String, Entrant)> = match table {
        Table::FourRoster => Character::ALL.iter().map(|&one| (one.name().into(), Entrant::Fighter(one))).collect(),
        Table::FourWeapons => WeaponClass::ALL.iter().map(|&one| (one.name().into(), Entrant::Weapon(one))).collect(),
        Table::FourArchetypes => {
            Archetype::ALL.iter().map(|&one| (one.name().into(), Entrant::Archetype(one))).collect()
        }
        Table::FourPlans => embodied([bodies::plans(), bodies::flight()].concat()),
        Table::FourSizes => embodied(bodies::sizes()),
        Table::Seats => return Some(seats(matches, seed)),
        _ => return None,
    };
    Some(among_four(table, entrants, matches, seed))
}

/// Each round seats the entrants in a ring, in a new order, and plays every four neighbours. So each plays once from
/// each seat.
fn among_four(table: Table, entrants: Vec<(String, Entrant)>, matches: u32, seed: u64) -> Vec<Row> {
    let (count, rounds) = (entrants.len(), matches.div_ceil(MOST_PLAYERS as u32));
    let bar = progress(&format!("{table:?}"), u64::from(rounds) * count as u64);
    let round = |round: u32| {
        let rng = &mut Pcg32::new(seed, round.into());
        let mut ring: Vec<usize> = (0..count).collect();
        ring.sort_by_cached_key(|_| rng.next_u64());
        let mut played = Vec::new();
        for first in 0..count {
            let rows: PerPlayer<usize> = (0..MOST_PLAYERS).map(|seat| ring[(first + seat) % count]).collect();
            let designs = rows.clone().map(|row| entrants[row].1.design(rng));
            played.extend(rows.into_iter().zip(brawl(&designs, draw(BuiltInLayout::ALL, rng), rng)));
            bar.inc(1);
        }
        played
    };
    let played: Vec<(usize, Record)> = (0..rounds).into_par_iter().flat_map_iter(round).collect();
    bar.finish_and_clear();
    let mut rows: Vec<Row> = entrants.into_iter().map(|(name, _)| (name, Vec::new())).collect();
    played.into_iter().for_each(|(row, record)| rows[row].1.push(record));
    rows
}

/// Each start of each layout, among three and among four, with any of the roster on it.
fn seats(matches: u32, seed: u64) -> Vec<Row> {
    let (mut rows, bar) = (Vec::new(), progress("Seats", u64::from(matches) * 2 * BuiltInLayout::ALL.len() as u64));
    for players in 3..=MOST_PLAYERS {
        for &layout in BuiltInLayout::ALL {
            let play = |number: u32| {
                let rng = &mut Pcg32::new(seed, (rows.len() as u64) << 32 | u64::from(number));
                bar.inc(1);
                brawl(&(0..players).map(|_| Design::of(draw(Character::ALL, rng))).collect(), layout, rng)
            };
            let played: Vec<PerPlayer<Record>> = (0..matches).into_par_iter().map(play).collect();
            rows.extend(played[0].players().map(|player| {
                let name = format!("{}, P{} of {players}", layout.name(), player.number());
                (name, played.iter().map(|records| records[player]).collect())
            }));
        }
    }
    bar.finish_and_clear();
    rows
}

fn brawl(designs: &PerPlayer<Design>, layout: BuiltInLayout, rng: &mut Pcg32) -> PerPlayer<Record> {
    let seed = rng.next_u64();
    record::play(Setup::forge(designs.each_ref(), layout, seed), &[Bot::TOP; MOST_PLAYERS], seed)
}

impl Entrant {
    fn design(self, rng: &mut Pcg32) -> Design {
        let (weapon, archetype) = (draw(WeaponClass::ALL, rng), draw(Archetype::ALL, rng));
        match self {
            Self::Fighter(own) => Design::of(own),
            Self::Weapon(own) => random::plain(own, archetype),
            Self::Archetype(own) => random::plain(weapon, own),
            Self::Body(own) => own.given_to(&random::plain(weapon, archetype)),
        }
    }
}
