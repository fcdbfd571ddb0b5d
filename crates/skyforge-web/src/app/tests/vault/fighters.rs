//! Fighters that are typed, tweaked and picked.

use skyforge_core::{Author, Draft};

use super::*;
use crate::library::Direction;
use crate::screens::customise::Command as Hand;
use crate::screens::menu::Stepper;
use crate::screens::workshop::{Command as Shop, Purpose};

const WORKSHOP: Command = Command::Effect(Effect::Open(Route::Workshop(Some(PlayerId::One))));
const NEXT_WEAPON: Command = Command::Menu(menu::Command::Step(Stepper::Weapon, Direction::Next));
const USE: Command = Command::Workshop(Shop::Take(Purpose::Pick));

fn typed(text: &str) -> Command {
    Shop::Type(format!("{text} ")).into()
}

fn shown(app: &App) -> Item {
    Item::Fighter(app.workshop.design().unwrap().clone())
}

#[test]
fn whatever_replaces_a_typed_fighter_leaves_it_in_recent() {
    let replacements: [&[Command]; 5] = [
        &[Shop::Vary.into()],
        &[Shop::Surprise.into()],
        &[typed("ice cat")],
        &[USE, menu::Command::Randomize.into()],
        &[USE, Effect::PickFighter(PlayerId::One, design("A friend's")).into()],
    ];
    for replacement in replacements {
        let mut disk = Disk::default();
        let mut app = disk.open();
        disk.ask_all(&mut app, [WORKSHOP, typed("robot chef")]);
        let chef = shown(&app);
        disk.ask_all(&mut app, replacement.to_vec());
        assert!(disk.items(Tab::Recent).contains(&chef), "{replacement:?}");
    }
}

#[test]
fn words_typed_one_after_another_make_one_record_even_if_back_is_pressed_at_once() {
    let mut disk = Disk::default();
    let mut app = disk.open();
    disk.ask_all(
        &mut app,
        [WORKSHOP, typed("angry"), typed("angry robot"), Shop::Type("angry robot chef".into()).into(), CLOSE],
    );
    assert_eq!(disk.names(Tab::Recent), ["Angry Robot Chef"]);
}

#[test]
fn the_workshop_opens_on_the_models_design_and_a_space_does_not_replace_it() {
    let mut disk = Disk::default();
    let (mut app, mut draft) = (disk.open(), Draft::default());
    draft.author = Author::Model;
    let made = Item::Fighter(draft.repair().with_name("Frost King"));
    let design = [typed("yeti"), Shop::ToggleAiDesign.into(), Shop::Designed(Ok(made.code())).into()];
    disk.ask_all(&mut app, [WORKSHOP].into_iter().chain(design).chain([Shop::Take(Purpose::Fight).into(), CLOSE]));
    for app in [&mut disk.open(), &mut app] {
        disk.ask_all(app, [WORKSHOP, Shop::Type("yeti  ".into()).into()]);
        assert_eq!(shown(app), made);
    }
    assert_eq!(disk.names(Tab::Recent), ["Frost King", "Yeti"]);
}

#[test]
fn recent_is_bounded_and_browsing_pushes_out_nothing_that_was_used() {
    let mut disk = Disk::default();
    let mut app = disk.open();
    disk.ask_all(
        &mut app,
        [WORKSHOP, typed("robot chef"), USE, menu::Command::Randomize.into(), WORKSHOP, typed("yeti")],
    );
    disk.ask_all(&mut app, vec![Shop::Vary.into(); 60]);
    let names = disk.names(Tab::Recent);
    assert_eq!((names.len(), names[40].as_str()), (41, "Robot Chef"));
}

#[test]
fn a_used_fighter_that_recent_has_no_room_for_waits_in_the_bin() {
    let mut disk = Disk::default();
    let mut app = disk.open();
    disk.ask_all(&mut app, [WORKSHOP, typed("robot chef"), USE, WORKSHOP, typed("yeti"), USE]);
    for _ in 0..39 {
        disk.ask_all(&mut app, [WORKSHOP, Shop::Vary.into(), USE]);
    }
    assert_eq!((disk.names(Tab::Recent).len(), disk.names(Tab::Bin)), (40, vec!["Robot Chef".into()]));
}

#[test]
fn a_run_of_tweaks_is_one_recent_fighter_which_can_be_saved() {
    let mut disk = Disk::default();
    let mut app = disk.open();
    disk.ask_all(&mut app, vec![NEXT_WEAPON; 3]);
    let tweaked = [Item::Fighter(picked(&app).clone())];
    assert_eq!(disk.items(Tab::Recent), tweaked);
    disk.ask(&mut app, menu::Command::Save);
    assert_eq!([Tab::Fighters, Tab::Recent].map(|tab| disk.items(tab)), [tweaked.to_vec(), vec![]]);
}

#[test]
fn a_tweak_overwrites_neither_a_typed_fighter_nor_one_that_has_fought() {
    let mut disk = Disk::default();
    let mut app = disk.open();
    disk.ask_all(&mut app, [WORKSHOP, typed("yeti"), USE, NEXT_WEAPON, FIGHT.into(), CLOSE, NEXT_WEAPON]);
    assert_eq!(disk.names(Tab::Recent), ["Yeti"; 3]);
}

