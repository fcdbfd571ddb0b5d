//! The fifteen places a fight can be set in. A theme never changes a match.

use super::choice::choices;

choices! {
    /// The look of a stage, in stage order. Tables in other crates are indexed by [`Theme::index`].
    Theme {
        Ruins, SkyGarden, Clockwork, VolcanicShelf, Frostline, NeonGrid, MushroomGrove, ShipDeck, TempleSteps,
        CloudFactory, CrystalCavern, Junkyard, SunkenLab, Thornway, AuroraRing,
    }
}

impl Theme {
    /// The theme of the following stage; the last is followed by the first.
    pub const fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % Self::ALL.len()]
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Ruins => "Ruins",
            Self::SkyGarden => "Sky Garden",
            Self::Clockwork => "Clockwork",
            Self::VolcanicShelf => "Volcanic Shelf",
            Self::Frostline => "Frostline",
            Self::NeonGrid => "Neon Grid",
            Self::MushroomGrove => "Mushroom Grove",
            Self::ShipDeck => "Ship Deck",
            Self::TempleSteps => "Temple Steps",
            Self::CloudFactory => "Cloud Factory",
            Self::CrystalCavern => "Crystal Cavern",
            Self::Junkyard => "Junkyard",
            Self::SunkenLab => "Sunken Lab",
            Self::Thornway => "Thornway",
            Self::AuroraRing => "Aurora Ring",
        }
    }
}
