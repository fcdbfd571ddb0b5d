//! The editor's work, and the menu's tile.

use glam::Vec2;
use skyforge_core::BuiltInLayout;

use super::*;
use crate::screens::editor::{Action, Brush, Command as Board};

const SAVE: Command = Command::Editor(Board::Do(Action::Save));

/// Places a platform at a height that `step` decides.
pub fn build(step: u32) -> [Command; 3] {
    let place = Vec2::new(500.0, 200.0 + 20.0 * step as f32);
    [Action::Arm(Brush::Platform), Action::Point(place, 12.0), Action::Confirm].map(|action| Board::Do(action).into())
}

fn on_board(app: &App) -> Item {
    Item::Stage(app.editor.stage.clone())
}

/// With a stage saved, and on the board.
fn editing(disk: &mut Disk) -> App {
    let mut app = disk.open();
    disk.ask_all(&mut app, [EDIT.into()].into_iter().chain(build(0)).chain([SAVE]));
    app
}

#[test]
fn after_test_change_save_and_reload_the_tile_has_the_saved_stage() {
    for reloads_before_the_change in [false, true] {
        let mut disk = Disk::default();
        let mut app = disk.open();
        disk.ask_all(
            &mut app,
            [EDIT.into()].into_iter().chain(build(0)).chain([Board::Do(Action::Test).into(), CLOSE]),
        );
        if reloads_before_the_change {
            app = disk.open();
            disk.ask(&mut app, EDIT);
        }
        disk.ask_all(&mut app, build(1).into_iter().chain([SAVE]));
        let mut later = disk.open();
        disk.ask(&mut later, menu::Command::PickCustomStage);
        assert!(later.library.picks.has(&on_board(&app), PlayerId::One));
        assert_eq!(disk.items(Tab::Stages), [on_board(&app)]);
    }
}

#[test]
fn saving_three_times_makes_one_card_and_a_copy_makes_another() {
    let mut disk = Disk::default();
    let mut app = editing(&mut disk);
    (1..4).for_each(|step| disk.ask_all(&mut app, build(step).into_iter().chain([SAVE])));
    let saved = on_board(&app);
    assert_eq!([Tab::Stages, Tab::Recent].map(|tab| disk.items(tab)), [vec![saved.clone()], vec![]]);
    disk.ask_all(&mut app, build(4).into_iter().chain([Board::Do(Action::SaveCopy).into()]));
    assert_eq!((disk.items(Tab::Stages), app.editor.stage.name()), (vec![on_board(&app), saved], "My stage 2"));
}

#[test]
fn an_edit_is_a_draft_until_it_is_saved_even_across_a_reload_and_a_rename() {
    let mut disk = Disk::default();
    let mut app = editing(&mut disk);
    let saved = on_board(&app);
    disk.ask_all(&mut app, build(1));
    assert_eq!([Tab::Stages, Tab::Recent].map(|tab| disk.items(tab)), [vec![saved.clone()], vec![on_board(&app)]]);
    let mut later = disk.tab();
    disk.ask_all(&mut later, rename_to(&saved, "Keep").into_iter().chain([CLOSE, EDIT.into(), SAVE]));
    assert_eq!(disk.items(Tab::Stages), [kinds::renamed(&on_board(&app), "Keep")]);
}

#[test]
fn two_tabs_keep_both_their_stages_whether_or_not_they_have_heard_of_each_other() {
    for opens_early in [false, true] {
        let mut disk = Disk::default();
        let (mut one, early) = (disk.open(), disk.open());
        disk.ask_all(&mut one, [EDIT.into()].into_iter().chain(build(0)).chain(build(1)));
        let (built, mut two) = (on_board(&one), if opens_early { early } else { disk.open() });
        disk.ask_all(&mut two, [EDIT.into()].into_iter().chain(build(2)));
        disk.refresh(&mut one);
        assert_eq!((disk.items(Tab::Recent), on_board(&one)), (vec![on_board(&two), built.clone()], built));
    }
}

#[test]
fn two_tabs_that_save_over_one_stage_lose_neither_version() {
    let mut disk = Disk::default();
    let (mut one, mut two) = (editing(&mut disk), disk.open());
    disk.ask_all(&mut two, [EDIT.into()].into_iter().chain(build(2)));
    disk.ask_all(&mut one, build(1).into_iter().chain([SAVE]));
    assert_eq!(
        disk.ask(&mut two, SAVE),
        "My stage 2 is saved as a copy, since the original has changed in the meantime."
    );
    assert_eq!(disk.items(Tab::Stages), [on_board(&two), on_board(&one)]);
}

