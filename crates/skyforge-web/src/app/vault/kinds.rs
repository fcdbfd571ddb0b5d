//! All that the vault's logic knows about each kind of item.

use skyforge_core::{Author, Design, Item, Replay, Side};

use crate::app::viewer::clock_time;
use crate::app::{App, Mode, Screen};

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

static FACTS: [Facts; 4] = [
    Facts {
        title: "Fighters",
        word: "fighter",
        invitation: [
            "Room for legends",
            "Type anything, fight as it, and save the ones you love here. A friend's link lands here too.",
        ],
    },
    Facts {
        title: "Stages",
        word: "stage",
        invitation: ["Room to build", "Build a stage and save it here. A friend's link lands here too."],
    },
    Facts {
        title: "Replays",
        word: "replay",
        invitation: ["No matches yet", "Your last 20 matches land here. Star one to keep it for good."],
    },
    Facts {
        title: "Ranks",
        word: "score",
        invitation: ["The top spot is open", "Finish a match in the Forge, and both fighters are ranked here."],
    },
];

impl Kind {
    pub const ALL: [Self; 4] = [Self::Fighters, Self::Stages, Self::Replays, Self::Ranks];

    pub fn facts(self) -> &'static Facts {
        &FACTS[self as usize]
    }
}

pub fn name(item: &Item) -> String {
    match item {
        Item::Fighter(design) => design.name().into(),
        Item::Stage(stage) => stage.name().into(),
        Item::Replay(replay) => replay.billing().names().join(" vs "),
        _ => String::new(),
    }
}

/// What is shown under its name, and searched with it.
pub fn traits(item: &Item) -> Vec<String> {
    match item {
        Item::Fighter(design) => {
            let words = [design.element().name(), design.weapon().name(), design.archetype().name()];
            let mut traits: Vec<String> = Vec::new();
            words.into_iter().chain(maker_label(design)).for_each(|word| traits.push(word.into()));
            traits
        }
        Item::Stage(stage) => vec![stage.theme().name().into()],
        Item::Replay(replay) => replay_traits(replay),
        _ => Vec::new(),
    }
}

/// What a model designed says so wherever it is described.
pub fn maker_label(design: &Design) -> Option<&'static str> {
    (design.author() == Author::Model).then_some("Made by AI")
}

fn replay_traits(replay: &Replay) -> Vec<String> {
    let billing = replay.billing();
    let result = replay.outcome().winner.map_or("Draw".into(), |side| [billing.names()[side], " won"].concat());
    let mut traits = vec![result, billing.stage_name.clone(), clock_time(replay.ticks())];
    billing.cpus.iter().flatten().for_each(|level| traits.push(format!("CPU {}", level.number())));
    traits
}

pub(super) fn renamed(item: &Item, name: &str) -> Item {
    let mut item = item.clone();
    match &mut item {
        Item::Fighter(design) => *design = design.clone().with_name(name),
        Item::Stage(stage) => stage.set_name(name),
        _ => {}
    }
    item
}

/// A replay that is saved on purpose is starred, so that it stays.
pub(super) fn takes_star(item: &Item) -> bool {
    matches!(item, Item::Replay(_))
}

impl App {
    /// Whether the next match has `item`: for `side`, if it is a fighter.
    pub fn is_in_play(&self, item: &Item, side: Side) -> bool {
        self.mode == Mode::Forge
            && match item {
                Item::Fighter(design) => *design == *self.forge.designs[side],
                Item::Stage(stage) => self.is_picked(stage),
                _ => false,
            }
    }

    /// A fighter or a stage brings the Forge's menu with it, and a replay the viewer.
    pub(super) fn put_in_play(&mut self, item: Item, side: Side) {
        match item {
            Item::Fighter(design) => {
                let is_choosing = self.screen == Screen::Vault;
                self.enter(Mode::Forge);
                self.pick_design(side, design);
                // The other player may be about to pick too.
                if is_choosing {
                    self.open(Screen::Vault);
                }
            }
            Item::Stage(stage) => self.fight_on(stage),
            Item::Replay(replay) => self.watch(*replay),
            _ => {}
        }
    }
}
