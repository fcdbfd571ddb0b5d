//! The vault's tabs, and which records each lists.

use crate::library::vault::{Kind, Record};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Fighters,
    Stages,
    Recent,
    Replays,
    Ranks,
    Bin,
}

impl Tab {
    pub const ALL: [Self; 6] = [Self::Fighters, Self::Stages, Self::Recent, Self::Replays, Self::Ranks, Self::Bin];

    pub fn lists(self, record: &Record) -> bool {
        match self {
            Self::Fighters => record.is(Kind::Fighters) && record.is_saved(),
            Self::Stages => record.is(Kind::Stages) && record.is_saved(),
            Self::Recent => (record.is(Kind::Fighters) || record.is(Kind::Stages)) && !record.is_saved(),
            Self::Replays => record.is(Kind::Replays),
            Self::Ranks => record.is(Kind::Scores),
            Self::Bin => record.is_in_bin() && record.kind().is_some_and(|kind| kind != Kind::Scores),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Fighters => "Fighters",
            Self::Stages => "Stages",
            Self::Recent => "Recent",
            Self::Replays => "Replays",
            Self::Ranks => "Ranks",
            Self::Bin => "Bin",
        }
    }

    /// What it says while it is empty: a heading, and a line under it.
    pub fn invitation(self) -> [&'static str; 2] {
        match self {
            Self::Fighters => [
                "Room for legends",
                "Type anything, fight as it, and save the ones you love here. A friend's link lands here too.",
            ],
            Self::Stages => ["Room to build", "Build a stage and save it here. A friend's link lands here too."],
            Self::Recent => [
                "Nothing unsaved",
                "The latest fighters and stages that you type, tweak or build wait here by themselves.",
            ],
            Self::Replays => ["No matches yet", "Your last 20 matches land here. Star one to keep it for good."],
            Self::Ranks => ["The top spot is open", "Finish a match in the Forge, and its fighters are ranked here."],
            Self::Bin => ["The bin is empty", "What you delete, or Recent has no room for, waits here for 30 days."],
        }
    }
}

impl From<Kind> for Tab {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Fighters => Self::Fighters,
            Kind::Stages => Self::Stages,
            Kind::Replays => Self::Replays,
            Kind::Scores => Self::Ranks,
        }
    }
}
