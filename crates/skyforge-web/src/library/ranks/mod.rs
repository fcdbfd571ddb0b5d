//! Elo ratings and records, worked out afresh from the scores of ranked matches.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use skyforge_core::{Entrant, Level, PlayerId, Score};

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
pub fn standings<'a>(scores: impl Iterator<Item = &'a Score>, table: Table) -> Vec<Standing> {
    let mut ladder = Ladder { table, by_id: BTreeMap::new() };
    for score in scores {
        if has_cpu(score) == table.with_cpu {
            ladder.play(score);
        }
        score.entrants.iter().for_each(|entrant| ladder.rename(entrant));
    }
    ladder.ranked()
}

struct Ladder {
    table: Table,
    by_id: BTreeMap<Id, Standing>,
}

impl Ladder {
    /// A mirror match enters its fighter, and changes nothing else.
    fn play(&mut self, score: &Score) {
        let ids = PlayerId::ALL
            .map(|player| &score.entrants[player])
            .map(|entrant| Id(entrant.fighter, entrant.cpu.map_or(0, Level::number)));
        let ratings = ids.map(|id| self.enter(id).rating);
        if ids[0] == ids[1] {
            return;
        }
        let subject = self.table.subject;
        let points = score.winner.map_or(0.5, |winner| if winner == PlayerId::One { 1.0 } else { 0.0 });
        let gain = (STAKE * (points - 1.0 / (1.0 + ODDS_A_POINT.powi(ratings[1] - ratings[0])))).round() as i32;
        for (player, rival, gain) in [(PlayerId::One, PlayerId::Two, gain), (PlayerId::Two, PlayerId::One, -gain)] {
            let standing = self.enter(ids[player]);
            standing.rating += gain;
            if subject.is_none_or(|subject| subject == ids[rival]) {
                let counted = if subject.is_some() { rival } else { player };
                standing.record[score.winner.map_or(2, |winner| usize::from(winner != counted))] += 1;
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

    /// Whoever plays the fighter, it goes by its latest name.
    fn rename(&mut self, entrant: &Entrant) {
        for (_, standing) in self.by_id.range_mut(Id(entrant.fighter, 0)..=Id(entrant.fighter, u8::MAX)) {
            standing.name.clone_from(&entrant.name);
        }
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
