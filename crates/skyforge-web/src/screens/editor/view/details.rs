//! A stage's name and theme, saving a copy of it, and the layouts to start again from.

use skyforge_art::art::icons;

use crate::context::Context;
use crate::dom::{El, el};
use crate::screens::editor::{Action, Attention, Command, Editor};
use crate::widgets::field::Field;
use crate::widgets::layout_tiles::layout_tiles;
use crate::widgets::parts::once;
use crate::widgets::theme_picker::ThemePicker;
use crate::widgets::wiring::Wiring;

const NAME: &str = "Name, up to 32 characters";

pub struct Details {
    pub root: El,
    name: Field,
    letters: El,
    themes: ThemePicker,
}

impl Details {
    pub fn new(wiring: &mut Wiring<Command>, editor: &Editor) -> Self {
        let name = Field::new(NAME, editor.stage.name());
        name.0.set_attr("maxlength", "32");
        let typed = name.clone();
        wiring.on(&name.0, "input", move |inbox| inbox.post(Command::Rename(typed.text())));
        wiring.on(&name.0, "confirm", |inbox| inbox.post(Command::Do(Action::Details)));
        let (letters, themes) =
            (name.letters(wiring), ThemePicker::new(wiring, |theme| Command::Do(Action::SetTheme(theme))));
        let root = el("div", "panel particulars").attr("data-scrolls", "").children([
            &el("p", "eyebrow").text(NAME),
            &name.0,
            &letters,
            &once(wiring.action("", Command::Do(Action::SaveCopy), icons::COPY, "Save a copy")),
            &themes.root,
            &el("p", "eyebrow").text("Start again from"),
            &layout_tiles(wiring, |stage| Command::Do(Action::StartFrom(stage))).0,
        ]);
        Self { root, name, letters, themes }
    }

    pub fn update(&mut self, editor: &Editor, context: &Context) {
        if editor.attention != Attention::Details {
            return;
        }
        self.letters.set_class("offered", context.has_pad());
        self.themes.update(editor.stage.theme(), format!("Theme · {}", editor.stage.theme().name()));
        if !editor.history.is_naming && self.name.text() != editor.stage.name() {
            self.name.set(editor.stage.name());
        }
    }
}
