//! The validator, and the codes of fighters.

use proptest::collection::vec;
use proptest::sample::select;

use super::*;
use crate::skin::*;
use crate::{Archetype, Button, Draft, EffectKind, Event, Guard, Move, Plan, Slot, Tuning, WeaponClass};

fn any_tuning() -> impl Strategy<Value = Tuning> {
    let effect = (select(EffectKind::ALL), any::<u8>()).prop_map(|(kind, percent)| kind.at(percent));
    (any::<[u8; 5]>(), vec(effect, 0..6)).prop_map(|([cooldown, charge, speed, size, count], effects)| Tuning {
        cooldown,
        charge,
        speed,
        size,
        count: count % 4,
        effects,
    })
}

fn any_pictures() -> impl Strategy<Value = Pictures> {
    let name = || prop_oneof![Just(String::new()), "[a-z0-9-]{1,32}"].prop_map(|name| PictureName::new(&name));
    (name(), any::<bool>(), name(), name()).prop_map(|(body, is_dyed, held, thrown)| Pictures {
        body,
        is_dyed,
        held,
        thrown,
    })
}

fn any_skin() -> impl Strategy<Value = Skin> {
    let ornament = (select(Anchor::ALL), select(Outline::ALL), any::<(u32, [i8; 2], [u8; 2])>())
        .prop_map(|(anchor, outline, (color, centre, radii))| Ornament::new(anchor, outline, color, centre, radii));
    let layer = (select(LayerKind::ALL), any::<u8>()).prop_map(|(kind, percent)| kind.sized(percent));
    let effect =
        vec(layer, 0..8).prop_map(|layers| MoveEffect { key: MoveKey { button: Button::Special, aim: None }, layers });
    (any::<u32>(), prop::num::f32::ANY, select(Head::ALL), vec(ornament, 0..30), vec(effect, 0..12)).prop_map(
        |(color, pitch, head, ornaments, effects)| {
            let mut body = Body { head, ornaments, ..Body::default() };
            body.palette.glow = color;
            Skin { body, flair: Flair { pitch, effects, ..Flair::default() } }
        },
    )
}

fn any_draft() -> impl Strategy<Value = Draft> {
    let looks = (select(WeaponVariant::ALL), any::<[Option<u32>; 4]>(), any_pictures());
    let of_version_2 = (any_upright_rig(), select(Plan::ALL), any::<(u8, bool)>(), looks).prop_map(
        |(mut draft, plan, (size, flies), (variant, [headwear, back, accessory, weapon], pictures))| {
            let body = &mut draft.skin.body;
            (body.weapon, body.pictures) = (variant, pictures);
            body.part_colors = PartColors { headwear, back, accessory, weapon };
            Draft { plan, size, flies, ..draft }
        },
    );
    prop_oneof![any_upright_rig(), of_version_2]
}

fn any_upright_rig() -> impl Strategy<Value = Draft> {
    let stat = || prop_oneof![prop::num::f32::ANY, 0.0_f32..2.0];
    let kinds = (select(WeaponClass::ALL), select(Archetype::ALL));
    ("(?s).{0,60}", kinds, [stat(), stat(), stat()], any_tuning(), any_skin()).prop_map(
        |(name, (weapon, archetype), stats, tuning, skin)| {
            let mut draft = Draft { name, weapon, archetype, tuning, skin, ..Draft::default() };
            [draft.stats.power, draft.stats.speed, draft.stats.toughness] = stats;
            draft
        },
    )
}

fn bus() -> Draft {
    let mut draft = Draft { plan: Plan::Vehicle, size: 140, flies: true, ..Design::of(Character::Pip).draft() };
    draft.skin.body.pictures.body = PictureName::new("school-bus");
    draft
}

