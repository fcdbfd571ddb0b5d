use skyforge_art::art::icons;

use super::{Command, Share};
use crate::context::Context;
use crate::dom::{El, el};
use crate::widgets::View;
use crate::widgets::field::Field;
use crate::widgets::form::Form;
use crate::widgets::item_picture::plaque;
use crate::widgets::parts::once;
use crate::widgets::wiring::{Shown, Wiring};

pub struct ShareView {
    form: Form,
    field: Field,
    feedback: El,
    lead: El,
    shown: Shown<(&'static str, Option<String>)>,
    _wiring: Wiring<Command>,
}

impl ShareView {
    pub fn new(mut wiring: Wiring<Command>, Share { item, code, link, .. }: &Share, context: &Context) -> Self {
        let advice = el("p", "copy").text(match link {
            Some(_) if context.host.is_embedded && !context.host.has_public_address => {
                "This site gives each update of the game a new address, so the link may stop working. The code will not."
            }
            Some(_) => "The link holds all of it, so whoever opens it gets exactly this.",
            None => "Its link would be over 8,000 characters, which apps cut off. Send the file instead.",
        });
        let field = Field::new("Link or code", link.as_ref().unwrap_or(code));
        field.0.set_attr("readonly", "");
        let selected = field.clone();
        wiring.on(&field.0, "click", move |_| selected.select());
        let choices = [
            (link.is_some(), Command::CopyLink, icons::LINK, "Copy link"),
            (link.is_some() && context.host.has_share_sheet, Command::OpenShareSheet, icons::SEND, "Share…"),
            (true, Command::CopyCode, icons::COPY, "Copy code"),
            (true, Command::SaveFile, icons::SAVE, "Save file"),
        ];
        let offered = choices.into_iter().filter(|choice| choice.0);
        let buttons: Vec<El> =
            offered.map(|(_, command, path, label)| once(wiring.action("", command, path, label))).collect();
        let (lead, feedback) = (buttons[0].clone(), el("p", "feedback").attr("role", "status"));
        lead.set_class("lead", true);
        let footer = el("footer", "").children([&el("div", "actions").children(&buttons), &feedback]);
        let form = Form::new(&mut wiring, "SHARE", &[&plaque(item), &field.0, &advice], &footer);
        Self { form, field, feedback, lead, shown: Shown::default(), _wiring: wiring }
    }
}

impl View for ShareView {
    type State = Share;

    fn root(&self) -> &El {
        &self.form.root
    }

    fn update(&mut self, share: &Share, _: &Context, _seconds: f32) {
        if let Some((feedback, uncopied)) = self.shown.change((share.feedback, share.uncopied.clone())) {
            self.feedback.set_text(feedback);
            if let Some(text) = uncopied {
                self.field.set(text);
                self.field.select();
            }
        }
        self.form.update();
    }

    fn first_focus(&self) -> &El {
        &self.lead
    }
}
