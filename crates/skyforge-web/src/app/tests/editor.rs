use glam::Vec2;
use skyforge_core::{BuiltInLayout, Flaw, Item, Piece, Stage};

use super::*;
use crate::screens::editor::Action::{self, *};
use crate::screens::editor::{Brush, Command as Request, MOST_STEPS, mirrored};

fn is_picked(app: &App, stage: &Stage) -> bool {
    app.library.picks.forge.stage.custom_stage() == Some(stage)
}

fn opened() -> App {
    let mut app = App::new(1, None);
    app.apply(EDIT);
    app
}

fn act(app: &mut App, actions: &[Action]) {
    actions.iter().for_each(|&action| app.apply(Request::Do(action)));
}

fn at(x: f32, y: f32) -> Action {
    Point(Vec2::new(x, y), 12.0)
}

fn drag(app: &mut App, from: Action, to: Action) {
    act(app, &[from, Press, at(0.0, 200.0), to, Release]);
}

fn has(app: &App, piece: Piece) -> bool {
    app.editor.stage.pieces().contains(&piece)
}

fn addressed(stage: &str) -> App {
    let mut app = App::new(1, None);
    app.follow_address(|name| (name == "stage").then(|| stage.into()));
    app
}

#[test]
fn a_drag_snaps_takes_the_twin_along_and_is_one_step() {
    let mut app = opened();
    let before = app.editor.stage.clone();
    drag(&mut app, at(200.0, 445.0), at(202.0, 447.0));
    assert!(app.editor.draft().is_none(), "a shaky click is no edit");
    drag(&mut app, at(200.0, 445.0), at(263.0, 402.0));
    assert!(has(&app, Piece::platform(200.0, 390.0, 400.0)) && has(&app, Piece::platform(-390.0, -200.0, 400.0)));
    let after = app.editor.stage.clone();
    act(&mut app, &[Undo]);
    assert_eq!(app.editor.stage, before);
    act(&mut app, &[Redo]);
    assert_eq!(app.editor.stage, after);
    act(&mut app, &[Snap, Mirror]);
    drag(&mut app, at(300.0, 405.0), at(306.0, 405.0));
    assert!(has(&app, Piece::platform(205.0, 395.0, 400.0)) && has(&app, Piece::platform(-390.0, -200.0, 400.0)));
}

#[test]
fn a_handle_stops_at_the_bounds_and_at_the_least_size() {
    let mut app = opened();
    act(&mut app, &[at(0.0, 600.0), Press, Release]);
    drag(&mut app, at(420.0, 670.0), at(900.0, 900.0));
    assert!(has(&app, Piece::block(-600.0, 600.0, 560.0, 720.0)));
    drag(&mut app, at(600.0, 720.0), at(-300.0, 200.0));
    assert!(has(&app, Piece::block(-20.0, 20.0, 560.0, 580.0)));
}

#[test]
fn the_limit_is_told_and_never_splits_a_mirrored_pair() {
    let mut app = opened();
    act(&mut app, &[Arm(Brush::Block), at(0.0, 200.0), Confirm]);
    (0..20).for_each(|_| act(&mut app, &[Arm(Brush::Platform), at(500.0, 300.0), Confirm]));
    assert!(app.editor.reading().starts_with("31 / 32"));
    act(&mut app, &[Cancel, Cancel, Arm(Brush::Platform), Confirm]);
    assert!(app.editor.warning().contains("32 pieces at most"));
    act(&mut app, &[Mirror, Confirm]);
    assert!(app.editor.reading().starts_with("32 / 32"));
}

#[test]
fn a_flawed_stage_is_not_played_and_a_test_comes_back_to_everything() {
    let mut app = opened();
    act(&mut app, &[at(0.0, 600.0), Press, Release, Delete, at(200.0, 445.0), Test]);
    assert_eq!((app.screen(), app.editor.flaw), (Screen::Editor, Some(Flaw::NothingUnderSpawn(PlayerId::One))));
    assert!(app.notice.take().unwrap().text.contains("would fall for ever"));
    act(&mut app, &[Undo, SetTheme(Theme::ALL[3]), Test]);
    assert!(app.screen() == Screen::Fight && is_picked(&app, &app.editor.stage));
    app.apply(Effect::Close);
    assert_eq!(
        (app.screen(), app.editor.history.past.len(), app.library.picks.theme),
        (Screen::Editor, 1, Theme::ALL[3])
    );
    assert!(app.stack.active_match().is_none());
}

#[test]
fn typing_a_name_is_one_step_and_undo_does_not_lead_from_one_stage_to_another() {
    let mut app = opened();
    ["K", "Ke", "Keep"].into_iter().for_each(|name| app.apply(Request::Rename(name.into())));
    assert_eq!(app.editor.history.past.len(), 1);
    let other = Stage::from_layout(BuiltInLayout::Chasm, Theme::Ruins);
    app.apply(Effect::Open(Route::Editor(EditorStart::Stage(other.clone()))));
    act(&mut app, &[Undo]);
    assert_eq!(app.editor.stage, other);
}

