//! Starting a party's matches, counting each result once, and keeping a press too many from skipping a page.

use skyforge_art::sound::Voice;
use skyforge_core::Match;

use super::{App, Layer, Screen};
use crate::input::controls::Steer;
use crate::library::Store;
use crate::library::party::Ticket;
use crate::play::ActiveMatch;
use crate::screens::fight::{Fight, Origin};
use crate::screens::tournament::{Page, Tournament};

/// The podium takes no presses for this long, and then waits for them to stop.
const PODIUM_SECONDS: f32 = 2.0;

/// The party's page that is on show, and whether a match is due.
type Scene = Option<(Page, bool)>;

impl App {
    /// Takes on the stored party, at the start and whenever another tab has changed it.
    pub fn load_party(&mut self, store: &impl Store) {
        let counted = self.is_match_due();
        if self.library.party.load(store) && counted && !self.is_match_due() {
            self.notify("The tournament has moved on in another tab, so this match will not count.");
        }
    }

    pub(super) fn tournament_layer(&mut self) -> Layer {
        Layer::Tournament(Box::new(Tournament::new(&mut self.library.party, &self.packs, self.seeds.next())))
    }

    pub(super) fn start_party_match(&mut self) {
        let Some(ticket) = self.library.party.ticket() else { return };
        let seed = self.seeds.next();
        let (setup, info) = self.library.party.matchup(ticket, &self.library.picks, seed);
        let active = ActiveMatch::new(Match::new(setup), info, None, seed);
        self.show(Box::new(Fight::new(active, Origin::Tournament(ticket))));
        self.perform(vec![Voice::Ready.into()]);
    }

    /// A match that was drawn or is unfinished starts again. One that has counted leads back to the bracket.
    pub(super) fn restart_party_match(&mut self) {
        if self.is_match_due() { self.start_party_match() } else { self.close_down_to(Screen::Tournament) }
    }

    /// Counts a result in the frame in which its match ends, so that nothing done afterwards can lose it.
    pub(super) fn tend_party(&mut self) {
        let winner = self.stack.fight().and_then(|fight| fight.active.runner.fight.outcome()?.winner);
        if let (Some(ticket), Some(winner)) = (self.ticket_on_screen(), winner) {
            self.library.party.record(ticket, winner);
        }
        self.dropped.forget_if_not_due(&self.library.party);
    }

    pub(super) fn party_scene(&self) -> Scene {
        let Some(Layer::Tournament(screen)) = self.stack.top() else { return None };
        Some((screen.page(&self.library.party), self.library.party.ticket().is_some()))
    }

    /// Raises the guard on a new page, whose main button is where the last one's was.
    pub(super) fn guard_party(&mut self, screen_before: Screen, before: Scene) {
        let Some((page, _)) = self.party_scene().filter(|&scene| Some(scene) != before) else { return };
        match (page, before) {
            (Page::Podium, _) if screen_before == Screen::Results || matches!(before, Some((_, true))) => {
                self.devices.guard.hold(PODIUM_SECONDS)
            }
            (Page::Vault(_), _) | (Page::Entrants, None | Some((Page::Vault(_), _))) => {}
            (Page::Entrants, _) if self.library.party.contest().is_some() => {}
            _ => self.devices.guard.hold(0.0),
        }
    }

    /// Notes a press on the party's screen, and returns whether it is one too many. Moving the focus never is.
    pub fn is_stray_in_party(&mut self, steer: Option<Steer>) -> bool {
        steer.and_then(Steer::direction).is_none() && self.is_stray_press()
    }

    fn is_match_due(&self) -> bool {
        self.ticket_on_screen().is_some_and(|ticket| self.library.party.ticket() == Some(ticket))
    }

    fn ticket_on_screen(&self) -> Option<Ticket> {
        if let Origin::Tournament(ticket) = self.stack.fight()?.origin { Some(ticket) } else { None }
    }
}
