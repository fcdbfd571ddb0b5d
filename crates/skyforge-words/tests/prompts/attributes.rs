//! Which word gives what.

use skyforge_core::skin::{Arms, Back, Body, Build, Face, Head, Headwear, Torso, WeaponVariant};
use skyforge_core::{Archetype, EffectKind, Element, Tuning, WeaponClass};

use crate::{GENERATOR, body, forge, forged, named};

#[test]
fn the_words_choose_the_special() {
    for (prompt, archetype) in [
        ("A samurai who counters", Archetype::Counter),
        ("a ninja who parried", Archetype::Counter),
        ("wrestler", Archetype::CommandGrab),
        ("ninja with chain lightning", Archetype::SeekingChain),
        ("a samurai whose draw spawns a phantom clone", Archetype::PhantomClone),
        ("sniper who sets traps", Archetype::Snare),
        ("a boxer who shoots fireballs", Archetype::Bomber),
        ("monk slamming the ground", Archetype::Quake),
    ] {
        assert_eq!(forge(prompt).archetype(), archetype, "{prompt}");
    }
}

#[test]
fn the_words_tune_the_special_where_it_can_be_tuned() {
    let tuning = forge("giant sniper with rapid triple shots").tuning().clone();
    assert!(tuning.size > 100 && tuning.cooldown < 100 && tuning.count == 2, "{tuning:?}");
    assert!(forge("sniper with a charged shot").tuning().charge > 0);
    assert_eq!(forge("a wrestler that burns").tuning().effects, [EffectKind::Burn.at(100)]);
    assert_eq!(*forge("a triple healer").tuning(), Tuning::default());
}

#[test]
fn a_named_attribute_beats_an_implied_one_in_either_order() {
    assert_eq!(["fire yeti", "yeti of fire"].map(|prompt| forge(prompt).element()), [Element::Fire; 2]);
    assert_eq!(["bow samurai", "samurai with a bow"].map(|prompt| forge(prompt).weapon()), [WeaponClass::Bow; 2]);
}

#[test]
fn a_species_and_a_trade_combine() {
    for prompt in ["cat wizard", "wizard cat", "a cat who is a wizard"] {
        let Body { head, back, headwear, torso, weapon, .. } = body(prompt);
        assert_eq!((head, back), (Head::Cat, Back::ThinTail));
        assert_eq!((headwear, torso, weapon), (Headwear::WizardHat, Torso::Robe, WeaponVariant::StarStaff));
    }
}

#[test]
fn a_creature_in_a_clause_gives_only_what_is_asked_of_it() {
    let samurai = body("a samurai with octopus arms");
    assert_eq!((samurai.arms, samurai.head, samurai.legs), (Arms::Tentacles, Head::Human, body("samurai").legs));
    let ninja = body("ninja who throws bananas");
    assert_eq!((ninja.head, &*named(ninja.pictures.thrown), ninja.pictures.body), (Head::Human, "banana", None));
}

#[test]
fn the_size_and_colour_of_gear_are_not_the_fighters() {
    let [plain, armed] = ["cat", "cat with a giant blue hammer"].map(body);
    assert_eq!((armed.build, armed.palette.flesh), (plain.build, plain.palette.flesh));
    assert_eq!(armed.part_colors.weapon, Some(body("blue cat").palette.flesh));
    assert_eq!(forge("cat with a giant blue hammer").size(), forge("cat").size());
}

#[test]
fn a_fighter_is_not_what_it_hates_or_hunts() {
    assert!(!forge("ice wizard who hates fire").tuning().effects.contains(&EffectKind::Burn.at(100)));
    assert_eq!(named(body("cat afraid of dogs and mice").pictures.body), "cat");
    let wizard = body("cat wizard afraid of dogs and mice");
    assert_eq!((wizard.head, wizard.back), (Head::Cat, Back::ThinTail));
    assert_eq!(["dragon slayer", "vampire hunter"].map(|prompt| body(prompt).head), [Head::Human; 2]);
}

