//! The places that a fight can be set in. A theme never changes a match.

use super::choice::choices;

/// Hands the list of themes to the macro `$take`. Each line names a file of `skyforge-art`, in `draw/scenery/themes`.
/// Codes store positions, so a new one goes at the end.
#[macro_export]
macro_rules! with_themes {
    ($take:ident) => {
        $take! {
            Ruins "Ruins" in ruins,
            SkyGarden "Sky Garden" in sky_garden,
            Clockwork "Clockwork" in clockwork,
            VolcanicShelf "Volcanic Shelf" in volcanic_shelf,
            Frostline "Frostline" in frostline,
            NeonGrid "Neon Grid" in neon_grid,
            MushroomGrove "Mushroom Grove" in mushroom_grove,
            ShipDeck "Ship Deck" in ship_deck,
            TempleSteps "Temple Steps" in temple_steps,
            CloudFactory "Cloud Factory" in cloud_factory,
            CrystalCavern "Crystal Cavern" in crystal_cavern,
            Junkyard "Junkyard" in junkyard,
            SunkenLab "Sunken Lab" in sunken_lab,
            Thornway "Thornway" in thornway,
            AuroraRing "Aurora Ring" in aurora_ring,
        }
    };
}

macro_rules! declare {
    ($($theme:ident $name:literal in $file:ident,)+) => {
        choices! {
            /// Scenery, in menu order.
            Theme { $($theme),+ }
        }

        impl Theme {
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$theme => $name),+
                }
            }
        }
    };
}
with_themes!(declare);

impl Theme {
    /// The last is followed by the first.
    pub const fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % Self::ALL.len()]
    }
}
