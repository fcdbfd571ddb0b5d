//! Undo and redo, as whole copies of the fighter.

use std::rc::Rc;

use skyforge_core::Design;

const MOST_STEPS: usize = 200;

#[derive(Default)]
pub struct History {
    /// The nearest last, in both.
    pub past: Vec<Rc<Design>>,
    pub future: Vec<Rc<Design>>,
}

impl History {
    pub fn record(&mut self, before: Rc<Design>) {
        if self.past.len() == MOST_STEPS {
            self.past.remove(0);
        }
        self.past.push(before);
        self.future.clear();
    }

    /// The fighter one step from `present`, if there is one.
    pub fn travel(&mut self, present: &Rc<Design>, is_back: bool) -> Option<Rc<Design>> {
        let (from, to) = if is_back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        from.pop().inspect(|_| to.push(Rc::clone(present)))
    }
}
