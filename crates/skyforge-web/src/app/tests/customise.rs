use skyforge_art::lineup::weapon_name;
use skyforge_core::skin::PictureName;
use skyforge_core::{Archetype, Design, Draft, EffectKind, Item, Plan, Stats};

use super::workshop::forged;
use super::*;
use crate::input::controls::Steer;
use crate::library::vault::kinds;
use crate::screens::customise::{Command as Hand, Customiser, SUGGESTED_SEARCHES, TABS};
use crate::screens::workshop::{Command as Request, Purpose};

impl Session {
    fn customising() -> Self {
        let mut session = Self::in_workshop(PlayerId::One);
        session.ask(Request::Take(Purpose::Customise));
        session
    }

    fn customising_a(prompt: &'static str) -> Self {
        let mut session = Self::in_workshop(PlayerId::One);
        [Request::Suggest(prompt), Request::Take(Purpose::Customise)].into_iter().for_each(|it| session.ask(it));
        session
    }

    fn search(&mut self, text: &str) -> Vec<String> {
        self.app.apply(Hand::Search(text.into()));
        self.customiser().pictures_on_show().iter().map(PictureName::words).collect()
    }

    fn customiser(&self) -> &Customiser {
        let Some(Layer::Customise(screen)) = self.app.stack.top() else { panic!("Customise is not open") };
        screen
    }

    fn on_show(&self) -> Design {
        self.app.workshop.design().unwrap().clone()
    }

    /// Returns whether the fighter has that slot.
    fn open_slot(&mut self, tab: &str, slot: &str) -> bool {
        let tab = TABS.iter().position(|it| it.name == tab).unwrap();
        self.app.apply(Hand::OpenTab(tab));
        self.app.apply(Hand::OpenSlot(TABS[tab].slots.iter().position(|it| it.name == slot).unwrap()));
        self.customiser().slot().name == slot
    }

    fn choose(&mut self, tab: &str, slot: &str, label: &str) {
        assert!(self.open_slot(tab, slot), "{slot}");
        let choices = &self.customiser().slot().choices;
        self.app.apply(Hand::Choose((0..choices.count).find(|&index| choices.label(index) == label).unwrap()));
    }

    fn embody(&mut self, picture: &str) {
        self.open_slot("Body", "Picture");
        self.app.apply(Hand::Picture(PictureName::new(picture)));
    }
}

#[test]
fn every_choice_takes_effect_and_gives_a_fighter_whose_code_opens() {
    for picture in ["", "toilet"] {
        let mut session = Session::customising();
        session.embody(picture);
        for (tab, slot) in TABS.iter().flat_map(|tab| tab.slots.iter().map(move |slot| (tab, slot))) {
            let is_offered = session.open_slot(tab.name, slot.name);
            // Backwards, so that it ends on the first plan, which has limbs.
            for index in (0..slot.choices.count).rev().filter(|_| is_offered) {
                let was_chosen = (slot.choices.is_chosen)(&session.on_show().draft(), index);
                session.app.apply(Hand::Choose(index));
                let (design, label) = (session.on_show(), slot.choices.label(index));
                assert!(was_chosen || (slot.choices.is_chosen)(&design.draft(), index), "{}: {label}", slot.name);
                let item = Item::Fighter(design);
                assert_eq!(Item::from_code(&item.code()).as_ref(), Ok(&item), "{}: {label}", slot.name);
            }
        }
    }
}

#[test]
fn only_a_picture_has_a_plan_and_only_the_figure_a_head() {
    let mut session = Session::customising();
    session.embody("toilet");
    session.choose("Body", "Plan", "Vehicle");
    for slot in ["Head", "Torso", "Build", "Arms"] {
        assert!(!session.open_slot("Parts", slot), "{slot}");
    }
    session.embody("");
    assert_eq!(session.on_show().plan(), Plan::Upright);
    assert!(session.open_slot("Parts", "Head") && !session.open_slot("Body", "Plan"));
}

#[test]
fn a_dye_washes_out() {
    let mut session = Session::customising();
    session.embody("toilet");
    let plain = session.on_show();
    session.choose("Colours", "Dye", "Blue");
    assert!(session.on_show().skin().body.pictures.is_dyed);
    session.choose("Colours", "Dye", "Usual");
    assert_eq!(session.on_show(), plain);
}

#[test]
fn the_grid_shows_a_page_of_what_the_search_finds() {
    let mut session = Session::customising();
    let first = session.customiser().pictures_on_show().to_vec();
    session.app.apply(Hand::PreviousPage);
    assert!(first.len() < 24 && session.customiser().pictures_on_show().iter().all(|name| !first.contains(name)));
    session.app.apply(Hand::Search("Toilet ".into()));
    assert_eq!(session.customiser().pictures_on_show()[0].as_str(), "toilet");
    [Hand::Search("qqqq".into()), Hand::NextPage].into_iter().for_each(|command| session.app.apply(command));
    assert_eq!(session.customiser().pictures_on_show(), []);
}

#[test]
fn a_search_is_read_as_a_prompt_is_and_the_middle_of_a_word_comes_last() {
    let mut session = Session::customising();
    for (text, first) in
        [("cats", "cat"), ("dogs", "dog"), ("gato", "cat"), ("school b", "school bus"), ("swords", "sword")]
    {
        assert_eq!(session.search(text)[0], first, "{text}");
    }
    assert_eq!(session.search("dinasour")[0], session.search("dinosaur")[0]);
    let found = session.search("gato");
    assert!(found.iter().position(|name| name == "alligator") > found.iter().rposition(|name| name.ends_with("cat")));
    for text in SUGGESTED_SEARCHES {
        let found = session.search(text);
        assert!(found.len() >= 4, "{text}: {found:?}");
    }
}

