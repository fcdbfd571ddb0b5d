//! The fighters, CPU levels and stage that the page's address asks for.

use skyforge_core::{Item, Level, Refusal, Side};

use super::{Pilot, Site};
use crate::app::vault::Kind;
use crate::app::{App, Mode};

/// The parameters that choose something on the menu.
pub const PICK_PARAMETERS: [&str; 5] = ["p1", "p2", "cpu1", "cpu2", "stage"];

impl App {
    /// Opens the Forge if the address has any of its parameters, which `parameter` looks up by name.
    pub fn follow_address(&mut self, parameter: impl Fn(&str) -> Option<String>) {
        let [p1, p2, cpu1, cpu2, stage] = PICK_PARAMETERS.map(parameter);
        let (prompts, levels) = ([p1, p2], [cpu1, cpu2]);
        let names_players = prompts.iter().chain(&levels).any(Option::is_some);
        if !names_players && stage.is_none() {
            return;
        }
        let mut complaints = String::new();
        if names_players {
            self.forge.pilots = [Pilot::Player; 2];
        }
        for side in Side::BOTH {
            let Some(prompt) = &prompts[side] else { continue };
            self.workshop.wish(side, prompt.clone());
            match self.workshop.forge(side) {
                Ok(forged) => self.pick_design(side, forged.design),
                Err(error) => complaints += &format!("p{} gives no fighter. {error} ", side.number()),
            }
        }
        for side in Side::BOTH {
            let Some(text) = &levels[side] else { continue };
            let level = text.parse().ok().and_then(Level::new);
            if level.is_none() {
                complaints += &format!("cpu{} takes a level from 1 to 5, not “{}”. ", side.number(), excerpt(text));
            }
            self.forge.pilots[side] = Pilot::Cpu(level.unwrap_or(Pilot::FIRST_FOE));
        }
        if let Some(Err(complaint)) = stage.map(|text| self.ask_for_stage(text)) {
            complaints += &complaint;
        }
        if !complaints.is_empty() {
            self.notify(complaints);
        }
        self.enter(Mode::Forge);
    }

    /// Takes the address's `stage`. One that may be in the vault waits for [`App::tend_stage`].
    fn ask_for_stage(&mut self, text: String) -> Result<(), String> {
        if let Some(site) = Site::named(&text) {
            self.pick_site(site);
            return Ok(());
        }
        let refusal = match Item::from_code(&text) {
            Ok(Item::Stage(stage)) => return self.try_own(stage),
            Ok(_) => return Err("The address's code is not a stage's.".into()),
            Err(refusal) => refusal,
        };
        if !self.vault.is_ready() {
            self.awaited_stage = Some(text);
            return Ok(());
        }
        let saved = self.vault.shelf.newest(Kind::Stages, &|_| true).iter().find_map(|record| match record.item()? {
            Item::Stage(stage) if record.key == text || stage.name().eq_ignore_ascii_case(&text) => Some(stage.clone()),
            _ => None,
        });
        match (saved, refusal) {
            (Some(stage), _) => self.try_own(stage),
            (None, Refusal::Foreign) => Err(format!("There is no stage called “{}”.", excerpt(&text))),
            (None, _) => Err(format!("The address's stage cannot be opened. {refusal}")),
        }
    }

    /// Once a frame: a test ends with its match, and the address's stage is looked up when the vault has been read.
    pub fn tend_stage(&mut self) {
        if self.bout.is_some() {
            return;
        }
        self.editor.set_testing(false);
        let awaited = self.awaited_stage.take_if(|_| self.vault.is_ready());
        if let Some(Err(complaint)) = awaited.map(|text| self.ask_for_stage(text)) {
            // The rest of the address may have had its own complaints.
            let earlier = self.notice.take().map(|notice| notice.text).unwrap_or_default();
            self.notify(earlier + &complaint);
        }
    }
}

/// Enough of a value to recognise it by, however long an address makes it.
fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