#[test]
fn starting_again_or_opening_another_leaves_the_work_in_recent() {
    let other = Stage::from_layout(BuiltInLayout::Chasm, Theme::Junkyard);
    let replacements: [Command; 3] = [
        Board::Do(Action::StartFrom(BuiltInLayout::Anvil)).into(),
        Effect::Open(Route::Editor(EditorStart::New)).into(),
        Effect::Open(Route::Editor(EditorStart::Stage(other))).into(),
    ];
    for replacement in replacements {
        let mut disk = Disk::default();
        let mut app = editing(&mut disk);
        let saved = on_board(&app);
        disk.ask_all(&mut app, build(1));
        let work = on_board(&app);
        disk.ask_all(&mut app, [replacement].into_iter().chain(build(2)).chain([SAVE]));
        assert_eq!([Tab::Stages, Tab::Recent].map(|tab| disk.items(tab)), [vec![on_board(&app), saved], vec![work]]);
    }
}

#[test]
fn a_save_that_found_the_store_full_updates_the_same_card_once_there_is_room() {
    let mut disk = Disk::default();
    let mut app = editing(&mut disk);
    let before = disk.records.clone();
    disk.is_full = true;
    disk.ask_all(&mut app, build(1));
    assert!(disk.ask(&mut app, SAVE).contains("storage is full") && disk.records == before);
    assert!(back_up(&mut app).contains(&on_board(&app).code()));
    disk.is_full = false;
    disk.ask(&mut app, SAVE);
    assert_eq!(disk.items(Tab::Stages), [on_board(&app)]);
}

#[test]
fn a_linked_stage_is_kept_picked_and_followed_through_a_rename() {
    let mut disk = Disk::default();
    let (mut app, stage) = (disk.open(), Item::Stage(Stage::from_layout(BuiltInLayout::Chasm, Theme::Junkyard)));
    app.follow_link(&stage.code());
    let search = [VAULT, Request::Tab(Tab::Stages).into(), Request::Search("junk".into()).into()];
    disk.ask_all(&mut app, search.into_iter().chain(rename_to(&stage, "Pit")));
    assert_eq!((listed(&app), app.library.picks.forge.stage.name()), (vec!["Pit".into()], "Pit"));
}

#[test]
fn a_link_to_an_unplayable_stage_opens_the_editor_with_the_reason() {
    let mut stage = Stage::from_layout(BuiltInLayout::Chasm, Theme::Junkyard);
    stage.set_pieces(&[]);
    let (code, [mut linked, mut addressed]) = (Item::Stage(stage.clone()).code(), [(); 2].map(|()| App::new(1, None)));
    linked.follow_link(&code);
    addressed.follow_address(|name| (name == "stage").then(|| code.clone()));
    for app in [linked, addressed] {
        assert_eq!((app.screen(), &app.editor.stage), (Screen::Editor, &stage));
        assert!(app.editor.warning().contains("nothing to stand on"));
    }
}

#[test]
fn a_stage_that_is_saved_just_as_it_starts_is_still_one_card() {
    for reloads in [false, true] {
        let mut disk = Disk::default();
        let mut app = disk.open();
        disk.ask_all(&mut app, [EDIT.into(), SAVE]);
        if reloads {
            app = disk.open();
            disk.ask(&mut app, EDIT);
        }
        disk.ask_all(&mut app, build(0).into_iter().chain([SAVE]));
        assert_eq!([Tab::Stages, Tab::Recent].map(|tab| disk.items(tab)), [vec![on_board(&app)], vec![]]);
    }
}

#[test]
fn undoing_a_saved_stage_back_to_its_start_keeps_it_on_its_card() {
    let mut disk = Disk::default();
    let mut app = editing(&mut disk);
    disk.ask(&mut app, Board::Do(Action::Undo));
    disk.ask_all(&mut app, build(3).into_iter().chain([SAVE]));
    assert_eq!(disk.items(Tab::Stages), [on_board(&app)]);
}

#[test]
fn a_stage_that_is_started_again_is_saved_under_a_name_of_its_own() {
    let mut disk = Disk::default();
    let mut app = editing(&mut disk);
    let (first, chasm) = (on_board(&app), Board::Do(Action::StartFrom(BuiltInLayout::Chasm)));
    disk.ask_all(&mut app, [chasm.into()].into_iter().chain(build(0)).chain([SAVE]));
    assert_eq!((disk.items(Tab::Stages), app.editor.stage.name()), (vec![on_board(&app), first], "My stage 2"));
}
