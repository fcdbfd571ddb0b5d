//! Typing a fighter into being.

mod commission;
mod exhibit;
mod prompt;

use skyforge_core::{Author, Item};

use self::commission::CommissionView;
use self::exhibit::Exhibit;
use self::prompt::Prompt;
use super::View;
use super::parts::{hint_at_more, side_class};
use super::wiring::{Inbox, Shown, Wiring};
use crate::app::workshop::{EXAMPLES, Purpose, Request};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::present::art::icons;

pub struct WorkshopView {
    root: El,
    prompt: Prompt,
    exhibit: Exhibit,
    commission: Option<CommissionView>,
    choices: El,
    save: El,
    /// The buttons that need a fighter.
    takers: [El; 4],
    revision: Shown<u32>,
    fighter: Option<Item>,
    is_saved: Shown<bool>,
    _wiring: Wiring,
}

impl WorkshopView {
    pub fn new(inbox: &Inbox, app: &App) -> Self {
        let mut wiring = Wiring::new(inbox);
        let take = |purpose| Command::Workshop(Request::Take(purpose));
        let save = wiring.action("save", take(Purpose::Save), icons::STAR, "Save");
        let takers = [
            save.clone(),
            wiring.action("", take(Purpose::Share), icons::SEND, "Share"),
            wiring.action("use", take(Purpose::Pick), icons::TICK, &format!("Use for P{}", app.choosing.number())),
            wiring.button("action primary", take(Purpose::Fight)).text("Start fight"),
        ];
        let (prompt, exhibit) = (Prompt::new(&mut wiring, app.choosing, &takers[3]), Exhibit::new());
        let commission = CommissionView::new(&mut wiring).inspect(|view| prompt.tools.append(&view.root));
        let choices = el("div", "choices").attr("data-scrolls", "").children([&examples(&mut wiring), &exhibit.card]);
        let back = wiring.action("back", Command::Close, icons::LEFT, "Back");
        let actions = el("footer", "actions").child(&back).children(&takers);
        let panel = el("div", &side_class("panel", app.choosing));
        let panel = panel.children([&prompt.root, &exhibit.stage, &prompt.tools, &choices, &actions]);
        let (root, (revision, is_saved)) = (el("div", "screen workshop forge").child(&panel), Default::default());
        Self {
            root,
            prompt,
            exhibit,
            commission,
            choices,
            save,
            takers,
            revision,
            fighter: None,
            is_saved,
            _wiring: wiring,
        }
    }
}

fn examples(wiring: &mut Wiring) -> El {
    let buttons = EXAMPLES.map(|prompt| wiring.button("", Command::Workshop(Request::Suggest(prompt))).text(prompt));
    el("div", "examples").attr("role", "group").attr("aria-label", "Examples").children(&buttons)
}

impl View for WorkshopView {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, app: &App, _seconds: f32) {
        let workshop = &app.workshop;
        if self.revision.change(workshop.revision).is_some() {
            let is_by_model = workshop.design().is_some_and(|design| design.author() == Author::Model);
            self.prompt.show(&workshop.wishes[app.choosing], workshop.error, is_by_model || !workshop.clues.is_empty());
            self.root.set_class("refused", workshop.error.is_some());
            self.takers.iter().for_each(|button| button.set_state("aria-disabled", workshop.error.is_some()));
            self.fighter = workshop.design().cloned().map(Item::Fighter);
        }
        if let Some(&is_saved) = self.is_saved.change(self.fighter.as_ref().is_some_and(|item| app.vault.holds(item))) {
            self.save.set_class("saved", is_saved);
            self.save
                .0
                .last_child()
                .inspect(|label| label.set_text_content(Some(if is_saved { "Saved" } else { "Save" })));
        }
        self.commission.iter_mut().for_each(|view| view.update(app));
        self.exhibit.update(workshop);
        hint_at_more(&self.root, &self.choices);
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.prompt.field)
    }
}
