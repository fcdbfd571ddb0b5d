//! What is on show: a tab, a search and a page.

use std::ops::Range;

use skyforge_core::Item;

use crate::library::ranks::{self, Standing, Table};
use crate::library::vault::{Kind, RecordList, Records, kinds};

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

impl Listing {
    /// A tab as it opens. The ranks start on the table that the latest match is in.
    pub fn of(kind: Kind, records: &RecordList) -> Self {
        let scores = records.newest(Kind::Ranks, |_| kind == Kind::Ranks);
        let with_cpu = scores.first().and_then(|record| record.score()).is_some_and(ranks::has_cpu);
        Self { kind, table: Table { with_cpu, subject: None }, ..Self::default() }
    }

    pub fn page(&self, records: &RecordList) -> Page {
        let (query, mut page) = (self.query.to_lowercase(), Page::default());
        if self.kind == Kind::Ranks {
            let scores = records.newest(Kind::Ranks, |_| true);
            let mut found = ranks::standings(scores.iter().rev().filter_map(|record| record.score()), self.table);
            page.subject = found.iter().find(|standing| Some(standing.id) == self.table.subject).cloned();
            found.retain(|standing| standing.is_listed && answers(&standing.title(), "", &query));
            page.standings = found[page.turn_to(self.page, found.len())].into();
        } else {
            let is_found = |item: &Item| answers(&kinds::name(item), &kinds::traits(item).join(" "), &query);
            let found = records.newest(self.kind, |record| query.is_empty() || record.item().is_some_and(is_found));
            page.records = found[page.turn_to(self.page, found.len())].into();
        }
        page
    }
}

/// Whether every word of the lower-case `query` is somewhere in `name`, or begins a word of `traits`.
fn answers(name: &str, traits: &str, query: &str) -> bool {
    let (name, traits) = (name.to_lowercase(), traits.to_lowercase());
    query.split_whitespace().all(|word| name.contains(word) || traits.split(' ').any(|known| known.starts_with(word)))
}
