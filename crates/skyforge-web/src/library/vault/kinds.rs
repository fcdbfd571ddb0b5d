//! All that the vault's logic knows about each kind of item.

use skyforge_core::{Author, Design, Item, Replay};

use crate::play::clock::clock_time;

/// A tab of the vault.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Fighters,
    Stages,
    Replays,
    Ranks,
}

pub struct Facts {
    pub title: &'static str,
    /// What its codes start with.
    pub word: &'static str,
    /// What its tab says while it is empty: a heading, and a line under it.
    pub invitation: [&'static str; 2],
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Fighters, Self::Stages, Self::Replays, Self::Ranks];

    pub fn facts(self) -> Facts {
        let (title, word, invitation) = match self {
            Self::Fighters => (
                "Fighters",
                "fighter",
                [
                    "Room for legends",
                    "Type anything, fight as it, and save the ones you love here. A friend's link lands here too.",
                ],
            ),
            Self::Stages => (
                "Stages",
                "stage",
                ["Room to build", "Build a stage and save it here. A friend's link lands here too."],
            ),
            Self::Replays => (
                "Replays",
                "replay",
                ["No matches yet", "Your last 20 matches land here. Star one to keep it for good."],
            ),
            Self::Ranks => (
                "Ranks",
                "score",
                ["The top spot is open", "Finish a match in the Forge, and both fighters are ranked here."],
            ),
        };
        Facts { title, word, invitation }
    }
}

pub fn name(item: &Item) -> String {
    match item {
        Item::Fighter(design) => design.name().into(),
        Item::Stage(stage) => stage.name().into(),
        Item::Replay(replay) => replay.info().names().join(" vs "),
        Item::Score(_) => String::new(),
    }
}

/// Isolated, so that a right-to-left name does not turn round the sentence that it is in.
pub(super) fn quoted_name(item: &Item) -> String {
    format!("“\u{2068}{}\u{2069}”", name(item))
}

/// What is shown under its name, and searched with it.
pub fn traits(item: &Item) -> Vec<String> {
    match item {
        Item::Fighter(design) => {
            let words = [design.element().name(), design.weapon().name(), design.archetype().name()];
            words.into_iter().chain(maker_label(design)).map(Into::into).collect()
        }
        Item::Stage(stage) => vec![stage.theme().name().into()],
        Item::Replay(replay) => replay_traits(replay),
        Item::Score(_) => Vec::new(),
    }
}

/// What a model designed says so wherever it is described.
pub fn maker_label(design: &Design) -> Option<&'static str> {
    (design.author() == Author::Model).then_some("Made by AI")
}

fn replay_traits(replay: &Replay) -> Vec<String> {
    let info = replay.info();
    let result = replay.outcome().winner.map_or("Draw".into(), |side| [info.names()[side], " won"].concat());
    let mut traits = vec![result, info.stage_name.clone(), clock_time(replay.ticks())];
    info.cpus.iter().flatten().for_each(|level| traits.push(format!("CPU {}", level.number())));
    traits
}

pub fn renamed(item: &Item, name: &str) -> Item {
    let mut item = item.clone();
    match &mut item {
        Item::Fighter(design) => *design = design.clone().with_name(name),
        Item::Stage(stage) => stage.set_name(name),
        Item::Replay(_) | Item::Score(_) => {}
    }
    item
}

/// A replay that is saved on purpose is starred, so that it stays.
pub(super) fn takes_star(item: &Item) -> bool {
    matches!(item, Item::Replay(_))
}
