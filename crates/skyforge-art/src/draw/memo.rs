//! A small cache for browser objects that are costly to make every frame.

use std::cell::RefCell;

/// Holds at most `capacity` values and starts afresh when full, so it cannot grow over a long session.
pub struct Memo<V> {
    /// Sorted by key.
    entries: RefCell<Vec<(usize, V)>>,
    capacity: usize,
}

impl<V> Memo<V> {
    pub const fn new(capacity: usize) -> Self {
        Self { entries: RefCell::new(Vec::new()), capacity }
    }

    /// Lends out the value for `key`, making it first if need be. Neither closure may use this memo.
    pub fn lend(&self, key: usize, make: impl FnOnce() -> V, borrower: impl FnOnce(&V)) {
        let mut entries = self.entries.borrow_mut();
        let index = match entries.binary_search_by_key(&key, |entry| entry.0) {
            Ok(index) => index,
            Err(mut index) => {
                if entries.len() == self.capacity {
                    entries.clear();
                    index = 0;
                }
                entries.insert(index, (key, make()));
                index
            }
        };
        borrower(&entries[index].1);
    }

    pub fn clear(&self) {
        self.entries.borrow_mut().clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn makes_each_value_once_and_never_outgrows_its_capacity() {
        let memo = Memo::new(3);
        let mut made = Vec::new();
        for key in [5, 1, 5, 3, 1, 7, 7] {
            let make = || {
                made.push(key);
                key * 10
            };
            memo.lend(key, make, |value| assert_eq!(*value, key * 10));
            assert!(memo.entries.borrow().len() <= 3);
        }
        assert_eq!(made, [5, 1, 3, 7]);
    }
}
