//! The strip of previews of the themes.

use skyforge_art::ARENA;
use skyforge_art::canvas::surface::Surface;
use skyforge_art::draw::scenery;
use skyforge_core::Theme;

use super::wiring::{Shown, Wiring};
use crate::dom::{El, el, window};
use crate::effect::ScreenCommand;
use crate::play::theme_caption;

const PREVIEW_WIDTH: f64 = 128.0;

pub struct ThemePicker {
    pub root: El,
    label: El,
    buttons: Vec<El>,
    /// Previews are painted one a frame, so that the menu opens at once.
    painted: usize,
    picked: Shown<String>,
}

impl ThemePicker {
    pub fn new<C: ScreenCommand>(wiring: &mut Wiring<C>, command: fn(Theme) -> C) -> Self {
        let button = |&theme: &Theme| {
            let button = wiring.button("stage", command(theme));
            button.set_style("--light", &scenery::light(theme).css());
            button.attr("aria-label", &theme_caption(theme)).attr("title", theme.name())
        };
        let (label, buttons): (El, Vec<El>) = (el("p", "stage-label"), Theme::ALL.iter().map(button).collect());
        let strip = el("div", "strip").attr("role", "group").attr("aria-label", "Stages").children(&buttons);
        Self {
            root: el("div", "stages").children([&label, &strip]),
            label,
            buttons,
            painted: 0,
            picked: Shown::default(),
        }
    }

    pub fn update(&mut self, picked: Theme, caption: String) {
        if let Some(caption) = self.picked.change(caption) {
            self.label.set_text(caption);
            for (button, &theme) in self.buttons.iter().zip(Theme::ALL) {
                button.set_state("aria-pressed", theme == picked);
            }
        } else if let Some(&theme) = Theme::ALL.get(self.painted) {
            let scale = (PREVIEW_WIDTH * window().device_pixel_ratio().min(2.0)) as f32 / ARENA.x;
            let preview = Surface::new(ARENA.x, ARENA.y, scale);
            scenery::preview(&preview.painter, theme);
            self.buttons[self.painted].append(&El::from(&preview));
            self.painted += 1;
        }
    }
}
