//! The two games.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Clash,
    Forge,
}

impl Mode {
    /// As the style sheets and `window.skyforge` know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Clash => "clash",
            Self::Forge => "forge",
        }
    }

    /// In the order of `input::controls::CONTROLS`.
    pub fn control_names(self) -> [&'static str; 8] {
        match self {
            Self::Clash => ["Left", "Right", "Jump", "Down", "Attack", "Damaging jump", "Special", "Shield"],
            Self::Forge => ["Left", "Right", "Jump", "Down", "Light", "Heavy", "Special", "Dodge"],
        }
    }
}
