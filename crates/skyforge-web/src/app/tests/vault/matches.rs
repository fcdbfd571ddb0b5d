//! Replays and ranks.

use skyforge_core::{BuiltInLayout, Lineup, MatchInfo, Playback, Recorder, Replay, Setup, WeaponClass};

use super::*;
use crate::play::Recording;
use crate::screens::viewer;

/// Player 2 walks off the stage, which has this name.
fn replay_of(designs: [Design; 2], stage_name: &str) -> Box<Replay> {
    let (mut fight, mut recorder) =
        (Match::new(Setup::forge(designs.each_ref(), BuiltInLayout::Anvil, 1)), Recorder::default());
    while fight.outcome().is_none() {
        let inputs = [Input::default(), Input::RIGHT];
        fight.step(inputs);
        recorder.note(inputs, &fight);
    }
    let info = MatchInfo::new(Lineup::Forge(Box::new(designs.into())), [None; 2], stage_name, Theme::Ruins);
    recorder.finish(&fight, info).unwrap().into()
}

fn replay(stage_name: &str) -> Box<Replay> {
    replay_of([Character::Vanta, Character::Rook].map(Design::of), stage_name)
}

fn star(stage_name: &str) -> Command {
    on(&Item::Replay(replay(stage_name)), CardAction::Star)
}

fn play(stage_name: &str, is_ranked: bool) -> Command {
    Effect::KeepMatch { recording: Recording::Whole(replay(stage_name)), is_ranked }.into()
}

fn beats_rook(winner: Design) -> Command {
    let recording = Recording::Whole(replay_of([winner, Design::of(Character::Rook)], "Anvil"));
    Effect::KeepMatch { recording, is_ranked: true }.into()
}

impl Disk {
    /// The stages of the stored replays, the newest first, with their stars.
    pub(super) fn replays(&self) -> Vec<String> {
        let records = self.read().records.newest(|record| Tab::Replays.lists(record));
        records
            .iter()
            .map(|one| one.summary().unwrap().traits[1].clone() + if one.is_saved() { "*" } else { "" })
            .collect()
    }

    pub(super) fn ranks(&self) -> Vec<String> {
        let records = self.read().records;
        let standings = Listing::of(Tab::Ranks, &records).page(&records).standings;
        standings.iter().map(|one| format!("{} {}", one.title(), one.rating)).collect()
    }
}

#[test]
fn the_last_twenty_and_the_starred_are_kept_silently_even_by_a_tab_that_missed_the_star() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, (0..20).map(|number| play(&number.to_string(), false)));
    let mut other = disk.tab();
    disk.ask(&mut other, star("0"));
    disk.ask_all(&mut app, (20..23).map(|number| play(&number.to_string(), false)));
    let kept: Vec<String> = (3..23).rev().map(|number| number.to_string()).chain(["0*".into()]).collect();
    assert_eq!((disk.replays(), app.notice, disk.ranks()), (kept, None, vec![]));
}

#[test]
fn a_full_store_gives_up_no_replay() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, ["a", "b"].map(|name| play(name, true)));
    let before = disk.records.clone();
    disk.is_full = true;
    for request in [keep("Ash"), play("c", true), file(fighter("Ash").code())] {
        assert!(disk.ask(&mut app, request).contains("storage is full") && disk.records == before);
    }
}

#[test]
fn imported_replays_stay_and_push_out_none_of_this_devices() {
    let (mut here, mut there) = (Disk::default(), Disk::default());
    let (mut app, mut other) = (here.tab(), there.tab());
    here.ask_all(&mut app, (0..20).map(|number| play(&format!("here {number}"), false)));
    there.ask_all(&mut other, (0..20).map(|number| play(&format!("there {number}"), false)));
    assert!(here.ask(&mut app, file(back_up(&mut other))).contains("20 added"));
    here.ask(&mut app, play("new", false));
    let count = |start| here.replays().iter().filter(|name| name.starts_with(start)).count();
    assert_eq!(["there", "here", "new"].map(count), [20, 19, 1]);
}

