//! What each version of each format wrote still opens whole, natively and in a browser. The fixtures are never rewritten.

use skyforge_core::skin::*;
use skyforge_core::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn open(file: &str) -> Item {
    open_code(&Archive::read(file).unwrap().entries[0].code)
}

fn open_code(code: &str) -> Item {
    let item = Item::from_code(code).unwrap();
    assert_eq!(item.code(), code, "nothing is lost in writing it again");
    item
}

#[test]
fn a_fighter() {
    let Item::Fighter(design) = open(include_str!("fixtures/fighter-v1.json")) else { panic!() };
    assert_eq!((design.name(), design.author(), design.element()), ("Ĝlacia 🔥", Author::Model, Element::Ice));
    assert_eq!((design.weapon(), design.archetype()), (WeaponClass::Staff, Archetype::Bomber));
    let veil = design.skin().body.ornaments(Anchor::Head).last().unwrap();
    assert_eq!((veil.color, veil.centre, veil.radii, veil.sheer), (0xABCDEF, [-3, 2], [17, 14], true));
    assert_eq!(design.effect_layers(Slot::GRID[2]), [LayerKind::Glyph.sized(150)]);
}

#[test]
fn a_fighter_of_version_2() {
    let Item::Fighter(design) = open(include_str!("fixtures/fighter-v2.json")) else { panic!() };
    assert_eq!((design.name(), design.plan(), design.size(), design.flies()), ("Bus à 🎷", Plan::Vehicle, 1.35, true));
    let Body { weapon, part_colors, pictures, .. } = &design.skin().body;
    assert_eq!((*weapon, pictures.is_dyed), (WeaponVariant::Bulk, true));
    assert!(pictures.names().map(PictureName::as_str).eq(["bus", "saxophone", "banana"]));
    assert_eq!(
        *part_colors,
        PartColors { headwear: Some(0xE8404F), back: Some(0x3366FF), accessory: None, weapon: Some(0) }
    );
}

#[test]
fn a_stage() {
    let Item::Stage(stage) = open(include_str!("fixtures/stage-v1.json")) else { panic!() };
    assert_eq!((stage.name(), stage.theme(), stage.pieces().len()), ("Château", Theme::SunkenLab, 5));
    let layout = stage.layout().unwrap();
    assert_eq!(layout.pieces()[0], Piece::block(-460.0, 460.0, 580.0, 670.0));
    assert_eq!(layout.pieces()[4], Piece::platform(-600.0, -455.0, 285.0));
    assert_eq!(Setup::forge([&Design::of(Character::Pip); 4], layout, 0).players().count(), 4);
}

#[test]
fn a_stage_of_version_2() {
    let Item::Stage(stage) = open(include_str!("fixtures/stage-v2.json")) else { panic!() };
    let spawns = stage.spawns().each_ref().map(|feet| feet.to_array());
    assert_eq!(spawns, [[-170.0, 580.0], [170.0, 580.0], [-400.0, 300.0], [100.0, 370.0]]);
    assert!(stage.name() == "Quatre" && stage.layout().is_ok());
}

#[test]
fn a_replay_of_version_4_and_its_score() {
    let Item::Replay(replay) = open(include_str!("fixtures/replay-forge-v4.json")) else { panic!() };
    let Item::Score(score) = open(include_str!("fixtures/score-v2.json")) else { panic!() };
    assert_eq!(replay.info().names(), ["Nyx", "Pip", "Kora", "Atlas"]);
    assert!(!replay.setup().is_timed() && score.placings == [1, 3, 2, 1]);
    assert_eq!(score.teams.map(Team::letter), ['B', 'A', 'C', 'B']);
    assert_eq!(Some(score), Score::of(&replay, 1_798_000_000_000));
    let playback = Playback::new(*replay);
    assert_eq!((playback.divergence(), playback.seek(u32::MAX).checksum()), (None, 0x6ec8_2902_aa14_a617));
}

