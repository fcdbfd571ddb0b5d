//! Stepping through a list of choices.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Previous,
    Next,
}

impl Direction {
    /// The neighbour of `current` in `all`, which goes round.
    pub fn from<T: Copy + PartialEq>(self, current: T, all: &[T]) -> T {
        let index = all.iter().position(|&one| one == current).unwrap_or(0);
        all[(index + if self == Self::Next { 1 } else { all.len() - 1 }) % all.len()]
    }
}
