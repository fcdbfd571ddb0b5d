use skyforge_core::LONGEST_NAME;

use super::{Command, RenameForm};
use crate::context::Context;
use crate::dom::{El, el};
use crate::library::vault::kinds;
use crate::widgets::View;
use crate::widgets::field::Field;
use crate::widgets::form::{Question, submit};
use crate::widgets::item_picture::plaque;
use crate::widgets::wiring::Wiring;

pub struct RenameView {
    question: Question,
    letters: El,
    _wiring: Wiring<Command>,
}

impl RenameView {
    pub fn new(mut wiring: Wiring<Command>, RenameForm { item, .. }: &RenameForm) -> Self {
        let field = Field::new("Name", &kinds::name(item));
        field.select();
        let advice = el("p", "copy").text(&format!("Up to {LONGEST_NAME} characters."));
        let (letters, rename) =
            (field.letters(&mut wiring), submit(&mut wiring, &field, "Rename", |name| Command(name).into()));
        let question =
            Question::new(&mut wiring, "RENAME", &[&plaque(item), &field.0, &advice, &letters], &field, &[rename]);
        Self { question, letters, _wiring: wiring }
    }
}

impl View for RenameView {
    type State = RenameForm;

    fn root(&self) -> &El {
        &self.question.form.root
    }

    fn update(&mut self, form: &RenameForm, context: &Context, _seconds: f32) {
        self.letters.set_class("offered", context.has_pad());
        self.question.update(&form.refusal);
    }

    fn first_focus(&self) -> &El {
        &self.question.field.0
    }
}
