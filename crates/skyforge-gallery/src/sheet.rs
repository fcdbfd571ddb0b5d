//! A grid of captioned pictures.

use anyhow::{Context, Result};
use skyforge_art::canvas::painter::Painter;
use skyforge_art::canvas::surface::Surface;
use skyforge_art::color::{IMPACT, NAVY};

const CAPTION_HEIGHT: f32 = 26.0;

pub struct Sheet<'a> {
    pub name: &'a str,
    pub columns: usize,
    pub cell_width: f32,
    pub cell_height: f32,
}

impl Sheet<'_> {
    /// Writes it to the current folder. `draw` paints one cell, whose corner is the origin, and returns its caption.
    pub fn save<T>(&self, subjects: &[T], mut draw: impl FnMut(&Painter, &T) -> String) -> Result<()> {
        let (width, height) = (self.cell_width, self.cell_height + CAPTION_HEIGHT);
        let rows = subjects.len().div_ceil(self.columns);
        let (sheet_width, sheet_height) = (width * self.columns as f32, height * rows as f32);
        let picture = skyforge_raster::render(sheet_width, sheet_height, 1.0, |painter| {
            painter.rect(0.0, 0.0, sheet_width, sheet_height).fill(NAVY);
            for (index, subject) in subjects.iter().enumerate() {
                let (x, y) = ((index % self.columns) as f32 * width, (index / self.columns) as f32 * height);
                // A clip costs as much as its canvas is large, so each cell has its own.
                let cell = Surface::new(width, self.cell_height, 1.0);
                cell.painter.rect(0.0, 0.0, cell.width, cell.height).fill(NAVY);
                let caption = draw(&cell.painter, subject);
                painter.picture(&cell.into(), x, y);
                painter.text(&caption, x + width / 2.0, y + height - CAPTION_HEIGHT / 2.0, 13, IMPACT);
            }
        });
        let file = format!("{}.png", self.name);
        picture.save_png(&file).with_context(|| format!("could not write {file}"))?;
        println!("{file}");
        Ok(())
    }
}