fn assert_within_limits(design: &Design) {
    let (stats, kit) = (design.stats(), design.kit());
    assert!([stats.power, stats.speed, stats.toughness].iter().all(|stat| (0.6..=1.3).contains(stat)));
    assert!((0.7..=1.4).contains(&kit.size()) && kit.size() == design.size());
    assert!(stats.points().map(u32::from).iter().sum::<u32>() <= 270);
    assert!((1..=32).contains(&design.name().chars().count()) && !design.name().contains(char::is_control));
    let slots = || Slot::GRID.into_iter().chain([Slot::SPECIAL]);
    assert!(slots().all(|slot| design.effect_layers(slot).len() <= 5));
    for one in slots().filter_map(|slot| kit.move_in(slot)).chain(kit.follow_up()) {
        let hits = [one.strike.map(|strike| strike.hit), one.volley.map(|volley| volley.shot.hit)];
        assert!(hits.iter().flatten().all(|hit| hit.launch.length() * 60.0 <= 540.01) && one.effects().count() <= 3);
    }
    let special = kit.special();
    match design.archetype() {
        Archetype::ChargedFinisher => assert!(special.charge_ticks > 0),
        Archetype::Counter => assert!(special.guard == Guard::Counter && special.active_ticks >= 20),
        Archetype::CommandGrab | Archetype::LeapingSlam => assert!(special.strike.unwrap().grabs),
        _ => {}
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn repair_keeps_the_limits_changes_nothing_twice_and_survives_a_code(draft in any_draft()) {
        let design = draft.repair();
        assert_within_limits(&design);
        prop_assert_eq!(&design.draft().repair(), &design);
        let item = Item::Fighter(design);
        prop_assert_eq!(Item::from_code(&item.code()), Ok(item));
    }

    #[test]
    fn a_forged_code_is_refused_or_within_the_limits(
        item in select(vec![pip(), Item::Fighter(bus().repair())]),
        changes in vec(any::<(prop::sample::Index, u8)>(), 1..3),
    ) {
        match Item::from_code(&forged(&item, &changes)) {
            Ok(Item::Fighter(design)) => assert_within_limits(&design),
            other => prop_assert!(matches!(other, Err(Refusal::OutOfBounds(_)))),
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_two_repaired_fighters_finish_a_match_with_no_hit_over_22(one in any_draft(), two in any_draft()) {
        play_out(Match::new(Setup::forge([&one.repair(), &two.repair()], BuiltInLayout::Summit, 1)), |fight| {
            assert!(fight.events().iter().all(|event| !matches!(event, Event::Hit { contact, .. } if contact.damage > 22.0)));
        });
    }
}

#[test]
fn the_roster_is_within_the_limits_as_it_stands() {
    for design in Character::ALL.iter().copied().map(Design::of) {
        assert_within_limits(&design);
        assert_eq!(design.draft().accept(), Ok(design));
    }
}

#[test]
fn an_import_is_refused_rather_than_repaired() {
    let mut draft = Design::of(Character::Pip).draft();
    (draft.stats.power, draft.stats.speed) = (1.3, 1.3);
    let bytes = wire::Wire::write(1, &mut |wire| fighter::unchecked(wire, &mut draft));
    assert_eq!(Item::from_code(&seal("fighter1", &bytes)), Err(Refusal::OutOfBounds("stats")));
}

#[test]
fn each_later_field_alone_takes_version_2_and_gives_another_identity() {
    let changes: [fn(&mut Draft); 14] = [
        |_| {},
        |draft| draft.plan = Plan::Hopper,
        |draft| draft.size = 99,
        |draft| draft.size = 101,
        |draft| draft.flies = true,
        |draft| draft.skin.body.weapon = WeaponVariant::Beak,
        |draft| draft.skin.body.part_colors.headwear = Some(0),
        |draft| draft.skin.body.part_colors.back = Some(0),
        |draft| draft.skin.body.part_colors.accessory = Some(0),
        |draft| draft.skin.body.part_colors.weapon = Some(0),
        |draft| draft.skin.body.pictures.body = PictureName::new("not-yet-drawn"),
        |draft| draft.skin.body.pictures.held = PictureName::new("not-yet-drawn"),
        |draft| draft.skin.body.pictures.thrown = PictureName::new("not-yet-drawn"),
        |draft| draft.skin.body.pictures.is_dyed = true,
    ];
    let mut identities = Vec::new();
    for (index, change) in changes.into_iter().enumerate() {
        let mut draft = Draft::default();
        change(&mut draft);
        let design = draft.repair();
        assert!(!identities.contains(&design.identity()), "{index}");
        identities.push(design.clone().with_name("Another").identity());
        assert_eq!(identities[index], design.identity());
        let item = Item::Fighter(design);
        assert!(item.code().starts_with(if index == 0 { "fighter1-" } else { "fighter2-" }), "{index}");
        assert_eq!(Item::from_code(&item.code()), Ok(item));
    }
}

#[test]
fn version_1_has_no_natural_weapons() {
    let mut draft = Draft { name: "Beaky".into(), ..Draft::default() };
    draft.skin.body.weapon = WeaponVariant::Beak;
    let mut bytes = wire::Wire::write(2, &mut |wire| fighter::unchecked(wire, &mut draft));
    bytes.truncate(wire::Wire::write(1, &mut |wire| fighter::unchecked(wire, &mut draft)).len());
    assert_eq!(Item::from_code(&seal("fighter1", &bytes)), Err(Refusal::OutOfBounds("skin")));
}

#[test]
fn a_picture_name_that_is_not_well_formed_is_refused() {
    let bytes = wire::Wire::write(2, &mut |wire| fighter::unchecked(wire, &mut bus()));
    let hyphen = bytes.iter().rposition(|&byte| byte == b'-').unwrap();
    for bad in [b'/', b'.', b'A', 0xFF] {
        let altered = [&bytes[..hyphen], &[bad], &bytes[hyphen + 1..]].concat();
        assert_eq!(Item::from_code(&seal("fighter2", &altered)), Err(Refusal::OutOfBounds("pictures")));
    }
}

#[test]
fn the_largest_fighter_leaves_room_for_an_address_in_a_2000_character_link() {
    let mut draft = Draft { name: "🔥".repeat(99), ..bus() };
    let [body, held, thrown] = [(); 3].map(|()| PictureName::new(&"w".repeat(PictureName::LONGEST)));
    draft.skin.body.pictures = Pictures { body, is_dyed: true, held, thrown };
    let [headwear, back, accessory, weapon] = [Some(0); 4];
    draft.skin.body.part_colors = PartColors { headwear, back, accessory, weapon };
    draft.tuning.effects = EffectKind::ALL.iter().map(|kind| kind.at(150)).collect();
    for &anchor in Anchor::ALL.iter().cycle().take(99) {
        draft.skin.body.adorn(Ornament::new(anchor, Outline::Star, !0, [-20; 2], [18; 2]));
        draft.skin.flair.decorate(Button::Heavy, None, &[LayerKind::Glow.sized(200); 9]);
    }
    let length = Item::Fighter(draft.repair()).code().len();
    assert!((500..1_000).contains(&length), "{length}");
}

#[test]
fn a_special_pays_for_whatever_it_gains() {
    let special = |tuning| *Draft { archetype: Archetype::Sniper, tuning, ..Draft::default() }.repair().kit().special();
    let total = |special: Move| special.damage() * f32::from(special.volley.unwrap().count);
    let plain = special(Tuning::default());
    let burning = special(Tuning { effects: vec![EffectKind::Burn.at(100)], ..Tuning::default() });
    assert!(burning.effects().eq([EffectKind::Burn]));
    for better in [burning, special(Tuning { size: 150, speed: 140, ..Tuning::default() })] {
        assert!(better.cooldown_ticks > plain.cooldown_ticks && total(better) < total(plain));
    }
    let (sooner, triple) =
        (special(Tuning { cooldown: 70, ..Tuning::default() }), special(Tuning { count: 2, ..Tuning::default() }));
    assert!(sooner.cooldown_ticks < plain.cooldown_ticks && total(sooner) < total(plain));
    assert!(triple.volley.unwrap().count == 3 && triple.damage() < plain.damage() / 2.0);
}
