mod matches;

use std::rc::Rc;

use skyforge_core::{Archive, Design, Entry, Item, Replay};

use super::*;
use crate::library::vault::{Change, Edit, Failure, Import, Job, Kind, Record, Records, kinds};
use crate::screens::rename;
use crate::screens::vault::{CardAction, Command as Request, Listing};

/// A store that any number of tabs can use.
#[derive(Default)]
struct Disk {
    records: Vec<(Option<String>, Entry)>,
    is_blocked: bool,
    is_full: bool,
    /// In records.
    capacity: Option<usize>,
    now_ms: u64,
}

impl Disk {
    fn tab(&mut self) -> App {
        let mut app = App::new(1, None);
        app.apply(Effect::OpenMenu(Mode::Forge));
        self.ask(&mut app, Effect::Open(Route::Vault));
        app
    }

    /// Returns the notice, with its names unquoted.
    fn ask(&mut self, app: &mut App, command: impl Into<Command>) -> String {
        app.notice = None;
        app.apply(command);
        self.serve(app);
        app.notice.as_ref().map_or(String::new(), |notice| notice.text.replace(['“', '”', '\u{2068}', '\u{2069}'], ""))
    }

    fn serve(&mut self, app: &mut App) {
        self.now_ms += 1;
        while let Some(job) = app.vault_job(self.now_ms) {
            match job {
                Job::Read => app.library.vault.was_read((!self.is_blocked).then(|| self.records.clone())),
                Job::Write(_) if self.is_full => app.library.vault.was_written(Err(Failure::Full)),
                Job::Write(change)
                    if self.capacity.is_some_and(|most| self.records.len() + change.put.len() > most) =>
                {
                    app.library.vault.was_written(Err(Failure::Full));
                }
                Job::Write(Change { put, delete, evict, .. }) => {
                    self.records.retain(|(key, entry)| {
                        let is_in = |list: &Records| list.iter().any(|record| Some(&record.key) == key.as_ref());
                        !(is_in(put) || is_in(delete) || is_in(evict) && !entry.starred)
                    });
                    self.records.extend(put.iter().map(|record| (Some(record.key.clone()), record.entry.clone())));
                    app.library.vault.was_written(Ok(()));
                }
            }
        }
        app.read_vault_reports();
    }
}

fn fighter(name: &str) -> Item {
    Item::Fighter(Design::of(Character::Vanta).with_name(name))
}

fn keep(name: &str) -> Command {
    Effect::Store(Edit::Keep(fighter(name))).into()
}

fn file(text: String) -> Command {
    Effect::Store(Edit::Import(Import::File(text))).into()
}

fn on(item: &Item, action: CardAction) -> Command {
    Request::On(item.id(), action).into()
}

fn listing(app: &App) -> &Listing {
    let Some(Layer::Vault(screen)) = app.stack.top() else { panic!("the vault is not open") };
    &screen.listing
}

fn listed(app: &App) -> Vec<String> {
    let page = listing(app).page(&app.library.vault.records);
    page.records.iter().map(|record| kinds::name(record.item().unwrap())).collect()
}

#[test]
fn what_is_kept_is_there_next_time_newest_first_and_once() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    assert_eq!(disk.ask(&mut app, keep("Ash")), "Ash is saved in your vault.");
    disk.ask(&mut app, keep("Birch"));
    assert_eq!(disk.ask(&mut app, keep("Ash")), "Ash is already in your vault.");
    assert_eq!(listed(&disk.tab()), ["Birch", "Ash"]);
}

#[test]
fn nothing_shows_as_saved_until_the_store_has_it() {
    let mut disk = Disk { is_full: true, ..Disk::default() };
    let mut app = disk.tab();
    assert!(disk.ask(&mut app, keep("Ash")).contains("storage is full"));
    assert!(!app.library.vault.holds(&fighter("Ash")) && app.library.vault.troubles().contains("storage is full"));
    disk.is_full = false;
    app.apply(keep("Ash"));
    assert!(!app.library.vault.holds(&fighter("Ash")));
    disk.serve(&mut app);
    assert!(app.library.vault.holds(&fighter("Ash")) && app.library.vault.troubles().is_empty());
}

#[test]
fn with_storage_blocked_it_works_and_says_for_how_long() {
    let mut disk = Disk { is_blocked: true, ..Disk::default() };
    let mut app = disk.tab();
    assert!(disk.ask(&mut app, keep("Ash")).contains("until the page closes"));
    app.library.vault.doubt();
    disk.serve(&mut app);
    assert_eq!((listed(&app), disk.records.len()), (vec!["Ash".into()], 0));
    assert!(app.library.vault.troubles().contains("blocks storage"));
}

#[test]
fn a_tab_that_is_out_of_date_erases_nothing() {
    let mut disk = Disk::default();
    let (mut one, mut two) = (disk.tab(), disk.tab());
    disk.ask(&mut one, keep("Ash"));
    disk.ask(&mut two, keep("Birch"));
    one.library.vault.doubt();
    disk.serve(&mut one);
    assert_eq!(listed(&one), ["Birch", "Ash"]);
}

