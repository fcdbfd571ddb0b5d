use std::cell::RefCell;

use skyforge_core::{Character, Theme};

use super::*;
use crate::app::settings::Switch;
use crate::app::{Command, Picks};

/// Frozen: every later version must still read it.
const VERSION_1: &str = include_str!("../../../fixtures/settings-v1.json");

#[derive(Default)]
struct Shelf {
    text: RefCell<Option<String>>,
    blocked: bool,
    full: bool,
}

impl Shelf {
    fn holding(text: &str) -> Self {
        Self { text: RefCell::new(Some(text.into())), ..Self::default() }
    }

    fn open(&self) -> App {
        let mut app = App::new(1, None);
        app.load(self);
        app
    }

    fn change(&self, app: &mut App, command: Command) {
        app.apply(command);
        app.save(self);
    }
}

impl Store for Shelf {
    fn read(&self) -> Result<Option<String>, Refused> {
        if self.blocked { Err(Refused) } else { Ok(self.text.borrow().clone()) }
    }

    fn write(&self, text: &str) -> Result<(), Refused> {
        if self.full {
            return Err(Refused);
        }
        self.text.replace(Some(text.into()));
        Ok(())
    }
}

#[test]
fn version_one_opens_whole_and_is_written_back_unchanged() {
    let app = Shelf::holding(VERSION_1).open();
    assert_eq!(app.picks, Picks { characters: [Character::Nyx, Character::Cinder], theme: Theme::SunkenLab });
    assert_eq!((app.settings.volume, app.showcase.cast()), (35, app.picks.characters.map(Into::into)));
    assert_eq!(format::write(&app.settings, app.picks, &app.forge), VERSION_1.trim());
}

#[test]
fn nothing_is_written_until_something_changes() {
    let shelf = Shelf::default();
    let mut app = shelf.open();
    app.save(&shelf);
    assert_eq!(*shelf.text.borrow(), None);
    shelf.change(&mut app, Command::Pick(Character::Pip));
    assert_eq!(shelf.open().picks.characters[0], Character::Pip);
}

#[test]
fn every_cut_and_every_value_out_of_range_is_damage() {
    let text = VERSION_1.trim();
    let edits = [
        (":35", ":101"),
        ("Nyx", "Nobody"),
        ("Sunken Lab", ""),
        ("Space", "KeyA"),
        ("Space", "Tab"),
        (":1,", ":0,"),
        ("fighter1-", "fighter1-A"),
        ("[0,4]", "[0,6]"),
        ("Chasm", "Moon"),
        (":35", ":3.5"),
        ("[9,-42]", "[9,-420]"),
        ("\"Q\"", "\"QQ\""),
        ("\"reducedMotion\":true", "\"reducedMotion\":1"),
        (",{\"button\":11}", ""),
    ];
    let cuts = (0..text.len()).map(|end| text[..end].to_owned());
    for damaged in
        cuts.chain(edits.map(|(from, to)| text.replacen(from, to, 1))).chain([text.to_owned() + &" ".repeat(70_000)])
    {
        assert_eq!(format::read(&damaged), Err(Unreadable::Damaged), "{damaged}");
    }
}

#[test]
fn each_trouble_is_said_once_and_nothing_unread_is_overwritten() {
    let cases = [
        (Shelf { blocked: true, ..Shelf::holding(VERSION_1) }, Trouble::Blocked),
        (Shelf { full: true, ..Shelf::holding(VERSION_1) }, Trouble::Full),
        (Shelf::holding("{\"version\":1,"), Trouble::Unreadable(Unreadable::Damaged)),
        (Shelf::holding("{\"version\":2,\"anything\":[]}"), Trouble::Unreadable(Unreadable::Newer)),
    ];
    for (shelf, trouble) in cases {
        let (before, mut app) = (shelf.text.borrow().clone(), shelf.open());
        shelf.change(&mut app, Command::Toggle(Switch::Rumble));
        assert_eq!(app.notice.take().unwrap().text, trouble.message());
        shelf.change(&mut app, Command::Randomize);
        assert!(app.notice.is_none());
        assert_eq!(*shelf.text.borrow(), before);
    }
}

#[test]
fn the_player_can_choose_to_replace_what_could_not_be_read() {
    let shelf = Shelf::holding("rubble");
    let mut app = shelf.open();
    shelf.change(&mut app, Command::ReplaceSave);
    assert_eq!((app.memory.trouble, shelf.open().memory.trouble), (None, None));
}

#[test]
fn one_tab_does_not_undo_the_settings_of_another() {
    let shelf = Shelf::default();
    let (mut first, mut second) = (shelf.open(), shelf.open());
    shelf.change(&mut first, Command::SetVolume(20));
    second.adopt(&shelf);
    shelf.change(&mut second, Command::Randomize);
    assert_eq!(shelf.open().settings.volume, 20);
}

#[test]
fn awkward_text_comes_back_as_it_was() {
    let (mut settings, picks, forge) = format::read(VERSION_1).unwrap();
    settings.pad_maps[0].id = "\"Pad\" \\ \u{0}\u{1f}\n\u{7f} é 🎮".into();
    settings.keys.labels = vec![("Backslash".into(), '\\'), ("Quote".into(), '"'), ("KeyF".into(), 'ф')];
    settings.reduced_motion = None;
    assert_eq!(format::read(&format::write(&settings, picks, &forge)), Ok((settings, picks, forge)));
}
