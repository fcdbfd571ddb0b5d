//! Random use of two tabs, against a simple model of what must be in the store.

use std::collections::BTreeMap;

use skyforge_core::{BuiltInLayout, Piece};

use super::*;
use crate::library::vault::{Seat, Step, Work};

const HOUR_MS: u64 = 3_600_000;

/// Each saved thing is a stage that no other is like under any name, so the model needs no ids of its own.
#[derive(Clone, Debug, PartialEq)]
struct Card {
    stage: Stage,
    is_in_bin: bool,
}

/// What a tab's editor has.
#[derive(Clone, Default)]
struct Board {
    stage: Option<Stage>,
    /// The card that it was begun from, and what that card then had.
    original: Option<(String, Stage)>,
    /// Whether the store has taken its latest edit, and nobody has saved that.
    is_in_recent: bool,
}

struct World {
    disk: Disk,
    tabs: [Vault; 2],
    boards: [Board; 2],
    /// By record id, which the model learns when the card is made and which must then never change.
    cards: BTreeMap<String, Card>,
    /// Ids in the order that they were last saved.
    order: Vec<String>,
    /// A backup's text, and the cards that it has.
    backup: Option<(String, BTreeMap<String, Card>)>,
    made: u32,
    rng: Rng,
}

fn same_but_for_name(one: &Stage, other: &Stage) -> bool {
    one.pieces() == other.pieces()
}

impl World {
    fn fresh_stage(&mut self, name: &str) -> Stage {
        self.made += 1;
        let (mut stage, [column, row]) =
            (Stage::from_layout(BuiltInLayout::Anvil, Theme::Ruins), [self.made % 90, self.made / 90]);
        let left = -500.0 + 10.0 * column as f32;
        stage.set_pieces(&[stage.pieces(), &[Piece::platform(left, left + 60.0, 200.0 + 10.0 * row as f32)]].concat());
        stage.set_name(name);
        stage
    }

    /// The tab has not heard of the other's writes, unless it was refreshed. Returns whether the store had room.
    fn edit(&mut self, tab: usize, edit: Edit) -> bool {
        self.tabs[tab].edit(edit);
        self.disk.serve_vault(&mut self.tabs[tab]);
        !self.disk.is_full
    }

    fn work(&mut self, tab: usize, stage: &Stage, step: Step) -> bool {
        self.edit(tab, Edit::Work(Work::new(Seat::Editor, Item::Stage(stage.clone()), step)))
    }

    /// A player acts only on a card that the tab shows, so this one has heard of it.
    fn choose_card(&mut self, tab: usize, is_in_bin: bool) -> Option<String> {
        self.tabs[tab].doubt();
        self.disk.serve_vault(&mut self.tabs[tab]);
        let ids: Vec<&String> =
            self.cards.iter().filter(|card| card.1.is_in_bin == is_in_bin).map(|card| card.0).collect();
        (!ids.is_empty()).then(|| self.rng.pick(&ids).clone())
    }

    fn put_card(&mut self, id: String, stage: Stage) {
        self.order.retain(|other| *other != id);
        self.order.push(id.clone());
        self.cards.insert(id, Card { stage, is_in_bin: false });
    }

    /// For a card whose name the vault may have numbered.
    fn learn_new_card(&mut self, like: &Stage) -> (String, Stage) {
        let records = self.disk.read().records;
        let found = records.all().find_map(|record| match record.item()? {
            Item::Stage(stage) if same_but_for_name(&stage, like) && !self.cards.contains_key(record.id()) => {
                Some((record.id().to_owned(), stage))
            }
            _ => None,
        });
        found.inspect(|(id, stage)| self.put_card(id.clone(), stage.clone())).expect("a new card")
    }

    fn change_board(&mut self, tab: usize) {
        let name = self.boards[tab].stage.as_ref().map(|stage| stage.name().to_owned());
        let stage = self.fresh_stage(name.as_deref().unwrap_or("New"));
        self.boards[tab].is_in_recent =
            self.work(tab, &stage, if name.is_some() { Step::Edited } else { Step::Started });
        self.boards[tab].stage = Some(stage);
    }

    fn save(&mut self, tab: usize, is_copy: bool) {
        self.change_board(tab);
        let Board { stage: Some(stage), original, .. } = self.boards[tab].clone() else { return };
        if !self.edit(tab, if is_copy { Edit::SaveCopy } else { Edit::Save }(Item::Stage(stage.clone()))) {
            return;
        }
        let is_unchanged = |(id, base): &(String, Stage)| {
            self.cards.get(id).is_some_and(|card| !card.is_in_bin && same_but_for_name(&card.stage, base))
        };
        let (id, stage) = match original.filter(|original| !is_copy && is_unchanged(original)) {
            Some((id, _)) => (id, stage),
            None => self.learn_new_card(&stage),
        };
        self.put_card(id.clone(), stage.clone());
        self.boards[tab] = Board { stage: Some(stage.clone()), original: Some((id, stage)), is_in_recent: false };
    }

