use super::scene::*;
use crate::Theme;

#[test]
fn the_roster_is_in_menu_order() {
    let label = |c: &Character| format!("{} / {} / {}", c.name(), c.weapon_name(), c.special_name());
    let expected = [
        "Vanta / Pulse Blade / dash",
        "Rook / Chain Hammer / quake",
        "Mira / Sun Bow / rain",
        "Brakk / Meteor Fists / meteor",
        "Nyx / Void Scythe / rift",
        "Pip / Spark Wand / spark",
        "Kora / Boomerang / orbit",
        "Atlas / Gravity Axe / gravity",
        "Sable / Twin Daggers / blink",
        "Juno / Ice Lance / freeze",
        "Omen / Cannon Gauntlet / bomb",
        "Luma / Star Staff / stars",
        "Fenn / Razor Disc / disc",
        "Taro / Bamboo Spear / vine",
        "Zeri / Plasma Claws / plasma",
        "Mako / Anchor Flail / anchor",
        "Echo / Sonic Mic / sonic",
        "Vex / Poison Needles / poison",
        "Cinder / Ember Bat / ember",
        "Sol / Photon Shield / flare",
    ];
    assert_eq!(Character::ALL.iter().map(label).collect::<Vec<_>>(), expected);
    for (index, character) in Character::ALL.iter().enumerate() {
        assert_eq!((character.index(), character.name()), (index, format!("{character:?}").as_str()));
    }
}

#[test]
fn no_two_fighters_share_a_swing_or_a_special() {
    let kits: Vec<_> = Character::ALL.iter().map(|&c| Setup::clash([c; 2], 0).kit(One).clone()).collect();
    for (index, kit) in kits.iter().enumerate() {
        assert!(kits[..index].iter().all(|other| other.light != kit.light && other.special != kit.special));
    }
}

#[test]
fn the_fifteen_stages_follow_one_another_from_ruins() {
    let tour = std::iter::successors(Some(Theme::Ruins), |theme| Some(theme.next())).take(16);
    assert_eq!(
        tour.map(Theme::name).collect::<Vec<_>>().join(", "),
        "Ruins, Sky Garden, Clockwork, Volcanic Shelf, Frostline, Neon Grid, Mushroom Grove, Ship Deck, Temple Steps, \
         Cloud Factory, Crystal Cavern, Junkyard, Sunken Lab, Thornway, Aurora Ring, Ruins"
    );
}
