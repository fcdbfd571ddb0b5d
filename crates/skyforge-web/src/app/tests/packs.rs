use skyforge_core::skin::PictureName;
use skyforge_core::{Draft, Item};

use super::*;
use crate::packs::{ENGLISH, NO_WORDS};
use crate::screens::workshop::{Command as Request, Purpose};

impl Session {
    pub(super) fn without_words() -> Self {
        Self { app: App::new(1, None), ..Self::new() }
    }

    /// Answers every request, and those that follow from them. Returns the names that were asked for.
    pub(super) fn serve_packs(&mut self, is_online: bool) -> Vec<String> {
        let mut names = Vec::new();
        loop {
            let requests = self.app.packs.requests.take_unsent();
            if requests.is_empty() {
                return names;
            }
            for request in requests {
                self.app.hear_of_pack(&request.name, skyforge_packs::text(&request.name).filter(|_| is_online));
                names.push(request.name);
            }
        }
    }

    fn notice_text(&self) -> Option<&str> {
        self.app.notice.as_ref().map(|notice| &*notice.text)
    }
}

#[test]
fn clash_asks_for_no_pack_and_the_forge_quietly_for_english() {
    let mut session = Session::without_words();
    session.frames(10);
    assert!(session.serve_packs(true).is_empty());
    session.app.apply(Effect::OpenMenu(Mode::Forge));
    session.frames(10);
    assert_eq!(session.serve_packs(false), [ENGLISH]);
    session.frames(600);
    assert_eq!((session.serve_packs(false).len(), session.notice_text()), (0, None));
}

#[test]
fn a_fight_asked_for_before_the_words_are_in_starts_when_they_are() {
    let mut session = Session::without_words();
    session.app.apply(Effect::Open(Route::Workshop(None)));
    session.app.apply(Request::Type("robot chef".into()));
    session.app.apply(Request::Take(Purpose::Fight));
    assert_eq!(session.frames(5), Screen::Workshop);
    session.serve_packs(true);
    assert_eq!(session.frames(1), Screen::Fight);
}

#[test]
fn words_that_fail_are_reported_and_come_when_the_network_does() {
    let mut session = Session::without_words();
    session.app.apply(Effect::Open(Route::Workshop(None)));
    session.serve_packs(false);
    assert_eq!((session.notice_text(), session.app.workshop.design()), (Some(NO_WORDS), None));
    session.app.packs.requests.retry_all();
    session.serve_packs(true);
    assert!(session.app.workshop.design().is_some());
}

#[test]
fn the_workshop_offers_to_try_again_only_while_its_words_have_failed() {
    let mut session = Session::without_words();
    session.app.apply(Effect::Open(Route::Workshop(None)));
    assert!(!session.app.workshop.has_failed_to_load());
    session.serve_packs(false);
    assert!(session.app.workshop.has_failed_to_load());
    session.app.apply(Request::Retry);
    assert!(!session.app.workshop.has_failed_to_load());
    session.serve_packs(true);
    assert!(session.app.workshop.design().is_some());
}

#[test]
fn a_fighter_from_a_link_is_customised_before_the_words_are_in_and_they_do_not_replace_it() {
    let (mut session, friend) = (Session::without_words(), Draft::default().repair().with_name("Yeti"));
    session.app.apply(Effect::PickFighter(PlayerId::One, friend.clone()));
    session.app.apply(Effect::Open(Route::Workshop(None)));
    session.app.apply(Request::Take(Purpose::Customise));
    session.serve_packs(true);
    assert!(matches!(session.app.stack.top(), Some(Layer::Customise(screen)) if !screen.pictures_on_show().is_empty()));
    assert_eq!(session.app.workshop.design(), Some(&friend));
}

#[test]
fn a_damaged_word_pack_counts_as_a_failure() {
    let mut session = Session::without_words();
    session.app.apply(Effect::Open(Route::Workshop(None)));
    session.app.hear_of_pack(ENGLISH, Some("<h1>Sorry</h1>"));
    assert_eq!(session.notice_text(), Some(NO_WORDS));
}

#[test]
fn a_picture_from_a_later_release_is_named_and_its_fighter_plays_at_once() {
    let (mut session, mut draft) = (Session::new(), Draft::default());
    draft.skin.body.pictures.body = PictureName::new("future-gadget");
    session.app.follow_link(&Item::Fighter(draft.repair()).code());
    session.app.apply(FIGHT);
    session.frames(10);
    assert!(session.fight().tick() >= 8);
    assert!(session.notice_text().is_some_and(|text| text.contains("lacks the picture of “future gadget”")));
}
