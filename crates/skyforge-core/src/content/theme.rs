//! The fifteen places a fight can be set in. A theme never changes a match.

/// The look of a stage. Tables in other crates are indexed by [`Theme::index`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    Ruins,
    SkyGarden,
    Clockwork,
    VolcanicShelf,
    Frostline,
    NeonGrid,
    MushroomGrove,
    ShipDeck,
    TempleSteps,
    CloudFactory,
    CrystalCavern,
    Junkyard,
    SunkenLab,
    Thornway,
    AuroraRing,
}

impl Theme {
    /// Every theme, in stage order.
    pub const ALL: &[Self] = &[
        Self::Ruins,
        Self::SkyGarden,
        Self::Clockwork,
        Self::VolcanicShelf,
        Self::Frostline,
        Self::NeonGrid,
        Self::MushroomGrove,
        Self::ShipDeck,
        Self::TempleSteps,
        Self::CloudFactory,
        Self::CrystalCavern,
        Self::Junkyard,
        Self::SunkenLab,
        Self::Thornway,
        Self::AuroraRing,
    ];

    /// The position in [`Theme::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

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
