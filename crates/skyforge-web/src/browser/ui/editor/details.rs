//! A stage's name and theme, and the layouts to start again from.

use crate::app::editor::{Action, Attention, Request};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::browser::ui::field::Field;
use crate::browser::ui::menu::{StagePicker, layout_tiles};
use crate::browser::ui::wiring::Wiring;

const NAME: &str = "Name, up to 32 characters";

pub struct Details {
    pub root: El,
    name: Field,
    letters: El,
    themes: StagePicker,
}

impl Details {
    pub fn new(wiring: &mut Wiring, app: &App) -> Self {
        let name = Field::new(NAME, app.editor.stage.name());
        name.0.set_attr("maxlength", "32");
        let typed = name.clone();
        wiring.on(&name.0, "input", move |inbox| inbox.post(Command::Editor(Request::Rename(typed.text()))));
        wiring.on(&name.0, "confirm", |inbox| inbox.post(Action::Details.into()));
        let (letters, themes) =
            (name.letters(wiring), StagePicker::new(wiring, |theme| Action::SetTheme(theme).into()));
        let root = el("div", "panel particulars").attr("data-scrolls", "").children([
            &el("p", "eyebrow").text(NAME),
            &name.0,
            &letters,
            &themes.root,
            &el("p", "eyebrow").text("Start again from"),
            &layout_tiles(wiring, |stage| Action::StartFrom(stage).into()).0,
        ]);
        Self { root, name, letters, themes }
    }

    pub fn update(&mut self, app: &App) {
        let editor = &app.editor;
        if editor.attention != Attention::Details {
            return;
        }
        self.letters.set_class("offered", app.has_pad());
        self.themes.update(app);
        if !editor.history.is_naming && self.name.text() != editor.stage.name() {
            self.name.set(editor.stage.name());
        }
    }
}