#[test]
fn a_rename_replaces_the_record_in_its_place_or_says_why_not() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    for request in [keep("Ash"), keep("Birch"), on(&fighter("Ash"), CardAction::Rename)] {
        disk.ask(&mut app, request);
    }
    for (name, cause) in [(" ", "has 0"), (&"é".repeat(33), "has 33"), ("Birch", "already has")] {
        disk.ask(&mut app, rename::Command(name.into()));
        assert!(matches!(app.stack.top(), Some(Layer::Rename(form)) if form.refusal.contains(cause)), "{cause}");
    }
    disk.ask(&mut app, rename::Command("Cedar".into()));
    assert_eq!(app.screen(), Screen::Vault);
    assert_eq!(listed(&disk.tab()), ["Birch", "Cedar"]);
}

#[test]
fn deletions_are_undone_latest_first_even_after_a_failure() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    let delete = |name| on(&fighter(name), CardAction::Delete);
    for request in [keep("Ash"), keep("Birch"), delete("Birch"), delete("Ash")] {
        disk.ask(&mut app, request);
    }
    disk.is_full = true;
    disk.ask(&mut app, Effect::Store(Edit::Undo));
    disk.is_full = false;
    assert_eq!([(); 3].map(|()| disk.ask(&mut app, Effect::Store(Edit::Undo))), ["Ash is back.", "Birch is back.", ""]);
    assert_eq!(listed(&disk.tab()), ["Birch", "Ash"]);
}

#[test]
fn a_search_needs_every_word_in_any_case_and_pages_go_round() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    for name in (0..30).map(|number| format!("Ash {number}")).chain(["Élan Жук".into()]) {
        disk.ask(&mut app, keep(&name));
    }
    let weapon = kinds::traits(&fighter("Ash"))[1].to_uppercase();
    let mut count_after = |request| {
        disk.ask(&mut app, request);
        listed(&app).len()
    };
    assert_eq!([1, 1, -1].map(Request::TurnPage).map(&mut count_after), [7, 24, 7]);
    let queries = ["жук élan".into(), format!(" 29 {weapon}"), "ash жук".into()];
    assert_eq!(queries.map(Request::Search).map(count_after), [1, 1, 0]);
}

#[test]
fn unreadable_records_are_counted_left_alone_and_backed_up() {
    let mut disk = Disk::default();
    for code in ["fighter2-AAAAAAAAAA", "{}", &fighter("Ash").code()] {
        disk.records.push((Some(code.into()), Entry::new(code.into(), 1, false)));
    }
    let (before, app) = (disk.records.clone(), disk.tab());
    assert!(app.library.vault.troubles().contains("1 damaged, 1 from a newer version"));
    assert_eq!((listed(&app), &disk.records), (vec!["Ash".into()], &before));
    let backup = Archive::read(app.library.vault.records.backup(None, None).as_bytes()).unwrap();
    assert!(before.iter().all(|(_, entry)| backup.entries.contains(entry)));
}

#[test]
fn an_import_merges_and_counts() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask(&mut app, keep("Ash"));
    let (ash, mut archive) = (disk.records[0].clone(), Archive::default());
    let codes = [fighter("Ash").code(), fighter("Birch").code(), fighter("Birch").code(), "?".into()];
    archive.entries = codes.map(|code| Entry::new(code, 77, true)).into();
    assert_eq!(disk.ask(&mut app, file(archive.write())), "Imported: 1 added, 2 already there, 1 unreadable.");
    assert_eq!(disk.records, [ash, (Some(fighter("Birch").id()), archive.entries[1].clone())]);
}

#[test]
fn a_backup_restores_settings_only_over_the_defaults() {
    let (mut disk, slot) = (Disk::default(), Slot::default());
    let mut old = disk.tab();
    old.library.settings.volume = 15;
    old.save(&slot, &Slot::default());
    old.apply(Request::BackUp);
    let download = |effect| if let BrowserEffect::Download { text, .. } = effect { Some(text) } else { None };
    let backup = file(old.browser_effects.into_iter().find_map(download).unwrap());

    let (mut fresh, slot) = (disk.tab(), Slot::default());
    fresh.library.settings.input.keys.learn("KeyW", "z");
    assert!(disk.ask(&mut fresh, backup.clone()).ends_with("The settings are restored."));
    fresh.save(&slot, &Slot::default());

    let mut next = disk.tab();
    next.load(&slot, &Slot::default(), Mode::Forge);
    assert_eq!(
        (next.library.settings.volume, &next.library.settings.input.keys.labels),
        (15, &vec![("KeyW".into(), 'Z')])
    );
    next.library.settings.volume = 40;
    assert!(disk.ask(&mut next, backup).ends_with("Your own settings are kept."));
    assert_eq!(next.library.settings.volume, 40);
}

#[test]
fn a_link_waits_for_the_match_to_be_left() {
    let (mut app, item) = (App::new(1, None), fighter("Ash"));
    assert!(!app.follow_link("#top") && app.notice.is_none());
    app.apply(FIGHT);
    assert!(app.follow_link(&format!("#{}", item.code())));
    assert_eq!((app.screen(), app.seating().mode), (Screen::Fight, Mode::Clash));
    app.apply(Effect::Close);
    app.advance(0.0);
    assert!(app.seating().mode == Mode::Forge && app.library.picks.has(&item, PlayerId::One));
}
