//! The gauntlet as this tab has it: counting its fights, and keeping it in a store that other tabs share.

use std::ops::Deref;

use skyforge_core::Match;

use super::points::health_left;
use super::{Best, Board, Gauntlet, Kind, Ticket, Verdict, format};
use crate::library::{SharedText, Store};

#[derive(Default)]
pub struct SavedGauntlet {
    gauntlet: Box<Gauntlet>,
    /// Grows with every change, so that the page can tell when to draw again.
    pub revision: u32,
    pub stored: SharedText,
}

impl Deref for SavedGauntlet {
    type Target = Gauntlet;

    fn deref(&self) -> &Gauntlet {
        &self.gauntlet
    }
}

impl SavedGauntlet {
    pub fn edit(&mut self) -> &mut Gauntlet {
        (self.revision, self.stored.is_unsaved) = (self.revision + 1, true);
        &mut self.gauntlet
    }

    /// Follows the fight of `ticket`, and gives its verdict once, as it ends.
    ///
    /// The fight is stored as a try from the moment that the player is hurt, so leaving it is no way to a better score.
    pub fn follow(&mut self, ticket: Ticket, fight: &Match) -> Option<Verdict> {
        let (run, Ticket { kind, earlier_tries, .. }) = (self.due(ticket)?, ticket);
        let Some(outcome) = fight.outcome() else {
            let (index, tries) = (run.wins(), earlier_tries.saturating_add(1));
            if run.round().tries < tries && health_left(fight) < 1.0 {
                self.edit().runs[kind as usize].as_mut()?.rounds[index].tries = tries;
            }
            return None;
        };
        let gauntlet = self.edit();
        let turn = gauntlet.next_turn();
        let run = gauntlet.runs[kind as usize].as_mut()?;
        run.turn = turn;
        let verdict = run.record(fight, outcome.winner, earlier_tries);
        // A best rises with each win, so it is kept even if the run is never finished.
        let best = Best { score: run.score(), date: run.date, name: run.fighter.name().into() };
        gauntlet.bests.offer(run.board(), &best);
        if kind == Kind::Daily && best.score > 0 {
            gauntlet.bests.offer(Board::Day, &best);
        }
        Some(verdict)
    }

    /// Takes on what is stored, if that has changed since this tab last saw it. Returns whether it did.
    pub fn load(&mut self, store: &impl Store) -> bool {
        let is_ahead = self.stored.is_ahead_of_store();
        let Some(mut stored) = self.stored.load(store, format::read) else { return false };
        // A best that was stored and is now gone has been taken away by another tab.
        let has_higher_best = is_ahead && stored.bests.merge(&self.bests);
        *self.edit() = stored;
        self.stored.is_unsaved = has_higher_best;
        true
    }

    /// Writes any change, unless the store has a gauntlet that this tab had not seen or cannot read.
    pub fn save(&mut self, store: &impl Store) {
        if self.stored.is_unsaved && !self.load(store) {
            self.stored.is_unsaved = false;
            self.stored.write(store, format::write(self));
        }
    }

    /// `None` if there are no bests yet.
    pub fn bests_to_back_up(&self) -> Option<String> {
        let bests_alone = Gauntlet { bests: self.bests.clone(), ..Gauntlet::default() };
        Board::ALL.iter().any(|&board| self.bests.score(board) > 0).then(|| format::write(&bests_alone))
    }

    /// Takes the higher of each best and a backup's. Returns what to tell the player.
    pub fn restore_bests(&mut self, text: &str) -> &'static str {
        match format::read(text) {
            Ok(backup) if self.edit().bests.merge(&backup.bests) => " The gauntlet's bests are restored.",
            Ok(_) => "",
            Err(_) => " Its gauntlet bests could not be read.",
        }
    }
}
