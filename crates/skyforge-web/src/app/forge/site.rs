//! Where a Forge match is fought, and how that is chosen.

use std::rc::Rc;

use skyforge_core::{Blueprint, Flaw, Layout, Stage};

use crate::app::{App, Mode};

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

    pub(super) fn try_own(&mut self, stage: Blueprint) -> Result<(), String> {
        let (theme, name) = (stage.theme(), String::from(stage.name()));
        self.forge.stage = Site::own(stage).map_err(|flaw| format!("“{name}” cannot be played. {flaw}"))?;
        self.picks.theme = theme;
        Ok(())
    }

    /// Picks it and opens the Forge's menu, or says why it cannot be played.
    pub(in crate::app) fn fight_on(&mut self, stage: Blueprint) {
        if self.pick_own(stage) {
            self.enter(Mode::Forge);
            self.notify(["The next fight is on “", self.forge.stage.name(), "”."].concat());
        }
    }
}