#[test]
fn any_actions_keep_a_mirrored_stage_symmetrical_and_can_all_be_undone() {
    let choices = [Press, Release, Confirm, Cancel, SelectNext, Delete, Undo, Redo, Snap, Step(Vec2::X), Step(Vec2::Y)];
    let choices = [&choices[..], &[Arm(Brush::Block), Arm(Brush::Platform)]].concat();
    for seed in 0..8 {
        let (mut app, mut rng) = (opened(), Rng::new(seed));
        let start = app.editor.stage.clone();
        for _ in 0..MOST_STEPS {
            act(&mut app, &[rng.pick(&choices), at(rng.spread(700.0), rng.between(0.0, 800.0))]);
            assert!(app.editor.stage.pieces().iter().all(|&piece| has(&app, mirrored(piece))), "seed {seed}");
        }
        act(&mut app, &[Release]);
        while !app.editor.history.past.is_empty() {
            act(&mut app, &[Undo]);
        }
        assert_eq!(app.editor.stage, start);
    }
}

#[test]
fn work_is_stored_only_once_edited_and_never_over_what_cannot_be_read() {
    let (slot, mut app, mut later) = (Slot::default(), opened(), Editor::default());
    app.editor.save(&slot);
    assert_eq!(slot.text.take(), None);
    for (stored, cause) in [("stage9-AAAA", "newer version"), ("rubbish", "Damaged")] {
        slot.text.replace(Some(stored.into()));
        act(&mut app, &[Arm(Brush::Platform), Confirm]);
        app.editor.save(&slot);
        assert!(app.editor.warning().contains(cause) && slot.text.borrow().as_deref() == Some(stored));
    }
    act(&mut app, &[StartFrom(BuiltInLayout::Anvil)]);
    app.editor.save(&slot);
    later.load(&slot);
    assert_eq!((later.draft(), app.editor.warning().as_str()), (Some(&app.editor.stage), ""));
}

#[test]
fn an_own_stage_is_picked_by_its_code_and_remembered() {
    let mut stage = Stage::from_layout(BuiltInLayout::Chasm, Theme::ALL[5]);
    let code = Item::Stage(stage.clone()).code();
    let (mut app, slot, mut later) = (addressed(&code), Slot::default(), App::new(1, None));
    app.save(&slot, &Slot::default());
    later.load(&slot, &Slot::default(), Mode::Forge);
    assert!(is_picked(&later, &stage) && later.library.picks.theme == stage.theme());
    later.apply(menu::Command::PickLayout(BuiltInLayout::Anvil));
    later.apply(menu::Command::PickCustomStage);
    assert!(is_picked(&later, &stage));
    stage.set_pieces(&[]);
    assert!(addressed(&Item::Stage(stage).code()).notice.unwrap().text.contains("nothing to stand on"));
}

#[test]
fn the_later_starts_follow_the_rule_until_one_is_moved_and_again_once_it_is_deleted() {
    let mut app = opened();
    let later = |app: &App| [PlayerId::Three, PlayerId::Four].map(|player| app.editor.spawn(player).to_array());
    let label = |app: &App| Item::Stage(app.editor.stage.clone()).code()[..6].to_owned();
    drag(&mut app, at(80.0, 540.0), at(83.0, 542.0));
    assert!(app.editor.draft().is_none() && app.editor.reading().ends_with("P4 start (automatic) at 80, 560"));
    drag(&mut app, at(0.0, 600.0), at(0.0, 640.0));
    assert_eq!((later(&app), label(&app)), ([[-80.0, 600.0], [80.0, 600.0]], "stage1".into()));
    act(&mut app, &[SelectNext; 6]);
    act(&mut app, &[Confirm, Step(Vec2::X), Confirm]);
    assert_eq!((later(&app), label(&app)), ([[-60.0, 600.0], [60.0, 600.0]], "stage2".into()));
    act(&mut app, &[Mirror]);
    drag(&mut app, at(60.0, 580.0), at(560.0, 580.0));
    assert!(app.editor.warning().starts_with("P4 would fall") && app.editor.warning().contains("delete P4's start"));
    act(&mut app, &[Delete]);
    assert_eq!((app.editor.flaw, label(&app)), (None, "stage1".into()));
    act(&mut app, &[Undo]);
    assert_eq!(later(&app), [[-60.0, 600.0], [560.0, 600.0]]);
}

#[test]
fn both_of_two_mirrored_starts_over_the_void_are_marked_and_named() {
    let mut app = opened();
    drag(&mut app, at(-80.0, 540.0), at(-560.0, 540.0));
    assert_eq!(PlayerId::ALL.map(|player| app.editor.is_at_fault(player)), [false, false, true, true]);
    assert!(app.editor.warning().starts_with("P3 would fall") && app.editor.warning().contains("P4 has nowhere"));
}

#[test]
fn a_test_has_the_menus_seats_at_their_starts() {
    let mut app = opened();
    app.library.picks.forge.seats = 4;
    drag(&mut app, at(-80.0, 540.0), at(-200.0, 400.0));
    act(&mut app, &[Test]);
    let fight = &app.stack.active_match().unwrap().runner.fight;
    let feet = fight.per_player(|player| fight.fighter(player).position().to_array());
    assert_eq!(feet, [[-240.0, 560.0], [240.0, 560.0], [-200.0, 440.0], [200.0, 440.0]]);
}
