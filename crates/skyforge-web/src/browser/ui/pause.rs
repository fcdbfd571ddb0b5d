//! The pause screen, with a reminder of the controls.

use skyforge_core::Side;

use super::View;
use super::legend::legend;
use super::parts::side_class;
use super::training::Tools;
use super::wiring::{Inbox, Shown, Wiring};
use crate::app::controls::{Control, PAD_LABELS};
use crate::app::{App, Command, Mode};
use crate::browser::dom::{El, el};
use crate::present::art::icons;

pub struct Pause {
    root: El,
    resume: El,
    reason: El,
    tools: Option<Tools>,
    shown_reason: Shown<Option<String>>,
    _wiring: Wiring,
}

impl Pause {
    pub fn new(inbox: &Inbox, app: &App) -> Self {
        let mut wiring = Wiring::new(inbox);
        let resume = wiring.action("primary", Command::Resume, icons::PLAY, "Resume");
        let choices = el("div", "stack").children([&el("h2", "").text("PAUSED"), &resume]);
        if app.mode == Mode::Forge {
            choices.append(&wiring.action("", Command::OpenMoves, icons::LIST, "Move list"));
        }
        let (way_out, leave) = app.way_out();
        let choices = choices.children([
            &wiring.action("", Command::Fight, icons::RESTART, "Restart"),
            &wiring.action("", Command::OpenSettings, icons::SETTINGS, "Settings"),
            &wiring.action("", leave, icons::LEFT, way_out),
        ]);
        let tools = app.crew.training.map(|_| Tools::new(&mut wiring));
        let reason = el("p", "reason");
        let aside = el("div", "aside").child(&reason).children(tools.as_ref().map(|tools| &tools.root));
        if tools.is_some() && app.uses_pad(Side::One) {
            aside.append(&el("p", "copy").text("While frozen, Up on the pad plays one tick."));
        }
        let panel = el("div", "panel").children([&choices, &aside.children([&legend(app), &reminder(app)])]);
        Self {
            root: el("div", "screen paused").child(&panel),
            resume,
            reason,
            tools,
            shown_reason: Shown::default(),
            _wiring: wiring,
        }
    }
}

impl View for Pause {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, app: &App, _seconds: f32) {
        if let Some(reason) = self.shown_reason.change(app.missing_pads()) {
            self.reason.set_text(reason.as_deref().unwrap_or(""));
        }
        if let (Some(tools), Some(training)) = (&mut self.tools, app.crew.training) {
            tools.update(training);
        }
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.resume)
    }
}

fn reminder(app: &App) -> El {
    let heading = |text: &str, class: &str| el("th", class).attr("scope", "col").text(text);
    let [one, two] = Side::BOTH.map(|side| match app.lone_player() {
        Some(lone) => heading(["Keys", "or"][side], &side_class("", lone)),
        None => heading(&format!("P{}", side.number()), &side_class("", side)),
    });
    let table = el("table", "reminder").child(&el("tr", "").children([&el("td", ""), &one, &two, &heading("Pad", "")]));
    for (index, name) in app.mode.control_names().into_iter().enumerate() {
        let [one, two] =
            Side::BOTH.map(|side| app.settings.keys.labels_in(app.mode, Control { side, index }).join(" or "));
        let cells = [&one, &two, PAD_LABELS[index]].map(|label| el("td", "").child(&el("kbd", "").text(label)));
        table.append(&el("tr", "").child(&el("th", "").attr("scope", "row").text(name)).children(&cells));
    }
    table
}
