//! Where a Forge match is fought, and how that is chosen.

use std::rc::Rc;

use skyforge_core::{Blueprint, Flaw, Item, Layout, Refusal, Stage};

use super::excerpt;
use crate::app::App;
use crate::app::vault::Kind;

#[derive(Clone, Debug, PartialEq)]
pub enum Site {
    BuiltIn(Stage),
    /// With the layout that proves it playable.
    Own(Rc<(Blueprint, Layout)>),
}

impl Site {
    pub fn named(name: &str) -> Option<Self> {
        Stage::ALL.iter().copied().find(|stage| stage.name().eq_ignore_ascii_case(name)).map(Self::BuiltIn)
    }

    pub fn own(stage: Blueprint) -> Result<Self, Flaw> {
        let layout = stage.layout()?;
        Ok(Self::Own(Rc::new((stage, layout))))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(stage) => stage.name(),
            Self::Own(own) => own.0.name(),
        }
    }

    pub fn layout(&self) -> Layout {
        match self {
            Self::BuiltIn(stage) => stage.layout(),
            Self::Own(own) => own.1.clone(),
        }
    }

    pub fn blueprint(&self) -> Option<&Blueprint> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Own(own) => Some(&own.0),
        }
    }

    /// The built-in layouts go round, and a player's own stage leads into them.
    pub fn next(&self) -> Self {
        Self::BuiltIn(match self {
            Self::BuiltIn(stage) => super::Turn::Next.among(Stage::ALL, *stage as usize),
            Self::Own(_) => Stage::ALL[0],
        })
    }
}

impl App {
    /// Whether the next match is on `stage`.
    pub fn is_picked(&self, stage: &Blueprint) -> bool {
        self.forge.stage.blueprint() == Some(stage)
    }

    /// For the menu's own tile: the picked one, else the one picked before, else the work in progress.
    pub fn own_stage(&self) -> Option<&Blueprint> {
        self.forge.stage.blueprint().or(self.editor.set_aside.as_ref()).or(self.editor.draft())
    }

    pub(in crate::app) fn pick_site(&mut self, site: Site) {
        if let Some(own) = std::mem::replace(&mut self.forge.stage, site).blueprint() {
            self.editor.set_aside = Some(own.clone());
        }
    }

    /// Returns whether it is playable, and says why if not.
    pub(in crate::app) fn pick_own(&mut self, stage: Blueprint) -> bool {
        self.try_own(stage).map_err(|complaint| self.notify(complaint)).is_ok()
    }

    fn try_own(&mut self, stage: Blueprint) -> Result<(), String> {
        let (theme, name) = (stage.theme(), String::from(stage.name()));
        self.forge.stage = Site::own(stage).map_err(|flaw| format!("“{name}” cannot be played. {flaw}"))?;
        self.picks.theme = theme;
        Ok(())
    }

    /// Takes the address's `stage`. One that may be in the vault waits for [`App::tend_stage`].
    pub(super) fn ask_for_stage(&mut self, text: String) -> Result<(), String> {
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
            self.editor.awaited = Some(text);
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
        self.editor.end_test();
        let awaited = self.editor.awaited.take_if(|_| self.vault.is_ready());
        if let Some(Err(complaint)) = awaited.map(|text| self.ask_for_stage(text)) {
            // The rest of the address may have had its own complaints.
            let earlier = self.notice.take().map(|notice| notice.text).unwrap_or_default();
            self.notify(earlier + &complaint);
        }
    }
}
