//! Replays, scores and stages.

use skyforge_core::{BuiltInLayout, Lineup, MatchInfo, Recorder, Setup, Stage};

use super::*;

/// Player 2 walks off the stage, which has this name.
fn replay(stage_name: &str) -> Replay {
    let designs = [Character::Vanta, Character::Rook].map(Design::of);
    let (mut fight, mut recorder) =
        (Match::new(Setup::forge(designs.each_ref(), BuiltInLayout::Anvil, 1)), Recorder::default());
    while fight.outcome().is_none() {
        let inputs = [Input::default(), Input::RIGHT];
        fight.step(inputs);
        recorder.note(inputs, &fight);
    }
    recorder
        .finish(&fight, MatchInfo::new(Lineup::Forge(Box::new(designs.into())), [None; 2], stage_name, Theme::Ruins))
        .unwrap()
}

fn recording(stage_name: &str) -> Item {
    Item::Replay(replay(stage_name).into())
}

fn star(stage_name: &str) -> Command {
    on(&recording(stage_name), CardAction::Star)
}

impl Disk {
    fn play(&mut self, app: &mut App, stage_name: &str, is_ranked: bool) {
        app.notice = None;
        app.apply(Effect::Store(Edit::KeepMatch { replay: Box::new(replay(stage_name)), is_ranked }));
        self.serve(app);
    }

    /// The stages of the stored replays, the newest first, with their stars.
    fn replays(&mut self) -> Vec<String> {
        let describe = |record: &Rc<Record>| {
            kinds::traits(record.item().unwrap()).remove(1) + if record.entry.starred { "*" } else { "" }
        };
        self.tab().library.vault.records.newest(Kind::Replays, |_| true).iter().map(describe).collect()
    }

    fn ranks(&mut self) -> Vec<(String, i32)> {
        let records = self.tab().library.vault.records;
        Listing::of(Kind::Ranks, &records)
            .page(&records)
            .standings
            .iter()
            .map(|one| (one.title(), one.rating))
            .collect()
    }
}

#[test]
fn the_last_twenty_and_the_starred_are_kept_silently_even_by_a_tab_that_missed_the_star() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    (0..20).for_each(|number| disk.play(&mut app, &number.to_string(), false));
    let mut other = disk.tab();
    disk.ask(&mut other, star("0"));
    (20..23).for_each(|number| disk.play(&mut app, &number.to_string(), false));
    let kept: Vec<String> = (3..23).rev().map(|number| number.to_string()).chain(["0*".into()]).collect();
    assert_eq!((disk.replays(), app.notice, disk.ranks()), (kept, None, vec![]));
}

#[test]
fn a_full_store_gives_up_its_oldest_unstarred_replays_and_nothing_else() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    ["a", "b", "c"].into_iter().for_each(|name| disk.play(&mut app, name, true));
    disk.ask(&mut app, star("a"));
    disk.capacity = Some(disk.records.len());
    assert_eq!(disk.ask(&mut app, keep("Ash")), "Ash is saved in your vault.");
    assert_eq!(disk.replays(), ["c", "a*"]);
    disk.ask(&mut app, keep("Birch"));
    let before = disk.records.clone();
    disk.play(&mut app, "d", true);
    assert!(app.notice.unwrap().text.contains("storage is full"));
    assert_eq!((disk.replays(), disk.records), (vec!["a*".into()], before));
}

#[test]
fn a_store_that_refuses_evictions_too_is_reported_once() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.play(&mut app, "a", false);
    disk.is_full = true;
    assert!(disk.ask(&mut app, keep("Ash")).contains("storage is full"));
    assert_eq!(disk.replays(), ["a"]);
}

#[test]
fn a_replay_that_is_brought_in_is_starred_and_never_ranked() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.play(&mut app, "played", false);
    for name in ["played", "filed"] {
        disk.ask(&mut app, file(Archive::of(&recording(name)).write()));
    }
    assert_eq!(listing(&app).kind, Kind::Replays);
    app.follow_link(&recording("linked").code());
    disk.serve(&mut app);
    assert_eq!(disk.replays(), ["linked*", "filed*", "played*"]);
    assert_eq!(disk.ranks(), []);
}

#[test]
fn a_backup_has_the_draft_adds_stars_without_taking_any_and_counts_a_match_once() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    ["a", "b", "c"].into_iter().for_each(|name| disk.play(&mut app, name, name == "a"));
    disk.ask(&mut app, star("a"));
    let draft = Item::Stage(Stage::from_layout(BuiltInLayout::Chasm, Theme::Ruins));
    let backup = file(app.library.vault.records.backup(None, Some(&draft)));
    for request in [star("a"), star("b"), backup.clone(), backup] {
        disk.ask(&mut app, request);
    }
    assert_eq!(disk.replays(), ["c", "b*", "a*"]);
    assert_eq!(disk.ranks(), [("Vanta".into(), 1016), ("Rook".into(), 984)]);
    assert!(app.library.vault.holds(&draft));
}

#[test]
fn resetting_the_ranks_leaves_the_replays_and_can_be_undone() {
    let mut disk = Disk::default();
    let (mut one, mut two) = (disk.tab(), disk.tab());
    disk.play(&mut one, "a", true);
    disk.play(&mut two, "b", true);
    one.library.vault.doubt();
    disk.serve(&mut one);
    disk.ask(&mut one, Effect::Store(Edit::ResetRanks));
    assert_eq!((disk.ranks(), disk.replays().len()), (vec![], 2));
    disk.ask(&mut one, Effect::Store(Edit::Undo));
    assert_eq!(disk.ranks(), [("Vanta".into(), 1031), ("Rook".into(), 969)]);
}

#[test]
fn a_linked_stage_is_kept_picked_and_can_be_renamed() {
    let (mut disk, mut app) = (Disk::default(), App::new(1, None));
    let stage = Item::Stage(Stage::from_layout(BuiltInLayout::Chasm, Theme::Junkyard));
    app.follow_link(&stage.code());
    disk.serve(&mut app);
    assert!(app.library.picks.has(&stage, PlayerId::One));
    let rename = [on(&stage, CardAction::Rename), rename::Command("Pit".into()).into()];
    for request in
        [Effect::Open(Route::Vault).into(), Request::Tab(Kind::Stages).into(), Request::Search("junk".into()).into()]
            .into_iter()
            .chain(rename)
    {
        disk.ask(&mut app, request);
    }
    assert_eq!(listed(&app), ["Pit"]);
}

#[test]
fn a_fight_puts_off_reading_the_store() {
    let mut app = App::new(1, None);
    app.apply(FIGHT);
    assert!(app.vault_job(1).is_none());
    app.apply(Effect::Pause);
    assert!(matches!(app.vault_job(2), Some(Job::Read)));
}
