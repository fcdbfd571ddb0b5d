//! The Forge on an upright phone, in every theme.

use anyhow::Result;
use glam::Vec2;
use skyforge_core::{BuiltInLayout, Character, Design, MatchRules, Theme};

use super::Sheet;
use super::bout::Bout;

const CANVAS: Vec2 = Vec2::new(390.0, 500.0);

/// The last row has four fighters.
pub fn save() -> Result<()> {
    let sheet = Sheet { name: "phones", columns: 5, cell_width: CANVAS.x, cell_height: CANVAS.y };
    sheet.save(Theme::ALL, |painter, &theme| {
        let (index, players) = (theme.index(), if theme.index() < 10 { 2 } else { 4 });
        let designs: Vec<_> = Character::ALL[index..][..players].iter().copied().map(Design::of).collect();
        let layout = BuiltInLayout::ALL[index % BuiltInLayout::ALL.len()];
        let mut bout = Bout::new(&designs, layout, &MatchRules::USUAL, 1).on_phone(CANVAS);
        bout.play(30 + 130 * index as u32).shoot(painter, &sheet, theme);
        format!("{} · {}", layout.name(), theme.name())
    })
}
