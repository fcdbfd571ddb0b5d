//! Colours, and the ones that carry a meaning.

use skyforge_core::look::Tone;
use skyforge_core::{MOST_PLAYERS, Status, Team};

/// A 24-bit colour with an opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    pub rgb: u32,
    pub opacity: f32,
}

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(rgb: u32) -> Color {
    Color { rgb, opacity: 1.0 }
}

pub const WHITE: Color = rgb(0xFFFFFF);
pub const BLACK: Color = rgb(0x000000);
pub const NAVY: Color = rgb(0x070B1E);
pub const PLAYERS: [Color; MOST_PLAYERS] = [rgb(0x3EE6FF), rgb(0xFF5CA8), rgb(0xFFD23F), rgb(0x7C83FF)];
pub const REWARD: Color = rgb(0xF59E0B);
pub const DAMAGE: Color = rgb(0xF43F5E);
pub const SPECIAL: Color = rgb(0x8B5CF6);
pub const IMPACT: Color = rgb(0xE2E8F0);
pub const SHIELD: Color = rgb(0xAEDCFF);
pub const HEALTH: Color = rgb(0x10B981);
pub const ICE: Color = rgb(0xB5F1FF);

/// A team's colour, and the ink that reads on it. A and C are light and B and D dark, for those who see few hues.
pub fn of_team(team: Team) -> (Color, Color) {
    [(WHITE, NAVY), (rgb(0xCC4400), WHITE), (rgb(0x8FDB3A), NAVY), (rgb(0x39445F), WHITE)]
        [usize::from(team.number() - 1)]
}

pub fn of_status(status: Status) -> Color {
    match status {
        Status::Burning => rgb(0xFF8A2B),
        Status::Poisoned => rgb(0xA6F03C),
        Status::Slowed => rgb(0x6C9BFF),
        Status::Weakened => rgb(0xC09BFF),
        Status::Enraged => rgb(0xFF3B30),
        Status::Mending => HEALTH.lightened(0.25),
        Status::Thorns => rgb(0xE8D27A),
        Status::Barrier => SHIELD,
    }
}

impl Color {
    /// The same colour with its opacity multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { rgb: self.rgb, opacity: self.opacity * opacity }
    }

    /// `amount` of the way from this colour to `other`, keeping this one's opacity.
    pub fn mixed(self, other: Self, amount: f32) -> Self {
        let channel = |shift: u32| {
            let (from, to) = (f32::from((self.rgb >> shift) as u8), f32::from((other.rgb >> shift) as u8));
            u32::from((from + (to - from) * amount + 0.5) as u8) << shift
        };
        Self { rgb: channel(16) | channel(8) | channel(0), opacity: self.opacity }
    }

    pub fn lightened(self, amount: f32) -> Self {
        self.mixed(WHITE, amount)
    }

    /// Darkens towards navy, so that shadows stay in the game's palette.
    pub fn darkened(self, amount: f32) -> Self {
        self.mixed(NAVY, amount)
    }

    /// What `tone` is in art whose owner has this colour.
    pub fn toned(self, tone: Tone) -> Self {
        match tone {
            Tone::Main => self,
            Tone::Light => self.lightened(0.6),
            Tone::Dark => self.darkened(0.5),
            Tone::White => WHITE,
            Tone::Steel => rgb(0xB9C6E4),
            Tone::Grip => rgb(0x56638F),
            Tone::Fixed(fixed) => rgb(fixed),
        }
    }

    /// As `#rrggbbaa`.
    pub fn css(self) -> String {
        format!("#{:08x}", self.rgb << 8 | u32::from((self.opacity * 255.0 + 0.5) as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_moves_each_channel_separately() {
        assert_eq!(rgb(0xFF0040).mixed(rgb(0x00FF40), 0.5), rgb(0x808040));
    }

    #[test]
    fn css_keeps_leading_zeros_and_opacity() {
        assert_eq!(rgb(0x0000FF).faded(0.5).css(), "#0000ff80");
    }
}
