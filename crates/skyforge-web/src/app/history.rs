//! The browser's Back button. The tab's history is kept as many entries deep as there are ways back in the game, so
//! that only the first menu lets Back leave the site.
//!
//! An entry is made as its screen opens and not in answer to Back, since browsers skip those made without a gesture.

/// A move that has not arrived by now is late, or went to an entry that the browser no longer has.
const LONGEST_MOVE_SECONDS: f32 = 1.0;

/// What the browser is to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Adds the entry at this depth.
    Push(u32),
    Go(i32),
}

pub struct History {
    /// Of the entry that the tab is on. The one that the page was opened at is 0.
    pub depth: u32,
    deepest: u32,
    /// Where a move that the game asked for is going, and how long it has left.
    moving: Option<(u32, f32)>,
}

impl History {
    pub fn at(depth: u32) -> Self {
        Self { depth, deepest: depth, moving: None }
    }

    /// The next step towards `wanted`, if one is due.
    pub fn step(&mut self, wanted: u32, seconds: f32) -> Option<Step> {
        if let Some((to, seconds_left)) = &mut self.moving {
            *seconds_left -= seconds;
            if *seconds_left > 0.0 {
                return None;
            }
            // A move back is taken as made. If it is only late, asking for it again would leave the site.
            *self = Self::at(self.depth.min(*to));
        }
        if wanted == self.depth {
            // A push takes effect at once, so a move forward is used only to make up for Back.
            self.deepest = self.depth;
            None
        } else if wanted > self.deepest {
            *self = Self::at(self.depth + 1);
            Some(Step::Push(self.depth))
        } else {
            self.moving = Some((wanted, LONGEST_MOVE_SECONDS));
            Some(Step::Go(wanted as i32 - self.depth as i32))
        }
    }

    /// The tab has come to an entry, which has no depth if a link has just made it. Returns whether that was Back.
    pub fn arrive(&mut self, depth: Option<u32>) -> bool {
        let Some(depth) = depth else {
            *self = Self::at(self.depth + 1);
            return false;
        };
        let is_own = self.moving.take().is_some_and(|(to, _)| to == depth);
        self.deepest = if is_own { depth } else { self.deepest.max(depth) };
        depth < std::mem::replace(&mut self.depth, depth) && !is_own
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_are_made_as_screens_open_and_travelled_between_after_back() {
        let mut history = History::at(0);
        assert_eq!([(); 3].map(|()| history.step(2, 0.0)), [Some(Step::Push(1)), Some(Step::Push(2)), None]);
        assert!(history.arrive(Some(1)), "the player went back");
        assert_eq!([(); 2].map(|()| history.step(2, 0.0)), [Some(Step::Go(1)), None]);
        assert!(!history.arrive(Some(2)));
        assert_eq!(history.step(0, 0.0), Some(Step::Go(-2)));
        assert!(!history.arrive(Some(0)), "the game's own move is not Back");
        assert_eq!(history.step(1, 0.0), Some(Step::Push(1)));
    }

    #[test]
    fn forward_and_a_pasted_link_are_not_back() {
        let mut history = History::at(0);
        assert!(!history.arrive(None) && !history.arrive(Some(2)));
        assert_eq!(history.step(0, 0.0), Some(Step::Go(-2)));
    }

    #[test]
    fn a_late_move_back_is_not_repeated_or_taken_for_the_players() {
        let mut history = History::at(3);
        assert_eq!([0.0, 5.0, 5.0].map(|seconds| history.step(1, seconds)), [Some(Step::Go(-2)), None, None]);
        assert!(!history.arrive(Some(1)));
        assert_eq!(history.step(2, 0.0), Some(Step::Push(2)));
    }

    #[test]
    fn an_entry_that_has_gone_is_made_again() {
        let mut history = History::at(1);
        history.arrive(Some(0));
        assert_eq!(
            [0.0, 0.5, 0.6].map(|seconds| history.step(1, seconds)),
            [Some(Step::Go(1)), None, Some(Step::Push(1))]
        );
    }
}
