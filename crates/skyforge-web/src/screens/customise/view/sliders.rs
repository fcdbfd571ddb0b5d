//! The open slot's sliders.

use skyforge_core::Draft;

use crate::dom::{El, el};
use crate::screens::customise::Command;
use crate::screens::customise::slots::Slider;
use crate::widgets::field::Field;
use crate::widgets::wiring::Wiring;

/// As many as any slot has.
const MOST: usize = 3;

struct Row {
    root: El,
    name: El,
    input: Field,
    value: El,
}

pub struct Sliders {
    pub root: El,
    rows: Vec<Row>,
}

impl Sliders {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let (root, mut rows) = (el("div", "sliders"), Vec::new());
        for index in 0..MOST {
            let (name, input, value) = (el("span", ""), Field(el("input", "").attr("type", "range")), el("b", ""));
            let moved = input.clone();
            wiring.on(&input.0, "input", move |inbox| {
                inbox.post(Command::Slide(index, moved.text().parse().unwrap_or_default()))
            });
            let row = Row { root: el("div", "").children([&name, &input.0, &value]), name, input, value };
            root.append(&row.root);
            rows.push(row);
        }
        Self { root, rows }
    }

    pub fn show(&self, sliders: &[Slider], draft: &Draft) {
        for (index, row) in self.rows.iter().enumerate() {
            row.root.set_hidden(index >= sliders.len());
            let Some(slider) = sliders.get(index) else { continue };
            let value = (slider.get)(draft).to_string();
            row.name.set_text(slider.name);
            row.input.0.set_attr("aria-label", slider.name);
            row.input.0.set_attr("min", &slider.range.start().to_string());
            row.input.0.set_attr("max", &slider.range.end().to_string());
            row.input.show(&value);
            row.value.set_text(&value);
        }
    }
}
