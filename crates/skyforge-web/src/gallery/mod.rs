//! Contact sheets from the game's own renderer. `cargo xtask gallery` saves each canvas under its id.

mod fighters;
mod flair;
mod prompts;
mod rig;
mod stages;
mod weapons;

use skyforge_art::color::{IMPACT, NAVY};
use skyforge_art::draw::painter::Painter;
use skyforge_art::draw::surface::Surface;

use crate::dom::{El, body, window};

const CAPTION_HEIGHT: f32 = 26.0;

/// Adds every sheet to the page, or only the group that the address names (`#stages`).
pub fn show() {
    let wanted = window().location().hash().unwrap_or_default();
    let groups: &[(&str, fn())] = &[
        ("#fighters", fighters::show),
        ("#flair", flair::show),
        ("#prompts", prompts::show),
        ("#rig", rig::show),
        ("#stages", stages::show),
        ("#weapons", weapons::show),
    ];
    for (name, show) in groups {
        if wanted.is_empty() || wanted == *name {
            show();
        }
    }
    body().set_attr("data-gallery", "ready");
}

/// A grid of captioned pictures.
struct Sheet<'a> {
    name: &'a str,
    columns: usize,
    cell_width: f32,
    cell_height: f32,
}

impl Sheet<'_> {
    /// Adds the sheet to the page. `draw` paints one cell, whose corner is the origin, and returns its caption.
    fn show<T>(&self, subjects: &[T], mut draw: impl FnMut(&Painter, &T) -> String) {
        let (width, height) = (self.cell_width, self.cell_height + CAPTION_HEIGHT);
        let rows = subjects.len().div_ceil(self.columns);
        let sheet = Surface::new(width * self.columns as f32, height * rows as f32, 1.0);
        let painter = &sheet.painter;
        painter.rect(0.0, 0.0, sheet.width, sheet.height).fill(NAVY);
        for (index, subject) in subjects.iter().enumerate() {
            let (x, y) = ((index % self.columns) as f32 * width, (index / self.columns) as f32 * height);
            let mut caption = String::new();
            painter.scoped(|| {
                painter.translate(x, y).rect(0.0, 0.0, width, self.cell_height).clip();
                caption = draw(painter, subject);
            });
            painter.text(&caption, x + width / 2.0, y + height - CAPTION_HEIGHT / 2.0, 13, IMPACT);
        }
        body().append(&El::from(&sheet.canvas).attr("id", self.name));
    }
}
