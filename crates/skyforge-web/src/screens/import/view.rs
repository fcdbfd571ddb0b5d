use skyforge_art::art::icons;

use super::ImportForm;
use crate::context::Context;
use crate::dom::{El, el};
use crate::effect::Effect;
use crate::library::vault::Import;
use crate::widgets::View;
use crate::widgets::field::Field;
use crate::widgets::form::{Question, submit};
use crate::widgets::parts::icon;
use crate::widgets::wiring::Wiring;

pub struct ImportView {
    question: Question,
    _wiring: Wiring,
}

impl ImportView {
    pub fn new(mut wiring: Wiring) -> Self {
        // The platform hears what is chosen, as it does a file that is dropped.
        let chooser = el("input", "").attr("type", "file").attr("hidden", "");
        let (choose, opened) = (
            el("button", "action").children([&icon(icons::IMPORT), &el("span", "").text("Choose a file")]),
            chooser.clone(),
        );
        wiring.on(&choose, "click", move |_| opened.0.click());
        let advice = el("p", "copy").text(
            "Paste a code or link (up to 300,000 characters), or choose or drop a file or backup (up to 200 MB). \
             It is merged with what your vault has.",
        );
        let field = Field::new("Code or link", "");
        let import = submit(&mut wiring, &field, "Import", |text| Effect::Import(Import::Pasted(text)).into());
        let question = Question::new(&mut wiring, "IMPORT", &[&advice, &field.0, &chooser], &field, &[choose, import]);
        Self { question, _wiring: wiring }
    }
}

impl View for ImportView {
    type State = ImportForm;

    fn root(&self) -> &El {
        &self.question.form.root
    }

    fn update(&mut self, form: &ImportForm, _: &Context, _seconds: f32) {
        self.question.update(&form.refusal);
    }

    fn first_focus(&self) -> &El {
        &self.question.field.0
    }
}
