//! Where a Forge match is fought.

use std::rc::Rc;

use skyforge_core::{BuiltInLayout, Flaw, Layout, Stage};

#[derive(Clone, Debug, PartialEq)]
pub enum StageChoice {
    BuiltIn(BuiltInLayout),
    /// With the layout that proves it playable.
    Custom(Rc<(Stage, Layout)>),
}

impl StageChoice {
    pub fn named(name: &str) -> Option<Self> {
        BuiltInLayout::ALL.iter().copied().find(|stage| stage.name().eq_ignore_ascii_case(name)).map(Self::BuiltIn)
    }

    pub fn custom(stage: Stage) -> Result<Self, Flaw> {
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

    pub fn custom_stage(&self) -> Option<&Stage> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Custom(own) => Some(&own.0),
        }
    }

    /// The built-in layouts go round, and a player's own stage leads into them.
    pub fn next(&self) -> Self {
        let later = BuiltInLayout::ALL.iter().skip_while(|&&stage| *self != Self::BuiltIn(stage)).nth(1);
        Self::BuiltIn(*later.unwrap_or(&BuiltInLayout::ALL[0]))
    }
}

impl Default for StageChoice {
    fn default() -> Self {
        Self::BuiltIn(BuiltInLayout::Summit)
    }
}
