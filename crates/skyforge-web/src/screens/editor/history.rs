//! Undo and redo, as whole copies of the stage.

use std::mem::replace;

use skyforge_core::Stage;

use super::Editor;

pub const MOST_STEPS: usize = 200;

#[derive(Default)]
pub struct History {
    /// The nearest last, in both.
    pub past: Vec<Stage>,
    pub future: Vec<Stage>,
    /// The latest step is a name being typed, which further letters join.
    pub is_naming: bool,
}

impl Editor {
    /// Makes a step of whatever has changed since `before`.
    pub(super) fn record(&mut self, before: Stage) {
        if before == self.stage {
            return;
        }
        let history = &mut self.history;
        if history.past.len() == MOST_STEPS {
            history.past.remove(0);
        }
        history.past.push(before);
        history.future.clear();
        self.settle();
    }

    pub(super) fn replace(&mut self, stage: Stage) {
        let before = replace(&mut self.stage, stage);
        (self.selected, self.hovered, self.history.is_naming) = (None, None, false);
        self.record(before);
    }

    pub(super) fn rename(&mut self, name: &str) {
        let before = self.stage.clone();
        self.stage.set_name(name);
        if self.history.is_naming {
            self.settle();
        } else {
            self.history.is_naming = before != self.stage;
            self.record(before);
        }
    }

    pub(super) fn travel(&mut self, is_back: bool) {
        let History { past, future, .. } = &mut self.history;
        let (from, to) = if is_back { (past, future) } else { (future, past) };
        if let Some(stage) = from.pop() {
            to.push(replace(&mut self.stage, stage));
            self.selected = None;
            self.settle();
        }
    }

    fn settle(&mut self) {
        self.review();
        (self.has_draft, self.saved.is_due) = (true, true);
        self.edits += 1;
    }
}
