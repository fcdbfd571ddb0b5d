//! The "Design with AI" button and its status line.

use crate::app::workshop::Request;
use crate::app::{App, Command};
use crate::browser::designer::{self, Asking};
use crate::browser::dom::{El, el};
use crate::browser::ui::wiring::{Inbox, Shown, Wiring};

pub struct CommissionView {
    pub root: El,
    button: El,
    status: El,
    shown: Shown<String>,
    asking: Option<Asking>,
    inbox: Inbox,
}

impl CommissionView {
    /// `None` where the game is hosted without the designer.
    pub fn new(wiring: &mut Wiring) -> Option<Self> {
        designer::address()?;
        let button = wiring.button("action", Command::Workshop(Request::Commission));
        let status = el("p", "").attr("role", "status");
        let root = el("div", "commission").children([&button, &status]);
        Some(Self { root, button, status, shown: Shown::default(), asking: None, inbox: wiring.inbox.clone() })
    }

    pub fn update(&mut self, app: &App) {
        let commission = &app.workshop.commission;
        if !commission.is_waiting() {
            self.asking = None;
        } else if self.asking.is_none() {
            let inbox = self.inbox.clone();
            let done = move |answer| inbox.post(Command::Workshop(Request::Designed(answer)));
            self.asking = Asking::new(&app.workshop.wishes[app.choosing].prompt, done);
        }
        if let Some(status) = self.shown.change(commission.status()) {
            self.button.set_text(if commission.is_waiting() { "Cancel" } else { "Design with AI" });
            // A screen reader is spared the count of seconds.
            self.status.set_state("aria-busy", commission.is_waiting());
            self.status.set_text(if status.is_empty() { "Sends your words to a language model." } else { status });
        }
    }
}
