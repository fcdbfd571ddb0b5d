//! What is on show: a tab, a search and a page.

use std::ops::Range;

use skyforge_core::{Item, Score};

use super::{Kind, Record, Records, Shelf, kinds};
use crate::app::ranks::{self, Standing, Table};

const PAGE_SIZE: usize = 24;

#[derive(Clone, Default, PartialEq)]
pub struct Listing {
    pub kind: Kind,
    pub query: String,
    pub page: usize,
    pub table: Table,
}

/// It has standings on the ranks' tab, and records on the others.
#[derive(Default)]
pub struct Page {
    pub records: Records,
    pub standings: Vec<Standing>,
    /// Whose rivals the standings are.
    pub subject: Option<Standing>,
    /// From zero.
    pub number: usize,
    /// How many pages the search fills: at least one.
    pub count: usize,
}

impl Page {
    /// Turns to page `wanted` of `found` things, or to the last, and returns which of them are on it.
    fn turn_to(&mut self, wanted: usize, found: usize) -> Range<usize> {
        self.count = found.div_ceil(PAGE_SIZE).max(1);
        self.number = wanted.min(self.count - 1);
        self.number * PAGE_SIZE..found.min((self.number + 1) * PAGE_SIZE)
    }
}

impl Shelf {
    pub fn page(&self, listing: &Listing) -> Page {
        let (query, mut page) = (folded(&listing.query), Page::default());
        if listing.kind == Kind::Ranks {
            let scores = self.newest(Kind::Ranks, &|_| true);
            let mut found =
                ranks::standings(&mut scores.iter().rev().filter_map(|record| record.score()), listing.table);
            page.subject = found.iter().find(|standing| Some(standing.id) == listing.table.subject).cloned();
            found.retain(|standing| standing.is_listed && answers(&standing.title(), "", &query));
            page.standings = found[page.turn_to(listing.page, found.len())].into();
        } else {
            let is_found = |item: &Item| answers(&kinds::name(item), &kinds::traits(item).join(" "), &query);
            let found = self.newest(listing.kind, &|record| query.is_empty() || record.item().is_some_and(is_found));
            page.records = found[page.turn_to(listing.page, found.len())].into();
        }
        page
    }

    /// A tab as it opens. The ranks start on the table that the latest match is in.
    pub(super) fn tab(&self, kind: Kind) -> Listing {
        let scores = self.newest(Kind::Ranks, &|_| kind == Kind::Ranks);
        let with_cpu = scores.first().and_then(|record| record.score()).is_some_and(ranks::has_cpu);
        Listing { kind, table: Table { with_cpu, subject: None }, ..Listing::default() }
    }
}

impl Record {
    pub(super) fn score(&self) -> Option<&Score> {
        if let Some(Item::Score(score)) = self.item() { Some(score) } else { None }
    }
}

/// Whether every word of `query` is somewhere in `name`, or begins a word of `traits`.
fn answers(name: &str, traits: &str, query: &[char]) -> bool {
    let (name, traits) = (folded(name), folded(traits));
    let is_space = |letter: &char| *letter == ' ';
    query.split(is_space).all(|word| {
        (0..name.len()).any(|start| name[start..].starts_with(word))
            || traits.split(is_space).any(|known| known.starts_with(word))
    })
}

/// Lower case for the basic Latin, Greek and Cyrillic letters, without the download of Unicode's tables.
fn folded(text: &str) -> Vec<char> {
    let fold = |letter| match letter {
        'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => char::from_u32(u32::from(letter) + 32).unwrap_or(letter),
        _ => letter,
    };
    text.chars().map(fold).collect()
}
