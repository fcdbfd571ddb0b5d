//! A knockout tournament. Its matches are numbered as a heap is: the final is 1, and the winners of 2n and 2n + 1 meet
//! in n.

use std::iter::successors;

use super::EntrantId;

pub const FINAL: usize = 1;
/// By how many rounds follow.
const ROUNDS: [&str; 4] = ["Final", "Semi-final", "Quarter-final", "First round"];

pub fn round_name(number: usize) -> &'static str {
    ROUNDS[number.ilog2() as usize]
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bracket {
    /// The entrants as they came out of the hat. The first ones get the byes.
    pub(super) draw: Vec<EntrantId>,
    /// The winner of each match by its number, and then the places of the first round.
    places: Vec<Option<EntrantId>>,
}

impl Bracket {
    pub(super) fn new(draw: Vec<EntrantId>) -> Self {
        // The usual seeding, in which the first meets the last. It spreads the byes evenly over halves and quarters.
        let mut seeds = vec![0];
        while seeds.len() < draw.len() {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
        }
        let mut places = vec![None; seeds.len()];
        places.extend(seeds.iter().map(|&seed| draw.get(seed).copied()));
        let mut bracket = Self { draw, places };
        for number in FINAL..seeds.len() {
            bracket.places[number] = bracket.sides(number)[0].filter(|_| bracket.is_bye(number));
        }
        bracket
    }

    pub fn rounds(&self) -> u32 {
        self.places.len().ilog2() - 1
    }

    /// Every match's number, byes included, round by round.
    pub fn numbers(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.rounds()).rev().flat_map(|depth| 1 << depth..2 << depth)
    }

    /// The matches that are still to come. The first always has both its entrants.
    pub fn unplayed(&self) -> impl Iterator<Item = usize> {
        self.order_of_play().into_iter().filter(|&number| self.winner(number).is_none())
    }

    /// Each match joins the line once both its entrants are known, so that a winner rests for as long as can be.
    fn order_of_play(&self) -> Vec<usize> {
        let is_match = |number| 2 * number < self.places.len() && !self.is_bye(number);
        let is_ready = |&number: &usize| is_match(number) && !is_match(2 * number) && !is_match(2 * number + 1);
        let (mut order, mut played): (Vec<usize>, _) = (self.numbers().filter(is_ready).collect(), 0);
        while order[played] != FINAL {
            let neighbour = order[played] ^ 1;
            if !is_match(neighbour) || order[..played].contains(&neighbour) {
                order.push(neighbour / 2);
            }
            played += 1;
        }
        order
    }

    /// A match's entrants by seat. The one who played last keeps their seat, and so their controls.
    pub fn seats(&self, number: usize) -> Option<[EntrantId; 2]> {
        let [one, two] = self.pair(number)?;
        let Some(latest) = self.order_of_play().into_iter().rfind(|feeder| feeder / 2 == number) else {
            return Some([one, two]);
        };
        let [left, right] = self.seats(latest)?;
        Some(if left == two || right == one { [two, one] } else { [one, two] })
    }

    /// Who is in a match, as far as that is known.
    pub fn sides(&self, number: usize) -> [Option<EntrantId>; 2] {
        [self.places[2 * number], self.places[2 * number + 1]]
    }

    pub fn pair(&self, number: usize) -> Option<[EntrantId; 2]> {
        let [one, two] = self.sides(number);
        Some([one?, two?])
    }

    pub fn is_bye(&self, number: usize) -> bool {
        4 * number >= self.places.len() && self.pair(number).is_none()
    }

    pub fn winner(&self, number: usize) -> Option<EntrantId> {
        self.places[number]
    }

    /// The winner and the loser of a match that has been played.
    pub fn result(&self, number: usize) -> Option<[EntrantId; 2]> {
        let (winner, [one, two]) = (self.winner(number)?, self.pair(number)?);
        Some([winner, if winner == one { two } else { one }])
    }

    /// The champion, the runner-up and whoever lost a semi-final. `None` until the final is won.
    pub fn podium(&self) -> Option<Vec<EntrantId>> {
        let mut podium = self.result(FINAL)?.to_vec();
        podium.extend([2, 3].into_iter().filter_map(|semi_final| Some(self.result(semi_final)?[1])));
        Some(podium)
    }

    /// How many later results rest on this match's.
    pub fn dependants(&self, number: usize) -> usize {
        way_to_final(number).skip(1).filter(|&later| self.winner(later).is_some()).count()
    }

    pub(super) fn record(&mut self, winner: EntrantId) {
        let next = self.unplayed().next();
        next.and_then(|number| self.decide(number, winner));
    }

    /// `None` unless `winner` is one of the two in that match.
    pub(super) fn decide(&mut self, number: usize, winner: EntrantId) -> Option<()> {
        self.pair(number)?.contains(&winner).then(|| self.places[number] = Some(winner))
    }

    pub(super) fn reopen(&mut self, number: usize) {
        if self.result(number).is_some() {
            way_to_final(number).for_each(|cleared| self.places[cleared] = None);
        }
    }
}

fn way_to_final(number: usize) -> impl Iterator<Item = usize> {
    successors(Some(number), |&number| (number > FINAL).then_some(number / 2))
}
