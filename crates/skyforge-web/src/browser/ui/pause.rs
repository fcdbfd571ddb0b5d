//! The pause screen, with a reminder of the controls.

use skyforge_core::Side;

use super::View;
use super::parts::{icon, side_class};
use super::wiring::{Inbox, Wiring};
use crate::app::controls::{CONTROLS, Control, PAD_LABELS};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::present::art::icons;

pub struct Pause {
    root: El,
    resume: El,
    _wiring: Wiring,
}

impl Pause {
    pub fn new(inbox: &Inbox, app: &App) -> Self {
        let mut wiring = Wiring::new(inbox);
        let mut action = |class, command, path, label| {
            wiring.button(class, command).children([&icon(path), &el("span", "").text(label)])
        };
        let resume = action("action primary", Command::Resume, icons::PLAY, "Resume");
        let choices = el("div", "stack").children([
            &el("h2", "").text("PAUSED"),
            &resume,
            &action("action", Command::Fight, icons::RESTART, "Restart"),
            &action("action", Command::OpenSettings, icons::SETTINGS, "Settings"),
            &action("action", Command::ChangeFighters, icons::LEFT, "Change fighters"),
        ]);
        let panel = el("div", "panel").children([&choices, &reminder(app)]);
        Self { root: el("div", "screen paused").child(&panel), resume, _wiring: wiring }
    }
}

impl View for Pause {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, _app: &App, _seconds: f32) {}

    fn first_focus(&self) -> Option<&El> {
        Some(&self.resume)
    }
}

fn reminder(app: &App) -> El {
    let heading = |text: &str, class: &str| el("th", class).attr("scope", "col").text(text);
    let [one, two] = Side::BOTH.map(|side| heading(&format!("P{}", side.number()), &side_class("", side)));
    let table = el("table", "reminder").child(&el("tr", "").children([&el("td", ""), &one, &two, &heading("Pad", "")]));
    for (index, (_, name)) in CONTROLS.iter().enumerate() {
        let [one, two] = Side::BOTH.map(|side| app.settings.keys.label(Control { side, index }));
        let cells = [&one, &two, PAD_LABELS[index]].map(|label| el("td", "").child(&el("kbd", "").text(label)));
        table.append(&el("tr", "").child(&el("th", "").attr("scope", "row").text(name)).children(&cells));
    }
    table
}
