//! Every stage.

use anyhow::Result;
use skyforge_art::ARENA;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::color::{NAVY, WHITE};
use skyforge_art::draw::scenery::{self, Backdrop, Slab};
use skyforge_core::Theme;

use super::Sheet;

/// Left, top, width and height.
const PLATFORMS: [[f32; 4]; 4] = [
    [80.0, 620.0, 1120.0, 64.0],
    [200.0, 475.0, 240.0, 18.0],
    [840.0, 475.0, 240.0, 18.0],
    [510.0, 350.0, 260.0, 18.0],
];

pub fn save() -> Result<()> {
    sheet("stages", 3, 0.5).save(Theme::ALL, |painter, &theme| arena(painter, theme, 0.5))?;
    for (page, themes) in Theme::ALL.chunks(2).enumerate() {
        sheet(&format!("stages-full-{}", page + 1), 1, 1.0)
            .save(themes, |painter, &theme| arena(painter, theme, 1.0))?;
    }
    sheet("stage-previews", 5, 0.1).save(Theme::ALL, |painter, &theme| {
        scenery::preview(painter.scale(0.1, 0.1), theme);
        theme.name().to_owned()
    })?;
    sheet("stages-later", 3, 0.35).save(Theme::ALL, |painter, &theme| {
        Backdrop::new(theme, ARENA, 0.35).draw(painter.scale(0.35, 0.35), 75.0, 1.0);
        theme.name().to_owned()
    })?;
    sheet("stage-slabs", 3, 0.4).save(Theme::ALL, |painter, &theme| slab_sizes(painter, theme))
}

fn sheet(name: &str, columns: usize, scale: f32) -> Sheet<'_> {
    Sheet { name, columns, cell_width: 1280.0 * scale, cell_height: 720.0 * scale }
}

fn arena(painter: &Painter, theme: Theme, scale: f32) -> String {
    Backdrop::new(theme, ARENA, scale).draw(painter.scale(scale, scale), 4.0, 0.0);
    for [left, top, width, height] in PLATFORMS {
        Slab::new(theme, width, height, scale).draw(painter, left, top);
    }
    // Stand-ins for fighters. One wears the stage's own light, the hardest colour to pick out.
    for (x, feet, color) in [(300.0, 620.0, scenery::light(theme)), (660.0, 350.0, WHITE)] {
        painter.round_rect(x - 19.0, feet - 52.0, 38.0, 52.0, 12.0).stroke(NAVY, 3.0).fill(color);
    }
    theme.name().to_owned()
}

fn slab_sizes(painter: &Painter, theme: Theme) -> String {
    for (left, top, width, height) in
        [(20.0, 24.0, 40.0, 16.0), (20.0, 110.0, 130.0, 36.0), (180.0, 24.0, 310.0, 200.0)]
    {
        Slab::new(theme, width, height, 1.0).draw(painter, left, top);
    }
    theme.name().to_owned()
}