#[test]
fn a_replay_of_each_game_and_version_plays_as_it_did() {
    let files = [
        (include_str!("fixtures/replay-forge-v1.json"), "Mako", 0x761e_441c_5cfc_3abd),
        (include_str!("fixtures/replay-clash-v1.json"), "Rook", 0x2c7b_7c61_a8d0_bf21),
        (include_str!("fixtures/replay-forge-v2.json"), "Taro", 0x1382_a7bd_0fb2_914d),
        (include_str!("fixtures/replay-clash-v2.json"), "Taro", 0xb4c5_977a_e690_c69b),
        (include_str!("fixtures/replay-forge-v3.json"), "Taro", 0xe579_1513_3f27_73f2),
    ];
    for (file, second, checksum) in files {
        let Item::Replay(replay) = open(file) else { panic!() };
        assert_eq!(replay.info().names()[PlayerId::Two], second);
        assert_eq!(replay.info().cpus, [None, Level::new(4)]);
        let playback = Playback::new(*replay);
        assert_eq!((playback.divergence(), playback.seek(u32::MAX).checksum()), (None, checksum));
    }
}

/// Each line is a match's name, its last checksum and its code. Between them they use most mechanics of both games.
#[test]
fn the_recordings_play_as_they_did() {
    let files = [
        include_str!("fixtures/recordings-v1.txt"),
        include_str!("fixtures/recordings-v3.txt"),
        include_str!("fixtures/recordings-v4.txt"),
    ];
    let recordings: Vec<_> = files.into_iter().flat_map(str::lines).collect();
    assert_eq!(recordings.len(), 10);
    for line in recordings {
        let [name, checksum, code] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let Item::Replay(replay) = open_code(code) else { panic!("{name}") };
        let playback = Playback::new(*replay);
        let ending = format!("{:016x}", playback.seek(u32::MAX).checksum());
        assert_eq!((playback.divergence(), ending.as_str()), (None, checksum), "{name}");
    }
}

#[test]
fn a_score() {
    let Item::Score(score) = open(include_str!("fixtures/score-v1.json")) else { panic!() };
    let Item::Replay(replay) = open(include_str!("fixtures/replay-forge-v1.json")) else { panic!() };
    assert_eq!(score.entrants[PlayerId::Two].name, "Mako");
    assert_eq!(Some(score), Score::of(&replay, 1_798_000_000_000), "a fighter keeps its place in the ranks");
}

/// Each line is an identity as stored scores hold it, and the fighter's code. Unnamed, two would end in `-` and `_`.
#[test]
fn a_fighter_keeps_its_identity_in_the_ranks() {
    let files = [include_str!("fixtures/identities-v1.txt"), include_str!("fixtures/identities-v2.txt")];
    let lines: Vec<_> = files.into_iter().flat_map(str::lines).collect();
    assert_eq!(lines.len(), 9);
    for (identity, code) in lines.iter().map(|line| line.split_once(' ').unwrap()) {
        let Ok(Item::Fighter(design)) = Item::from_code(code) else { panic!("{code}") };
        assert_eq!(format!("{:016x}", design.identity()), identity, "{}", design.name());
    }
}

#[test]
fn a_backup_of_version_1() {
    let backup = Archive::read(include_str!("fixtures/backup-v1.json")).unwrap();
    let facts =
        backup.entries.iter().map(|entry| (Item::from_code(&entry.code).is_ok(), entry.saved_at % 10, entry.retention));
    assert!(facts.eq([0, 1, 2, 3].map(|time| (true, time, Retention::Saved))));
    assert_eq!(backup.settings.as_deref(), Some(r#"{"version":1}"#));
}

#[test]
fn lists_of_choices_only_grow_at_the_end() {
    macro_rules! listed {
        ($($kind:ty),*) => { [$(<$kind>::ALL.iter().map(|choice| format!("{choice:?} ")).collect::<String>()),*] };
    }
    let lists = listed!(
        Character,
        Theme,
        Author,
        Element,
        WeaponClass,
        Archetype,
        EffectKind,
        Status,
        ShotKind,
        Build,
        Head,
        Face,
        Headwear,
        Torso,
        Arms,
        Legs,
        Back,
        Accessory,
        WeaponVariant,
        Anchor,
        Outline,
        SwingStyle,
        ShotStyle,
        Mote,
        Timbre,
        LayerKind
    );
    let of_version_2 = include_str!("fixtures/choices-v2.txt").lines().zip(listed!(WeaponVariant, Plan));
    for (frozen, now) in include_str!("fixtures/choices-v1.txt").lines().zip(lists).chain(of_version_2) {
        assert!(now.starts_with(&format!("{frozen} ")), "{frozen}");
    }
}
