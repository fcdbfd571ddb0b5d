//! The card that asks who takes over.

use skyforge_core::{PerPlayer, PlayerId};

use super::card;
use crate::dom::{El, el};
use crate::input::{Hints, Seating};
use crate::screens::viewer::{Command, Viewer, seats};
use crate::widgets::parts::player_class;
use crate::widgets::wiring::{Shown, Wiring};

pub struct Question {
    pub root: El,
    seats: PerPlayer<El>,
    group: El,
    /// The tick that it was last made right for, and whether the group then had controls.
    shown_for: Shown<(u32, bool)>,
}

impl Question {
    pub fn new(wiring: &mut Wiring<Command>, viewer: &Viewer) -> Self {
        let (fight, names) = (&viewer.active.runner.fight, viewer.active.info.names());
        let seats = fight.per_player(|player| {
            let button = wiring.button(&player_class("action seat", player), Command::TakeOver(Some(player)));
            let label = el("span", "").text(&format!("P{}", player.number()));
            let has_mark = names.len() > PlayerId::PAIR.len();
            button.attr("title", names[player]).children(&has_mark.then(|| el("i", "player-mark"))).child(&label)
        });
        let group = wiring.button("action", Command::TakeOver(None));
        let root = card("Play on from here as", &[&*seats, std::slice::from_ref(&group)].concat());
        root.set_hidden(true);
        Self { root, seats, group, shown_for: Shown::default() }
    }

    /// Offers what can be taken at the moment on screen.
    pub fn refresh(&mut self, viewer: &Viewer, hints: Hints) {
        let fight = &viewer.active.runner.fight;
        let (standing, group) = (seats::standing(fight), seats::group(fight, &viewer.active.info));
        let hints = Hints { seating: Seating::new(viewer.active.mode(), group.clone()), ..hints };
        let has_controls = group.iter().all(|&player| hints.controls_name(player).is_some());
        if self.shown_for.change((fight.tick(), has_controls)).is_none() {
            return;
        }
        fight.players().for_each(|player| self.seats[player].set_hidden(!standing.contains(&player)));
        self.group.set_hidden(group.is_empty() || !has_controls);
        self.group.set_text(&seats::group_name(fight, &group));
    }

    pub fn focus(&self) {
        self.seats.iter().find(|seat| !seat.0.hidden()).into_iter().for_each(El::focus);
    }
}
