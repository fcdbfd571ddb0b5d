//! Which items are on show: a tab, a search and a page.

use std::rc::Rc;

use skyforge_core::Item;

use super::kinds::{self, KINDS};
use super::{Record, Shelf};

const PAGE_SIZE: usize = 24;

#[derive(Clone, Default, PartialEq)]
pub struct Listing {
    /// An index into [`KINDS`].
    pub kind: usize,
    pub query: String,
    pub page: usize,
}

pub struct Page {
    pub records: Vec<Rc<Record>>,
    /// From zero.
    pub number: usize,
    /// How many pages the search fills: at least one.
    pub count: usize,
}

impl Shelf {
    pub fn count(&self, kind: usize) -> usize {
        self.items().filter(|(_, item)| (KINDS[kind].includes)(item)).count()
    }

    /// The newest come first, and those of one moment go by name.
    pub fn page(&self, listing: &Listing) -> Page {
        let query = folded(&listing.query);
        let mut found: Vec<(u64, &str, &Rc<Record>)> = Vec::new();
        for (record, item) in self.items() {
            if (KINDS[listing.kind].includes)(item) && answers(item, &query) {
                let (age, name) = (u64::MAX - record.entry.saved_at, kinds::name(item));
                found.insert(found.partition_point(|other| (other.0, other.1) <= (age, name)), (age, name, record));
            }
        }
        let count = found.len().div_ceil(PAGE_SIZE).max(1);
        let number = listing.page.min(count - 1);
        let records = found[number * PAGE_SIZE..].iter().take(PAGE_SIZE).map(|found| Rc::clone(found.2)).collect();
        Page { records, number, count }
    }
}

/// Whether every word of `query` is somewhere in the item's name, or begins a word of its traits.
fn answers(item: &Item, query: &str) -> bool {
    let (name, traits) = (folded(kinds::name(item)), folded(&kinds::traits(item).join(" ")));
    query.split(' ').all(|word| name.contains(word) || traits.split(' ').any(|known| known.starts_with(word)))
}

/// Lower case for the basic Latin, Greek and Cyrillic letters, without the download of Unicode's tables.
fn folded(text: &str) -> String {
    let fold = |letter| match letter {
        'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => char::from_u32(u32::from(letter) + 32).unwrap_or(letter),
        _ => letter,
    };
    text.chars().map(fold).collect()
}