#[test]
fn a_replay_that_is_shared_in_is_starred_and_never_ranked() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask(&mut app, play("played", false));
    disk.ask_all(&mut app, ["played", "filed"].map(|name| file(Archive::write_item(&Item::Replay(replay(name))))));
    assert_eq!(listing(&app).tab, Tab::Replays);
    app.follow_link(&Item::Replay(replay("linked")).code());
    disk.serve(&mut app);
    assert_eq!((disk.replays(), disk.ranks()), (["linked*", "filed*", "played*"].map(Into::into).into(), vec![]));
}

#[test]
fn a_backup_adds_stars_without_taking_any_and_counts_a_match_once() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [play("a", true), play("b", false), play("c", false), star("a")]);
    let backup = file(back_up(&mut app));
    disk.ask_all(&mut app, [star("a"), star("b"), backup.clone(), backup]);
    assert_eq!(disk.replays(), ["c", "b*", "a*"]);
    assert_eq!(disk.ranks(), ["Vanta 1016", "Rook 984"]);
}

#[test]
fn resetting_the_ranks_leaves_the_replays_and_can_be_undone_after_a_reload() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [play("a", true), play("b", true), Request::ResetRanks.into()]);
    assert_eq!((disk.ranks().len(), disk.replays().len()), (0, 2));
    let mut later = disk.tab();
    disk.ask(&mut later, Request::RestoreRanks);
    assert_eq!(disk.ranks(), ["Vanta 1031", "Rook 969"]);
}

#[test]
fn a_rank_follows_its_record_through_a_rename_and_a_saved_tweak() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    let ash = [keep("Ash"), on(&fighter("Ash"), CardAction::Use(PlayerId::One)), beats_rook(design("Ash"))];
    disk.ask_all(&mut app, ash.into_iter().chain(rename_to(&fighter("Ash"), "Oak")));
    assert_eq!(disk.ranks(), ["Oak 1016", "Rook 984"]);
    let tweak = menu::Command::Step(menu::Stepper::Weapon, crate::library::Direction::Next);
    disk.ask_all(&mut app, [CLOSE, tweak.into(), menu::Command::Save.into()]);
    let tweaked = picked(&app).clone();
    disk.ask(&mut app, beats_rook(tweaked));
    assert_eq!(disk.ranks(), ["Oak 1031", "Rook 969"]);
}

#[test]
fn namesakes_in_the_ranks_are_told_apart() {
    let mut disk = Disk::default();
    let (mut app, tweaked) = (disk.tab(), design("Vanta").with_weapon(WeaponClass::Bow));
    let pick = Effect::PickFighter(PlayerId::One, tweaked.clone());
    disk.ask_all(&mut app, [beats_rook(design("Vanta")), pick.into(), beats_rook(tweaked)]);
    assert_eq!(disk.ranks(), ["Vanta (sword) 1016", "Vanta (bow) 1015", "Rook 969"]);
}

#[test]
fn a_take_over_is_recorded_unranked_and_can_be_starred_from_the_results_or_the_viewer() {
    let mut disk = Disk::default();
    let mut app = disk.open();
    let watch = Effect::Open(Route::Viewer(replay("a")));
    disk.ask_all(&mut app, [watch.into(), viewer::Command::Star.into(), viewer::Command::Seek(150).into()]);
    disk.ask(&mut app, viewer::Command::TakeOver(None));
    app.hold(Device::Keyboard, [Input::LEFT, Input::NONE]);
    let mut session = Session { app, ..Session::new() };
    while session.fight().outcome().is_none() {
        session.frames(1);
    }
    disk.ask(&mut session.app, fight::Command::StarReplay);
    assert_eq!((disk.replays(), disk.ranks().len()), (vec!["a*".into(); 2], 0));
    let Item::Replay(taken_over) = disk.items(Tab::Replays).remove(0) else { panic!() };
    assert_eq!(taken_over.outcome().winner, Some(PlayerId::Two));
    assert_eq!(Playback::new(*taken_over).divergence(), None);
}

#[test]
fn a_fight_puts_off_reading_the_store() {
    let mut app = Disk::default().open();
    app.apply(Effect::OpenMenu(Mode::Clash));
    app.apply(FIGHT);
    app.library.vault.doubt();
    assert!(app.vault_job(1).is_none());
    app.apply(Effect::Pause);
    assert!(app.vault_job(2).is_some());
}