#[test]
fn saving_a_tweak_updates_the_saved_fighter_and_saving_a_copy_does_not() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [keep("Ash"), on(&fighter("Ash"), CardAction::Use(PlayerId::One)), CLOSE, NEXT_WEAPON]);
    assert_eq!(disk.items(Tab::Fighters), [fighter("Ash")]);
    disk.ask(&mut app, menu::Command::Save);
    let updated = Item::Fighter(picked(&app).clone());
    assert_eq!(disk.read().records.get(&fighter("Ash").fingerprint()).unwrap().item().as_ref(), Some(&updated));
    disk.ask_all(&mut app, [NEXT_WEAPON, WORKSHOP, Shop::Take(Purpose::SaveCopy).into()]);
    assert_eq!(disk.items(Tab::Fighters), [Item::Fighter(picked(&app).clone()), updated]);
    assert_eq!(
        (picked(&app).name(), shown(&app), disk.names(Tab::Recent).len()),
        ("Ash 2", disk.items(Tab::Fighters).remove(0), 0)
    );
}

/// Opens Customise, makes the fighter tiny and then a giant, and leaves.
fn make_giant() -> [Command; 5] {
    [
        Shop::Take(Purpose::Customise).into(),
        Hand::OpenSlot(2).into(),
        Hand::Choose(0).into(),
        Hand::Choose(4).into(),
        CLOSE,
    ]
}

#[test]
fn a_run_of_changes_by_hand_is_one_record_which_its_prompt_never_replaces() {
    let mut disk = Disk::default();
    let mut app = disk.open();
    disk.ask_all(&mut app, [WORKSHOP, typed("robot chef")]);
    let typed_chef = shown(&app);
    disk.ask_all(&mut app, make_giant().into_iter().chain(["B", "Bo"].map(|name| Shop::Name(name.into()).into())));
    let giant = shown(&app);
    assert_eq!(disk.items(Tab::Recent), [giant.clone(), typed_chef]);
    disk.ask_all(&mut app, [Shop::Take(Purpose::Save).into(), USE]);
    let mut later = disk.open();
    disk.ask_all(&mut later, [WORKSHOP, typed("robot chef")]);
    assert_eq!((shown(&later), disk.items(Tab::Fighters)), (giant.clone(), vec![giant]));
}

#[test]
fn saving_a_saved_fighter_that_was_customised_updates_it() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [keep("Ash"), on(&fighter("Ash"), CardAction::Use(PlayerId::One)), CLOSE, WORKSHOP]);
    disk.ask_all(&mut app, make_giant());
    assert_eq!(disk.items(Tab::Fighters), [fighter("Ash")]);
    disk.ask(&mut app, Shop::Take(Purpose::Save));
    assert_ne!(shown(&app), fighter("Ash"));
    assert_eq!((disk.items(Tab::Fighters), disk.names(Tab::Recent).len()), (vec![shown(&app)], 0));
}

#[test]
fn a_renamed_pick_has_its_new_name_in_every_tab_and_after_a_reload() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [keep("Ash"), on(&fighter("Ash"), CardAction::Use(PlayerId::One))]);
    let (mut other, stale_settings) = (disk.open(), disk.settings.text.clone());
    disk.ask_all(&mut app, rename_to(&fighter("Ash"), "Oak"));
    disk.refresh(&mut other);
    disk.settings.text = stale_settings;
    assert_eq!([&app, &other, &disk.open()].map(|app| picked(app).name()), ["Oak"; 3]);
    assert_eq!(disk.names(Tab::Recent), NONE);
}

#[test]
fn renaming_a_saved_copy_of_the_roster_leaves_the_roster_alone() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [keep("Vanta")].into_iter().chain(rename_to(&fighter("Vanta"), "Oak")));
    disk.ask_all(
        &mut app,
        [CLOSE, menu::Command::Pick(Character::Pip).into(), menu::Command::Pick(Character::Vanta).into()],
    );
    assert_eq!([&app, &disk.open()].map(|app| picked(app).name()), ["Vanta"; 2]);
}

#[test]
fn the_vault_opens_on_recent_until_a_fighter_is_saved() {
    let mut disk = Disk::default();
    let mut app = disk.open();
    for (change, tab) in [(NEXT_WEAPON, Tab::Recent), (keep("Ash"), Tab::Fighters)] {
        disk.ask(&mut app, change);
        disk.ask(&mut app, VAULT);
        assert_eq!(listing(&app).tab, tab);
        disk.ask(&mut app, CLOSE);
    }
}

#[test]
fn a_vault_opened_before_the_store_answers_chooses_its_tab_afterwards_unless_the_player_has() {
    let mut disk = Disk::default();
    let mut app = disk.open();
    disk.ask_all(&mut app, [Effect::PickFighter(PlayerId::One, design("Ash")).into(), FIGHT.into()]);
    for (act, tab) in [(None, Tab::Recent), (Some(Request::Search("a".into())), Tab::Fighters)] {
        let mut app = app_with_packs();
        app.apply(Effect::OpenMenu(Mode::Forge));
        app.apply(VAULT);
        app.advance(0.0);
        act.into_iter().for_each(|command| app.apply(command));
        disk.serve(&mut app);
        assert_eq!(listing(&app).tab, tab);
    }
}
