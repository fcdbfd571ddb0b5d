//! Saving, renaming and finding.

use super::*;

#[test]
fn what_is_kept_is_there_next_time_once_and_newest_first_whatever_the_clock_says() {
    let mut disk = Disk { now_ms: 1_000_000, ..Disk::default() };
    let mut app = disk.tab();
    assert_eq!(disk.ask(&mut app, keep("Ash")), "Ash is saved in your vault.");
    disk.now_ms = 5;
    disk.ask(&mut app, keep("Birch"));
    assert_eq!(disk.ask(&mut app, keep("Ash")), "Ash is already in your vault.");
    assert_eq!(listed(&disk.tab()), ["Birch", "Ash"]);
}

#[test]
fn nothing_shows_as_saved_until_the_store_has_it() {
    let mut disk = Disk { is_full: true, ..Disk::default() };
    let (mut app, ash) = (disk.tab(), fighter("Ash").fingerprint());
    assert!(disk.ask(&mut app, keep("Ash")).contains("storage is full"));
    assert!(!app.library.vault.has_saved(&ash) && app.library.vault.troubles()[0].contains("storage is full"));
    disk.is_full = false;
    app.apply(keep("Ash"));
    assert!(!app.library.vault.has_saved(&ash));
    disk.serve(&mut app);
    assert!(app.library.vault.has_saved(&ash) && app.library.vault.troubles().is_empty());
}

#[test]
fn with_storage_blocked_it_works_and_says_for_how_long() {
    let mut disk = Disk { is_blocked: true, ..Disk::default() };
    let mut app = disk.tab();
    assert!(disk.ask(&mut app, keep("Ash")).contains("until the page closes"));
    disk.refresh(&mut app);
    assert_eq!((listed(&app), disk.records.len()), (vec!["Ash".into()], 0));
    assert!(app.library.vault.troubles()[0].contains("blocks storage"));
}

#[test]
fn a_tab_that_is_out_of_date_erases_and_doubles_nothing() {
    let mut disk = Disk::default();
    let (mut one, mut two) = (disk.tab(), disk.tab());
    disk.ask_all(&mut one, [keep("Ash")].into_iter().chain(rename_to(&fighter("Ash"), "Oak")));
    disk.ask(&mut two, keep("Birch"));
    assert_eq!(disk.ask(&mut two, keep("Ash")), "Oak is already in your vault.");
    disk.refresh(&mut one);
    assert_eq!(listed(&one), ["Birch", "Oak"]);
}

#[test]
fn a_rename_keeps_the_record_in_its_place_or_says_why_not() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [keep("Ash"), keep("Birch"), on(&fighter("Ash"), CardAction::Rename)]);
    for (name, cause) in [(" ", "has 0"), (&"é".repeat(33), "has 33"), ("Birch", "already has")] {
        disk.ask(&mut app, rename::Command(name.into()));
        assert!(matches!(app.stack.top(), Some(Layer::Rename(form)) if form.refusal.contains(cause)), "{cause}");
    }
    disk.ask(&mut app, rename::Command("Cedar".into()));
    assert_eq!((app.screen(), disk.names(Tab::Fighters)), (Screen::Vault, vec!["Birch".into(), "Cedar".into()]));
    assert_eq!(disk.read().records.get(&fighter("Ash").fingerprint()).unwrap().entry.revision, 2);
}

#[test]
fn a_search_needs_every_word_in_any_case_or_accent_and_pages_go_round() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    let names = (0..30).map(|number| format!("Ash {number}")).chain(["Élan Жук".into()]);
    disk.ask_all(&mut app, names.map(|name| keep(&name)));
    let weapon = kinds::traits(&fighter("Ash"))[1].to_uppercase();
    let mut count_after = |request| {
        disk.ask(&mut app, request);
        listed(&app).len()
    };
    assert_eq!([1, 1, -1].map(Request::TurnPage).map(&mut count_after), [7, 24, 7]);
    let queries = ["жук elan".into(), format!(" 29 {weapon}"), "ash жук".into()];
    assert_eq!(queries.map(Request::Search).map(count_after), [1, 1, 0]);
}

#[test]
fn a_search_of_much_that_is_undecoded_finishes_over_several_frames() {
    let mut disk = Disk::default();
    for number in 0..3_000 {
        let entry = Entry { order: 3_000 - number, ..Entry::of(fighter(&format!("Ash {number}")).code()) };
        disk.records.insert(number.to_string(), serde_json::to_string(&entry).unwrap());
    }
    let (records, listing) = (disk.read().records, Listing { query: "2999".into(), ..Listing::default() });
    let pages: Vec<_> =
        (0..4).map(|_| listing.page(&records)).map(|page| (page.is_partial, page.records.len())).collect();
    assert_eq!((pages[0], pages[3]), ((true, 0), (false, 1)));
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
