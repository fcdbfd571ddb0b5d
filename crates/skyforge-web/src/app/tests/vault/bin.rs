use super::*;

const DAY_MS: u64 = 86_400_000;

fn delete(name: &str) -> Command {
    on(&fighter(name), CardAction::Delete)
}

#[test]
fn deletions_are_undone_latest_first_even_after_a_failure() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [keep("Ash"), keep("Birch"), delete("Birch"), delete("Ash"), delete("Ash")]);
    disk.is_full = true;
    disk.ask(&mut app, Request::Undo);
    disk.is_full = false;
    assert_eq!([(); 3].map(|()| disk.ask(&mut app, Request::Undo)), ["Ash is back.", "Birch is back.", ""]);
    assert_eq!(disk.names(Tab::Fighters), ["Birch", "Ash"]);
}

#[test]
fn the_bin_outlasts_the_page_for_thirty_days_and_leaves_a_tombstone() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [keep("Ash"), keep("Birch"), delete("Birch"), delete("Ash")]);
    disk.now_ms += 29 * DAY_MS;
    let mut later = disk.tab();
    assert_eq!(disk.ask(&mut later, on(&fighter("Ash"), CardAction::Restore)), "Ash is back.");
    assert_eq!(disk.names(Tab::Bin), ["Birch"]);
    disk.now_ms += DAY_MS;
    disk.open();
    assert_eq!([Tab::Fighters, Tab::Bin].map(|tab| disk.names(tab).len()), [1, 0]);
    let tombstone = disk.read().records.get(&fighter("Birch").fingerprint()).cloned().unwrap();
    assert!(tombstone.is_tombstone() && tombstone.entry.revision == 3);
}

#[test]
fn nothing_is_deleted_for_good_without_a_yes() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, ["Ash", "Birch", "Elm"].into_iter().flat_map(|name| [keep(name), delete(name)]));
    let erase_one = || on(&fighter("Ash"), CardAction::Erase);
    for (question, answer, left) in [
        (erase_one(), false, 3),
        (Request::EmptyBin.into(), false, 3),
        (erase_one(), true, 2),
        (Request::EmptyBin.into(), true, 0),
    ] {
        disk.ask_all(&mut app, [question, Request::Answer(answer).into()]);
        assert_eq!(disk.names(Tab::Bin).len(), left);
    }
}

#[test]
fn a_clock_that_is_years_wrong_empties_no_bin() {
    let mut disk = Disk { now_ms: 20_000 * DAY_MS, ..Disk::default() };
    let mut app = disk.tab();
    disk.ask_all(&mut app, [keep("Ash"), delete("Ash")]);
    for days in [3, 20_001, 30_000, 20_002] {
        disk.now_ms = days * DAY_MS;
        disk.open();
        assert_eq!(disk.names(Tab::Bin), ["Ash"], "{days}");
    }
}

#[test]
fn a_store_too_full_for_the_bin_offers_to_delete_for_good() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask(&mut app, keep("Ash"));
    disk.is_full = true;
    assert!(disk.ask(&mut app, delete("Ash")).contains("too full"));
    assert_eq!(disk.names(Tab::Fighters), ["Ash"]);
    let (_, erase) = app.offer().unwrap();
    assert_eq!((disk.ask(&mut app, erase).as_str(), disk.records.len()), ("Ash is deleted for good.", 0));
}

#[test]
fn a_reload_or_a_match_does_not_take_the_pick_out_of_the_bin() {
    let mut disk = Disk::default();
    let mut app = disk.tab();
    disk.ask_all(&mut app, [keep("Ash"), on(&fighter("Ash"), CardAction::Use(PlayerId::One)), delete("Ash")]);
    let mut later = disk.open();
    disk.ask(&mut later, FIGHT);
    assert_eq!((picked(&later).name(), disk.names(Tab::Recent).len()), ("Ash", 0));
    assert_eq!(disk.names(Tab::Bin), ["Ash"]);
}