#[test]
fn a_clue_names_the_weapon_in_the_hand() {
    let gave = |prompt| forged(prompt).clues.pop().unwrap().gave;
    assert_eq!(
        ["man with a frying pan", "man with boxing gloves", "man with a mop"].map(gave),
        ["pan (hammer)", "boxing gloves (fists)", "mop (staff)"]
    );
}

#[test]
fn what_is_negated_is_absent() {
    assert_eq!(body("wizard without a hat").headwear, Headwear::None);
    for variation in 0..40 {
        let design = GENERATOR.forge("dragon samurai with no fire and no sword", variation).unwrap().design;
        assert!(design.element() != Element::Fire && design.weapon() != WeaponClass::Sword);
    }
}

#[test]
fn colours_dye_a_creatures_hide_but_only_a_persons_clothes() {
    let [cat, ninja, pair] = ["pink cat", "pink ninja", "blue and pink ninja"].map(|prompt| body(prompt).palette);
    assert_eq!([ninja.primary, pair.secondary], [cat.flesh; 2]);
    assert!(ninja.flesh != cat.flesh && pair.primary != cat.flesh);
}

#[test]
fn clues_list_only_what_the_fighter_got() {
    let clues = GENERATOR.forge("an ice dragon with a bow, please", 0).unwrap().clues;
    assert!(clues.iter().map(|clue| &clue.words).eq(["ice", "dragon", "bow"]));
    assert!(clues[0].gave.starts_with("ice") && clues[1].gave.starts_with("beam") && clues[2].gave == "bow");
}

#[test]
fn each_colour_goes_to_its_own_noun() {
    let [red, blue, green, yellow] =
        ["red cat", "blue cat", "green cat", "yellow cat"].map(|prompt| body(prompt).palette.flesh);
    for prompt in
        ["red hat and a blue cape", "wizard with a red hat and a blue cape", "toilet in a red hat and a blue cape"]
    {
        let Body { part_colors, back, pictures, .. } = body(prompt);
        assert_eq!(
            (part_colors.headwear, part_colors.back, back, pictures.is_dyed),
            (Some(red), Some(blue), Back::Cape, false),
            "{prompt}"
        );
    }
    assert_eq!(body("red hat and a blue cape").build, Build::ALL[0]);
    let girl = body("girl with long blonde hair, glasses and a green hoodie");
    assert_eq!((girl.headwear, girl.part_colors.headwear), (Headwear::LongHair, Some(yellow)));
    assert_eq!((girl.face, girl.palette.primary), (Face::Glasses, green));
    let boy = body("boy with short red hair and green eyes");
    assert_eq!((boy.headwear, boy.part_colors.headwear, boy.palette.glow), (Headwear::ShortHair, Some(red), green));
    assert_eq!(body("blonde pirate").part_colors.headwear, None);
}

#[test]
fn a_picture_is_held_unless_the_rig_draws_that_weapon() {
    let held = [
        "grandma with a saxophone",
        "cat holding a banana",
        "knight with a hammer",
        "wizard with fire",
        "cat with a turban",
    ];
    assert_eq!(held.map(|prompt| named(body(prompt).pictures.held)), ["saxophone", "banana", "", "", ""]);
    assert_eq!(forge("grandma with a fridge").weapon(), WeaponClass::Hammer);
}

#[test]
fn what_is_thrown_or_summoned_has_its_picture_and_a_special_that_shows_it() {
    for (prompt, picture, archetype) in [
        ("toaster that shoots toast", "toast", Archetype::Sniper),
        ("beekeeper who throws bees", "bee", Archetype::Bomber),
        ("witch who summons frogs", "frog", Archetype::PhantomClone),
        ("wizard who summons toasters", "toaster", Archetype::Turret),
        ("sniper who throws cakes", "cake", Archetype::Sniper),
    ] {
        assert_eq!(
            (&*named(body(prompt).pictures.thrown), forge(prompt).archetype()),
            (picture, archetype),
            "{prompt}"
        );
    }
}
