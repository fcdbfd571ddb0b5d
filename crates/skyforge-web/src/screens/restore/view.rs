use super::{Command, RestoreForm, Source};
use crate::context::Context;
use crate::dom::{El, el};
use crate::effect::Effect;
use crate::library::Preference;
use crate::widgets::View;
use crate::widgets::form::Form;
use crate::widgets::wiring::{Shown, Wiring};

const SOURCES: [(Source, &str); 2] = [(Source::Device, "This device"), (Source::Backup, "Backup")];

pub struct RestoreView {
    form: Form,
    /// A pair for each choice, in the order of [`SOURCES`].
    buttons: Vec<[El; 2]>,
    take_all: El,
    shown: Shown<Vec<(Preference, Source)>>,
    _wiring: Wiring<Command>,
}

impl RestoreView {
    pub fn new(mut wiring: Wiring<Command>, form: &RestoreForm) -> Self {
        let advice = el("p", "copy").text("Everything else is restored. This device has its own choice of these.");
        let (rows, mut buttons) = (el("div", "disputes"), Vec::new());
        for &(preference, _) in &form.choices {
            let name = preference.describe(&form.device).0;
            let pair = SOURCES.map(|(source, label)| {
                let value = el("bdi", "").text(&preference.describe(form.values(source)).1);
                wiring
                    .button("choice", Command::Choose(preference, source))
                    .children([&el("small", "").text(label), &value])
            });
            let row = el("div", "").attr("role", "group").attr("aria-label", &name);
            rows.append(&row.child(&el("b", "").text(&name)).children(&pair));
            buttons.push(pair);
        }
        let take_all = wiring.button("action lead", Command::ChooseAll(Source::Backup)).text("Use the backup's");
        let keep = wiring.button("action", Effect::Close).text("Keep as marked");
        let footer = el("footer", "").child(&el("div", "actions").children([&take_all, &keep]));
        let form = Form::new(&mut wiring, "RESTORE", &[&advice, &rows], &footer);
        Self { form, buttons, take_all, shown: Shown::default(), _wiring: wiring }
    }
}

impl View for RestoreView {
    type State = RestoreForm;

    fn root(&self) -> &El {
        &self.form.root
    }

    fn update(&mut self, form: &RestoreForm, _: &Context, _seconds: f32) {
        for ((_, chosen), pair) in self.shown.change(form.choices.clone()).into_iter().flatten().zip(&self.buttons) {
            pair.iter()
                .zip(SOURCES)
                .for_each(|(button, (source, _))| button.set_state("aria-pressed", source == *chosen));
        }
        self.form.update();
    }

    fn first_focus(&self) -> &El {
        &self.take_all
    }
}
