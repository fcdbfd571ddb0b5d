//! The strip of stage previews.

use skyforge_core::Theme;

use crate::app::{App, Command};
use crate::browser::dom::{El, el, window};
use crate::browser::draw::scenery;
use crate::browser::draw::surface::Surface;
use crate::browser::ui::parts::{stage_label, venue};
use crate::browser::ui::wiring::{Shown, Wiring};
use crate::present::ARENA;

const PREVIEW_WIDTH: f64 = 128.0;

pub struct StagePicker {
    pub root: El,
    label: El,
    buttons: Vec<El>,
    /// Previews are painted one a frame, so that the menu opens at once.
    painted: usize,
    picked: Shown<String>,
}

impl StagePicker {
    pub fn new(wiring: &mut Wiring, command: fn(Theme) -> Command) -> Self {
        let button = |&theme: &Theme| {
            let button = wiring.button("stage", command(theme));
            button.set_style("--light", &scenery::light(theme).css());
            button.attr("aria-label", &stage_label(theme)).attr("title", theme.name())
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

    pub fn update(&mut self, app: &App) {
        if let Some(venue) = self.picked.change(venue(app)) {
            self.label.set_text(venue);
            for (button, &theme) in self.buttons.iter().zip(Theme::ALL) {
                button.set_state("aria-pressed", theme == app.picks.theme);
            }
        } else if let Some(&theme) = Theme::ALL.get(self.painted) {
            let scale = (PREVIEW_WIDTH * window().device_pixel_ratio().min(2.0)) as f32 / ARENA.x;
            let preview = Surface::new(ARENA.x, ARENA.y, scale);
            scenery::preview(&preview.painter, theme);
            self.buttons[self.painted].append(&preview.element());
            self.painted += 1;
        }
    }
}
