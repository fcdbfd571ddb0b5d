//! Loading and saving, and telling the player what has become of a change to the vault.

use super::{App, Layer, Screen};
use crate::effect::Effect;
use crate::library::vault::{Job, Report};
use crate::library::{Store, saved_settings};
use crate::mode::Mode;
use crate::screens::vault::Listing;

impl App {
    /// Opens the menu of `mode` with what was stored.
    pub fn load(&mut self, settings: &impl Store, draft: &impl Store, mode: Mode) {
        self.library.load_settings(settings).into_iter().for_each(|warning| self.notify(warning));
        self.editor.load(draft);
        self.change(|_| vec![Effect::OpenMenu(mode)]);
    }

    /// Writes whatever has changed.
    pub fn save(&mut self, settings: &impl Store, draft: &impl Store) {
        self.library.save_settings(settings).into_iter().for_each(|warning| self.notify(warning));
        self.editor.save(draft);
    }

    pub fn vault_job(&mut self, now_ms: u64) -> Option<Job<'_>> {
        let is_busy = matches!(self.screen(), Screen::Fight | Screen::Replay);
        self.library.vault.next_job(now_ms, is_busy)
    }

    pub(super) fn read_vault_reports(&mut self) {
        for report in std::mem::take(&mut self.library.vault.reports) {
            match (report, self.stack.layers.last_mut()) {
                // On the form that asked for it, where it stays.
                (Report::Failed(why), Some(Layer::Import(form))) => form.refusal = why,
                (Report::Failed(why), Some(Layer::Rename(form))) => form.refusal = why,
                (Report::Failed(text) | Report::Done(text), _) => self.notify(text),
                (Report::Renamed, _) => self.close_form(Screen::Rename),
                (Report::Imported(summary, added, warning), _) => {
                    self.close_form(Screen::Import);
                    if let Some(Layer::Vault(screen)) = self.stack.layers.last_mut() {
                        screen.listing = Listing::of(summary.kind, &self.library.vault.records);
                    }
                    let restore =
                        |text| self.library.settings.restore(saved_settings::read(text).ok().map(|saved| saved.0));
                    let settings = summary.settings.as_deref().map_or("", restore);
                    self.notify(summary.counts(added) + settings + &warning);
                }
            }
        }
    }

    fn close_form(&mut self, form: Screen) {
        if self.screen() == form {
            self.close();
        }
    }
}
