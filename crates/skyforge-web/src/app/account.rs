//! The server's answers, and what signing in and out does to the rest of the game.

use serde::de::DeserializeOwned;
use skyforge_core::Item;
use skyforge_sync::{Profile, States};

use super::{App, Layer, Screen};
use crate::effect::{BrowserEffect, EditorStart, Effect, Route};
use crate::library::account::{Call, Reply, Trouble, settings};
use crate::library::vault::SyncTask;
use crate::library::{Library, Picks};
use crate::screens::menu::Menu;
use crate::screens::workshop::Workshop;
use crate::screens::{account, share};

impl App {
    pub(super) fn tend_account(&mut self, seconds: f32) {
        if self.host.has_accounts {
            self.tend_sync(seconds);
            self.browser_effects.extend(self.library.account.next_call().map(BrowserEffect::Call));
        }
    }

    /// The page is in view again, or online again. Another tab may have signed in or out.
    pub fn wake_account(&mut self) {
        if self.host.has_accounts {
            self.library.account.ask(Call::Profile);
            self.library.account.sync.hurry();
        }
    }

    /// Opens the screen that asks whether to join with the code in a link.
    pub(super) fn follow_join_link(&mut self, code: &str) {
        let close = (self.screen() == Screen::Account).then_some(Effect::Close);
        self.change(|_| close.into_iter().chain([Effect::Open(Route::Account(Some(code.into())))]).collect());
    }

    pub fn hear_from_server(&mut self, call: Call, reply: Reply) {
        if matches!(call, Call::MakeLink(_) | Call::OpenLink(_)) {
            return self.hear_of_link(call, reply);
        }
        self.library.account.end_call();
        if let Err(Trouble { name, .. }) = &reply {
            let (account, is_unanswered) = (&mut self.library.account, name.is_empty());
            account.may_have_left |= is_unanswered && matches!(call, Call::SignOut { takes_away: true, .. });
            // This device's standing may not be what it was.
            if ["signed-out", "signed-in", "account"].contains(&&**name) || matches!(call, Call::SignOut { .. }) {
                self.wake_account();
            }
        }
        let outcome = match (&call, reply) {
            (Call::Sync(asked), reply) => return self.hear_of_sync(asked.clone(), parse(reply)),
            (Call::Download, Ok(text)) => {
                self.browser_effects.push(BrowserEffect::Download { name: "account".into(), text });
                Ok(Profile::default())
            }
            (_, reply) => parse(reply).inspect(|profile| self.take_profile(&call, profile)),
        };
        if let (Err(trouble), None) = (&outcome, &self.library.account.profile) {
            self.library.account.sync.fail(trouble.message.clone());
        }
        let mut screens = self.stack.layers.iter_mut();
        if let Some(screen) = screens.find_map(|layer| if let Layer::Account(it) = layer { Some(it) } else { None }) {
            self.browser_effects.extend(screen.hear(&call, outcome.map_err(|trouble| trouble.message)));
        }
    }

    fn take_profile(&mut self, call: &Call, profile: &Profile) {
        let Library { account, vault, .. } = &mut self.library;
        // If the account has gone with its last device, this device's copy is the only one.
        let has_left = matches!(call, Call::SignOut { takes_away: true, .. }) && profile.is_kept;
        let has_left = has_left | (std::mem::take(&mut account.may_have_left) && profile.id.is_empty());
        let is_ledger_of_account = account.signed_in().is_some_and(|left| left.id == vault.ledger.account);
        let is_news = *call == Call::Profile && profile.id.is_empty() && account.signed_in().is_some();
        account.set_profile(profile.clone());
        if is_news {
            self.notify("This device has been signed out, so it no longer syncs.");
        }
        if has_left && is_ledger_of_account {
            self.library.vault.sync(SyncTask::TakeAway);
        }
    }

    /// The menu, the workshop and the editor hold copies, which would go back into Recent.
    pub(super) fn forget_what_was_taken(&mut self, agreed: &States) {
        settings::forget(&mut self.library, agreed);
        let (mode, records) = (self.menu.mode, &self.library.vault.records);
        let is_gone = |item: Item| records.exactly(&item.fingerprint()).is_none();
        if self.editor.draft().cloned().map(Item::Stage).is_some_and(is_gone) {
            let effects = self.editor.open(EditorStart::New, self.library.picks.theme);
            self.perform(effects);
        }
        (self.library.picks.forge, self.library.picks.set_aside) = (Picks::default().forge, None);
        self.notify("Your things have left this device.");
        self.workshop = Workshop::new(self.seeds.next(), self.packs.words.clone());
        self.menu = Menu::new(&self.library.picks, self.seeds.next());
        self.menu.open(mode, &self.library.picks);
    }

    /// A picture of a QR code has been drawn, unless that failed.
    pub fn hear_of_qr_code(&mut self, link: String, picture: Option<String>) {
        let command = match self.screen() {
            Screen::Account => account::Command::QrDrawn(link, picture).into(),
            _ => share::Command::QrDrawn { link, picture }.into(),
        };
        self.change(|app| app.route(None, command));
    }
}

/// A proxy or a hotel's network may answer with a page of its own.
pub(super) fn parse<T: DeserializeOwned>(reply: Reply) -> Result<T, Trouble> {
    serde_json::from_str(&reply?).map_err(|_| Trouble::unreachable())
}
