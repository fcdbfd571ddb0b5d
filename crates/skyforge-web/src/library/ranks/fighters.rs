//! Which record, or which of the roster, each name in the scores stands for.

use std::rc::Rc;

use fnv::{FnvHashMap, FnvHashSet};
use skyforge_core::{Character, Design, Entrant, Item, Score, fingerprint};

use crate::library::vault::{Kind, RecordList, Summary};

#[derive(Clone, Default)]
pub struct Fighter {
    pub key: u64,
    /// A record's. Any other fighter goes by the name that it last fought under.
    pub name: Option<String>,
    pub traits: Vec<String>,
}

/// Both by [`Entrant::fighter`], which copies of a fighter share.
#[derive(Default)]
pub struct Fighters {
    by_name: FnvHashMap<(u64, String), Rc<Fighter>>,
    under_any_name: FnvHashMap<u64, Rc<Fighter>>,
}

impl Fighters {
    /// Where several claim a name, the roster beats a record, and a record's present beats another's past.
    pub fn in_scores(scores: &[&Score], records: &RecordList) -> Self {
        let entered: FnvHashSet<u64> =
            scores.iter().flat_map(|score| score.entrants.iter()).map(|one| one.fighter).collect();
        let (mut past, mut present) = (Vec::new(), Vec::new());
        for record in records.newest(|record| record.kind() == Some(Kind::Fighters)) {
            let Some(Summary { name, traits, entrant: Some(entrant), .. }) = record.summary() else { continue };
            if !entered.contains(entrant) && record.entry.earlier.is_empty() {
                continue;
            }
            let key = from_hex(&fingerprint(record.id())).unwrap_or(*entrant);
            let fighter = Rc::new(Fighter { key, name: Some(name.clone()), traits: traits.clone() });
            for version in &record.entry.earlier {
                let entrant = version.entrant.as_deref().and_then(from_hex);
                past.extend(entrant.map(|entrant| ((entrant, version.name.clone()), Rc::clone(&fighter))));
            }
            present.push(((*entrant, name.clone()), fighter));
        }
        let roster: Vec<_> = Character::ALL.iter().filter_map(|&character| of_roster(character)).collect();
        let nameless = roster.iter().chain(&past).chain(&present).map(|((entrant, _), one)| (*entrant, Rc::clone(one)));
        Self { under_any_name: nameless.collect(), by_name: past.into_iter().chain(present).chain(roster).collect() }
    }

    pub fn find(&self, entrant: &Entrant) -> Rc<Fighter> {
        let known = self.by_name.get(&(entrant.fighter, entrant.name.clone()));
        let known = known.or_else(|| self.under_any_name.get(&entrant.fighter)).cloned();
        known.unwrap_or_else(|| Rc::new(Fighter { key: entrant.fighter, ..Fighter::default() }))
    }
}

fn of_roster(character: Character) -> Option<((u64, String), Rc<Fighter>)> {
    let Summary { name, traits, entrant, .. } = Summary::of(&Item::Fighter(Design::of(character)));
    Some(((entrant?, name), Rc::new(Fighter { key: entrant?, name: None, traits })))
}

fn from_hex(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok()
}
