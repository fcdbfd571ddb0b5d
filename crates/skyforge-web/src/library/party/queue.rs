//! "Winner stays": the winner keeps their seat, and so their controls, and the loser goes to the back.

use skyforge_core::PlayerId;

use super::EntrantId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Queue {
    /// The two who play next, by seat, and then those who wait.
    pub line: Vec<EntrantId>,
    /// Who won the latest match, and how many in a row.
    pub streak: Option<(EntrantId, u16)>,
    /// The longest streak. It goes by name, since its holder may leave.
    pub best: Option<(String, u16)>,
    /// The queue before the latest result, until someone joins or leaves.
    pub before: Option<Box<Queue>>,
}

impl Queue {
    pub(super) fn new(line: Vec<EntrantId>) -> Self {
        Self { line, ..Self::default() }
    }

    pub fn pair(&self) -> [EntrantId; 2] {
        [self.line[0], self.line[1]]
    }

    pub fn waiting(&self) -> &[EntrantId] {
        &self.line[2..]
    }

    pub fn streak_of(&self, id: EntrantId) -> u16 {
        self.streak.filter(|streak| streak.0 == id).map_or(0, |streak| streak.1)
    }

    pub(super) fn record(&mut self, seat: PlayerId, name: String) {
        self.before = None;
        let (before, winner, loser) = (self.clone(), self.line[seat.index()], self.line[1 - seat.index()]);
        let wins = self.streak_of(winner).saturating_add(1);
        self.streak = Some((winner, wins));
        if self.best.as_ref().is_none_or(|best| wins > best.1) {
            self.best = Some((name, wins));
        }
        self.leave(loser);
        self.join(loser);
        self.before = Some(Box::new(before));
    }

    pub(super) fn join(&mut self, id: EntrantId) {
        self.line.push(id);
        self.before = None;
    }

    /// The first who is waiting takes a seat that is left.
    pub(super) fn leave(&mut self, id: EntrantId) {
        if let Some(seat) = self.pair().iter().position(|&seated| seated == id) {
            self.line.swap(seat, 2);
        }
        self.line.retain(|&other| other != id);
        (self.streak, self.before) = (self.streak.filter(|streak| streak.0 != id), None);
    }
}
