//! Who won and why. A party's match goes by its entrants' names, and says what the winner has reached.

use skyforge_art::announcer::{full_reason, verdict};
use skyforge_core::{Outcome, PlayerId};

use crate::dom::{El, el};
use crate::library::party::Party;
use crate::screens::fight::{Fight, Origin};

pub fn headline(Fight { active, origin, .. }: &Fight, outcome: Outcome, party: &Party) -> Vec<El> {
    let (fight, presentation) = (&active.runner.fight, &active.runner.presentation);
    let reason = full_reason(outcome, fight, &presentation.tallies);
    let (&Origin::Tournament(ticket), Some(winner)) = (origin, outcome.winner) else {
        return vec![el("p", "eyebrow").text(&reason), el("h2", "").text(&verdict(outcome, fight.setup()))];
    };
    let about = |line: El, player: PlayerId, rest: &str| {
        line.children([&el("bdi", "").text(presentation.lineup[player].name()), &el("span", "").text(rest)])
    };
    let loser = PlayerId::PAIR[1 - winner.index()];
    let reason = match reason.strip_prefix(["P1", "P2"][loser.index()]) {
        Some(rest) => about(el("p", "eyebrow"), loser, rest),
        None => el("p", "eyebrow").text(&reason),
    };
    let feat = el("p", "party-feat").text(&party.feat(ticket, winner).unwrap_or_default());
    vec![reason, about(el("h2", "party-victor"), winner, " wins"), feat]
}
