//! Elo ratings and records, worked out afresh from the scores of ranked matches.

mod fighters;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use skyforge_core::{Level, PlayerId, Score};

use self::fighters::Fighter;
pub use self::fighters::Fighters;

const FIRST_RATING: i32 = 1000;
/// Elo's K: the most that one match can move a rating.
const STAKE: f32 = 32.0;
/// What one point of rating multiplies the odds by, so that 400 points are ten to one.
const ODDS_A_POINT: f32 = 1.005_773;

/// A fighter under any name, and the level of the CPU that plays it, or zero for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(u64, u8);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Table {
    /// Whether it is of the matches with a CPU in them, or of those between two people.
    pub with_cpu: bool,
    /// Makes it a head-to-head table: this entrant's record against each rival.
    pub subject: Option<Id>,
}

#[derive(Clone)]
pub struct Standing {
    pub id: Id,
    name: String,
    /// From one. Equal ratings share a place.
    pub place: usize,
    pub rating: i32,
    /// Wins, losses and draws: its own, or the subject's against it.
    pub record: [u32; 3],
    /// False for one that the subject has never met.
    pub is_listed: bool,
}

impl Standing {
    pub fn title(&self) -> String {
        match self.id {
            Id(_, 0) => self.name.clone(),
            Id(_, level) => format!("{} · CPU {level}", self.name),
        }
    }
}

pub fn has_cpu(score: &Score) -> bool {
    score.entrants.iter().any(|entrant| entrant.cpu.is_some())
}

/// Everyone in `table`, the best first. `scores` come in the order that they were played.
pub fn standings(scores: &[&Score], fighters: &Fighters, table: Table) -> Vec<Standing> {
    let (mut ladder, mut named) = (Ladder { table, by_id: BTreeMap::new() }, BTreeMap::new());
    for score in scores {
        let ids = PlayerId::PAIR.map(|player| {
            let entrant = &score.entrants[player];
            let fighter = fighters.find(entrant);
            let id = Id(fighter.key, entrant.cpu.map_or(0, Level::number));
            named.insert(fighter.key, (fighter.name.clone().unwrap_or_else(|| entrant.name.clone()), fighter));
            id
        });
        if has_cpu(score) == table.with_cpu {
            ladder.play(ids, score.winner);
        }
    }
    let names = distinct_names(&named);
    ladder.by_id.values_mut().for_each(|standing| standing.name.clone_from(&names[&standing.id.0]));
    ladder.ranked()
}

/// Namesakes are told apart by the traits in which they differ, and failing that by a number.
fn distinct_names(named: &BTreeMap<u64, (String, Rc<Fighter>)>) -> BTreeMap<u64, String> {
    let mut namesakes: BTreeMap<&str, Vec<&Fighter>> = BTreeMap::new();
    named.values().for_each(|(name, fighter)| namesakes.entry(name).or_default().push(fighter));
    let (mut names, mut taken) = (BTreeMap::new(), BTreeSet::new());
    for (name, fighters) in namesakes {
        let is_common = |word: &String| fighters.iter().all(|fighter| fighter.traits.contains(word));
        for (number, fighter) in (1..).zip(&fighters) {
            let own: Vec<&str> = fighter.traits.iter().filter(|word| !is_common(word)).map(String::as_str).collect();
            let title = if own.is_empty() { name.into() } else { format!("{name} ({})", own.join(", ")) };
            names.insert(fighter.key, if taken.insert(title.clone()) { title } else { format!("{title} #{number}") });
        }
    }
    names
}

struct Ladder {
    table: Table,
    by_id: BTreeMap<Id, Standing>,
}

impl Ladder {
    /// A mirror match enters its fighter, and changes nothing else.
    fn play(&mut self, ids: [Id; 2], winner: Option<PlayerId>) {
        let ratings = ids.map(|id| self.enter(id).rating);
        if ids[0] == ids[1] {
            return;
        }
        let subject = self.table.subject;
        let points = winner.map_or(0.5, |winner| if winner == PlayerId::One { 1.0 } else { 0.0 });
        let gain = (STAKE * (points - 1.0 / (1.0 + ODDS_A_POINT.powi(ratings[1] - ratings[0])))).round() as i32;
        for (player, rival, gain) in [(PlayerId::One, PlayerId::Two, gain), (PlayerId::Two, PlayerId::One, -gain)] {
            let standing = self.enter(ids[player]);
            standing.rating += gain;
            if subject.is_none_or(|subject| subject == ids[rival]) {
                let counted = if subject.is_some() { rival } else { player };
                standing.record[winner.map_or(2, |winner| usize::from(winner != counted))] += 1;
                standing.is_listed = true;
            }
        }
    }

    fn enter(&mut self, id: Id) -> &mut Standing {
        let is_listed = self.table.subject.is_none();
        self.by_id.entry(id).or_insert(Standing {
            id,
            name: String::new(),
            place: 0,
            rating: FIRST_RATING,
            record: [0; 3],
            is_listed,
        })
    }

    fn ranked(self) -> Vec<Standing> {
        let mut ranked: Vec<Standing> = self.by_id.into_values().collect();
        ranked.sort_by_key(|standing| Reverse(standing.rating));
        let (mut place, mut rating) = (0, i32::MAX);
        for (index, standing) in ranked.iter_mut().enumerate() {
            if standing.rating < rating {
                (place, rating) = (index + 1, standing.rating);
            }
            standing.place = place;
        }
        ranked
    }
}