    /// A card that has moved on stays as it is, and one that has been deleted comes back.
    fn import(&mut self, tab: usize) {
        let Some((text, cards)) = self.backup.clone() else { return };
        self.choose_card(tab, false);
        self.tabs[tab].import(Import::File(text));
        self.disk.serve_vault(&mut self.tabs[tab]);
        let records = self.disk.read().records;
        let mut cards: Vec<_> = cards.into_iter().filter(|_| !self.disk.is_full).collect();
        cards.sort_by_key(|(id, _)| records.get(id).map(|record| record.entry.order));
        for (id, card) in cards {
            match self.cards.get_mut(&id) {
                Some(own) => own.is_in_bin &= card.is_in_bin,
                None => {
                    self.put_card(id.clone(), card.stage.clone());
                    self.cards.insert(id, card);
                }
            }
        }
    }

    fn act(&mut self) {
        let tab = self.rng.pick(&[0, 1]);
        match self.rng.seed() % 16 {
            0..=2 => self.change_board(tab),
            3..=5 => self.save(tab, false),
            6 => self.save(tab, true),
            7 => {
                let Some(id) = self.choose_card(tab, false) else { return };
                let stage = self.cards[&id].stage.clone();
                self.work(tab, &stage, Step::Chosen);
                self.boards[tab] =
                    Board { stage: Some(stage.clone()), original: Some((id, stage)), is_in_recent: false };
            }
            8 => {
                let (Some(id), name) = (self.choose_card(tab, false), format!("Name {}", self.rng.seed() % 1000))
                else {
                    return;
                };
                if self.edit(tab, Edit::Rename { id: id.clone(), name: name.clone() }) {
                    self.cards.get_mut(&id).unwrap().stage.set_name(&name);
                }
            }
            action @ (9 | 10) => {
                let Some(id) = self.choose_card(tab, action == 10) else { return };
                if self.edit(tab, if action == 10 { Edit::Restore } else { Edit::Delete }(vec![id.clone()])) {
                    self.cards.get_mut(&id).unwrap().is_in_bin ^= true;
                }
            }
            11 => self.backup = Some((self.disk.read().backup(None).write().concat(), self.cards.clone())),
            12 => self.import(tab),
            // Back by years, or a little forward.
            13 => self.disk.now_ms = self.rng.pick(&[HOUR_MS, 500_000 * HOUR_MS, self.disk.now_ms + HOUR_MS]),
            14 => self.disk.is_full = self.rng.seed().is_multiple_of(3),
            _ => (self.tabs[tab], self.boards[tab]) = Default::default(),
        }
    }

    fn check(&self, seed: u64) {
        let records = self.disk.read().records.newest(|record| !record.is_tombstone());
        let stages = records.iter().filter_map(|record| match record.item()? {
            Item::Stage(stage) => Some((record, stage)),
            _ => None,
        });
        let (saved, recent): (Vec<_>, Vec<_>) = stages.partition(|(record, _)| record.is_saved() || record.is_in_bin());
        let found =
            saved.into_iter().map(|(record, stage)| (record.id(), Card { stage, is_in_bin: record.is_in_bin() }));
        let expected = self.order.iter().rev().map(|id| (id.as_str(), self.cards[id].clone()));
        assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "seed {seed}");
        for draft in self.boards.iter().filter(|board| board.is_in_recent).filter_map(|board| board.stage.as_ref()) {
            assert!(recent.iter().any(|(_, stage)| same_but_for_name(stage, draft)), "seed {seed}: a draft is lost");
        }
        let mut codes: Vec<&str> = records.iter().map(|record| record.entry.code.as_str()).collect();
        codes.sort_unstable();
        assert!(codes.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}: a record is doubled");
    }
}

#[test]
fn nothing_is_lost_doubled_or_reordered_by_any_mix_of_edits_tabs_clocks_and_failures() {
    let mut cards_made = 0;
    for seed in 0..40 {
        let (disk, tabs, boards, cards, order) = Default::default();
        let mut world = World { disk, tabs, boards, cards, order, backup: None, made: 0, rng: Rng::new(seed) };
        for _ in 0..100 {
            let (was_full, before) = (world.disk.is_full, world.disk.records.clone());
            world.act();
            assert!(!was_full || world.disk.records == before, "seed {seed}: a failure changed the store");
            world.check(seed);
        }
        cards_made += world.cards.len();
    }
    assert!(cards_made > 300, "only {cards_made} cards were put to the test");
}