#[test]
fn an_automatic_name_follows_the_body() {
    for (prompt, name) in [
        ("giant whale", "Giant Train"),
        ("fire ninja", "Fire Train"),
        ("angry beagles", "Angry Train"),
        ("tiburón ninja", "Train Ninja"),
        ("a cat named Bob", "Bob"),
    ] {
        let mut session = Session::customising_a(prompt);
        ["school-bus", "train"].into_iter().for_each(|picture| session.embody(picture));
        assert_eq!([session.on_show().name(), session.customiser().name()], [name; 2]);
        [Hand::Undo, Hand::Undo].into_iter().for_each(|command| session.app.apply(command));
        assert_eq!(session.on_show(), forged(prompt, 0));
    }
}

#[test]
fn a_typed_name_stays_and_the_automatic_one_follows_behind_it() {
    let mut session = Session::customising_a("giant whale");
    session.embody("toilet");
    session.app.apply(Effect::Close);
    [Request::Name("My Toilet".into()), Request::Take(Purpose::Customise)].into_iter().for_each(|it| session.ask(it));
    session.embody("train");
    assert_eq!([session.on_show().name(), session.customiser().name()], ["My Toilet"; 2]);
    session.app.apply(Effect::Close);
    session.ask(Request::Name(String::new()));
    assert_eq!(session.on_show().name(), "Giant Train");
}

#[test]
fn a_weapon_is_named_as_it_is_seen() {
    let mut session = Session::customising();
    for (weapon, name) in [("Katana", "sword"), ("Jaws", "jaws"), ("Bulk", "body slam")] {
        session.choose("Weapon", "Weapon", weapon);
        assert_eq!(weapon_name(&session.on_show()), name);
    }
    session.open_slot("Weapon", "Held");
    session.app.apply(Hand::Picture(PictureName::new("school-bus")));
    assert_eq!(kinds::traits(&Item::Fighter(session.on_show()))[1], "school bus");
}

#[test]
fn a_stat_raised_past_the_budget_takes_from_the_others_and_the_drag_is_one_step() {
    let mut session = Session::customising();
    let before = session.on_show();
    session.open_slot("Powers", "Stats");
    (90..=255).for_each(|points| session.app.apply(Hand::Slide(1, points)));
    assert_eq!(session.on_show().stats(), Stats::from_points([70, 130, 70]));
    session.app.apply(Hand::Undo);
    assert_eq!(session.on_show(), before);
}

#[test]
fn a_fourth_effect_takes_the_place_of_the_oldest() {
    let mut session = Session::in_forge(&[]);
    let sniper = Draft { archetype: Archetype::Sniper, ..Draft::default() }.repair();
    session.app.apply(Effect::PickFighter(PlayerId::One, sniper));
    session.app.apply(Effect::Open(Route::Workshop(None)));
    session.ask(Request::Take(Purpose::Customise));
    for label in ["Burn", "Slow", "Pull", "Swap", "Pull"] {
        session.choose("Powers", "Effects", label);
    }
    assert_eq!(session.on_show().tuning().effects, [EffectKind::Slow.at(100), EffectKind::Swap.at(100)]);
}

#[test]
fn undo_and_redo_walk_the_steps_and_close_a_slot_that_has_gone() {
    let mut session = Session::customising();
    let mut steps = vec![session.on_show()];
    session.embody("toilet");
    steps.push(session.on_show());
    session.choose("Body", "Plan", "Flier");
    steps.push(session.on_show());
    for (command, step) in [(Hand::Undo, 1), (Hand::Undo, 0), (Hand::Undo, 0), (Hand::Redo, 1), (Hand::Redo, 2)] {
        session.app.apply(command);
        assert_eq!(session.on_show(), steps[step]);
        assert!((session.customiser().slot().applies)(&steps[step].draft()));
    }
}

#[test]
fn going_back_keeps_the_changes_even_out_of_the_workshop_and_they_fight() {
    let mut session = Session::customising();
    session.choose("Body", "Size", "Giant");
    let giant = session.on_show();
    for screen in [Screen::Workshop, Screen::Menu] {
        session.app.apply(session.app.shortcut(Steer::Back).unwrap());
        assert_eq!(session.frames(30), screen);
    }
    session.app.apply(Effect::Open(Route::Workshop(None)));
    session.ask(Request::Take(Purpose::Fight));
    assert_eq!((giant.size(), &*session.app.library.picks.forge.designs[0]), (1.4, &giant));
}

#[test]
fn whatever_replaces_a_customised_fighter_can_be_undone() {
    let typing = ["y", "ye", "yeti "].map(|text| Request::Type(text.into()));
    for requests in [&typing[..], &[Request::Vary, Request::Vary], &[Request::Surprise], &[Request::Type(" ".into())]] {
        let mut session = Session::customising();
        session.choose("Parts", "Headwear", "Top hat");
        session.app.apply(Effect::Close);
        session.ask(Request::Name("Bo".into()));
        let customised = session.on_show();
        for request in requests {
            session.ask(request.clone());
            session.frames(30);
        }
        assert_ne!(session.app.workshop.design(), Some(&customised));
        session.ask(Request::Undo);
        assert_eq!((session.on_show(), &*session.app.workshop.prompt().text), (customised, "fire ninja"));
    }
}

#[test]
fn a_fighter_that_is_just_what_its_words_give_needs_no_undo() {
    let mut session = Session::customising();
    session.choose("Body", "Size", "Tiny");
    session.app.apply(Hand::Undo);
    session.app.apply(Effect::Close);
    session.ask(Request::Vary);
    session.ask(Request::Undo);
    assert_eq!(session.on_show(), forged("fire ninja", 1));
}
