//! Where a Forge match is fought.

use std::rc::Rc;

use skyforge_core::{Blueprint, Flaw, Layout, Stage};

#[derive(Clone, Debug, PartialEq)]
pub enum StageChoice {
    BuiltIn(Stage),
    /// With the layout that proves it playable.
    Custom(Rc<(Blueprint, Layout)>),
}

impl StageChoice {
    pub fn named(name: &str) -> Option<Self> {
        Stage::ALL.iter().copied().find(|stage| stage.name().eq_ignore_ascii_case(name)).map(Self::BuiltIn)
    }

    pub fn custom(stage: Blueprint) -> Result<Self, Flaw> {
        let layout = stage.layout()?;
        Ok(Self::Custom(Rc::new((stage, layout))))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(stage) => stage.name(),
            Self::Custom(own) => own.0.name(),
        }
    }

    pub fn layout(&self) -> Layout {
        match self {
            Self::BuiltIn(stage) => stage.layout(),
            Self::Custom(own) => own.1.clone(),
        }
    }

    pub fn blueprint(&self) -> Option<&Blueprint> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Custom(own) => Some(&own.0),
        }
    }

    /// The built-in layouts go round, and a player's own stage leads into them.
    pub fn next(&self) -> Self {
        let later = Stage::ALL.iter().skip_while(|&&stage| *self != Self::BuiltIn(stage)).nth(1);
        Self::BuiltIn(*later.unwrap_or(&Stage::ALL[0]))
    }
}

impl Default for StageChoice {
    fn default() -> Self {
        Self::BuiltIn(Stage::Summit)
    }
}
