//! Numbers that count up.

use skyforge_art::ease::out_cubic;

use crate::dom::{El, el};
use crate::widgets::wiring::Shown;

const COUNT_SECONDS: f32 = 0.7;
/// Each kind of figure starts counting this long after the one before.
const TURN_SECONDS: f32 = 0.14;

#[derive(Default)]
pub struct Figures(Vec<Figure>);

struct Figure {
    cell: El,
    value: f32,
    delay: f32,
    shown: Shown<u32>,
}

impl Figures {
    /// A table's cell that counts up to `value`. The first `turn` is 0.
    pub fn cell(&mut self, class: &str, value: f32, turn: usize) -> El {
        let (cell, delay) = (el("td", class), TURN_SECONDS * (turn + 1) as f32);
        self.0.push(Figure { cell: cell.clone(), value, delay, shown: Shown::default() });
        cell
    }

    /// Shows them as they are after `seconds`, and returns whether any has changed.
    pub fn count_up(&mut self, seconds: f32) -> bool {
        let mut has_changed = false;
        for figure in &mut self.0 {
            let counted = figure.value * out_cubic((seconds - figure.delay) / COUNT_SECONDS);
            if let Some(counted) = figure.shown.change(counted.round() as u32) {
                figure.cell.set_text(&counted.to_string());
                has_changed = true;
            }
        }
        has_changed
    }
}
