//! Asking for an import or a new name.

use std::rc::Rc;

use skyforge_core::LONGEST_NAME;

use super::changes::{Change, Purpose};
use super::{Record, kinds};
use crate::app::{App, Screen};

/// A question that lies over the list.
pub enum Form {
    Import,
    Rename(Rc<Record>),
}

impl App {
    /// The form on screen, if there is one.
    pub fn vault_form(&self) -> Option<&Form> {
        self.vault.form.as_ref().filter(|_| self.screen == Screen::Vault && self.beneath.last() == Some(&Screen::Vault))
    }

    /// The list goes beneath the form as a screen would, so that every way back leads to it.
    pub(super) fn ask(&mut self, form: Form) {
        if self.screen == Screen::Vault && self.vault_form().is_none() {
            self.beneath.push(Screen::Vault);
            (self.vault.form, self.vault.refusal) = (Some(form), String::new());
        }
    }

    pub(super) fn close_form(&mut self) {
        if self.vault_form().is_some() {
            self.close();
        }
    }

    /// Says why something was not done: on the form that asked for it, where it stays.
    pub(super) fn refuse(&mut self, text: String) {
        if self.vault_form().is_some() { self.vault.refusal = text } else { self.notify(text) }
    }

    pub(super) fn rename(&mut self, name: &str) {
        let Some(Form::Rename(old)) = self.vault_form() else { return };
        let (Some(item), name) = (old.item(), name.trim_ascii()) else { return };
        let (renamed, length) = (kinds::renamed(item, name), name.chars().count());
        if !(1..=LONGEST_NAME).contains(&length) {
            self.refuse(format!("A name has 1 to {LONGEST_NAME} characters, and that has {length}."));
        } else if renamed == *item {
            self.close();
        } else if self.vault.holds(&renamed) {
            self.refuse("Your vault already has one just like it under that name.".into());
        } else {
            let (put, delete) =
                (vec![Record::of(renamed, old.entry.saved_at, old.entry.starred)], vec![Rc::clone(old)]);
            self.vault.queue.waiting.push(Change { delete, ..Change::putting(put, Purpose::Rename) });
        }
    }
}
