//! What the generator makes of prompts, through its public interface.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skyforge_core::skin::{Arms, Back, Body, Head, Headwear, Torso, WeaponVariant};
use skyforge_core::{
    Archetype, BuiltInLayout, Character, Cpu, Design, EffectKind, Element, LONGEST_NAME, Level, Match, PlayerId, Setup,
    Stats, Tuning, WeaponClass,
};
use skyforge_words::{Generator, PromptError};

static GENERATOR: LazyLock<Generator> = LazyLock::new(|| Generator::with_packs(skyforge_packs::ALL));

fn forge(prompt: &str) -> Design {
    GENERATOR.forge(prompt, 0).unwrap().design
}

fn body(prompt: &str) -> Body {
    forge(prompt).skin().body.clone()
}

/// Each row is a prompt and its element, weapon and archetype.
fn labelled() -> Vec<Vec<&'static str>> {
    let rows = include_str!("prompts.tsv").lines().filter(|line| !line.starts_with('#')).skip(1);
    rows.map(|row| row.split('\t').collect()).collect()
}

fn answers(prompt: &str) -> [&'static str; 3] {
    let design = forge(prompt);
    [design.element().name(), design.weapon().name(), design.archetype().name()]
}

/// The labelled prompts that the generator gets wrong.
const MISSES: [&str; 3] = ["swordfish", "rain caller shaman", "frost giant with a club who stomps"];

#[test]
fn labelled_prompts_match_on_every_label_but_for_the_known_misses() {
    let fits = |(label, answer): (&&str, &str)| *label == "-" || label.split('|').any(|expected| expected == answer);
    let rows = labelled();
    let misses: Vec<_> =
        rows.iter().filter(|row| !row[1..].iter().zip(answers(row[0])).all(fits)).map(|row| row[0]).collect();
    assert_eq!(misses, MISSES);
    assert_eq!(rows.len(), 300);
}

#[test]
fn two_hundred_prompts_give_every_element_weapon_and_archetype() {
    let all: Vec<_> = labelled()[..200].iter().map(|row| answers(row[0])).collect();
    let distinct = [0, 1, 2].map(|column| all.iter().map(|answers| answers[column]).collect::<BTreeSet<_>>().len());
    assert_eq!(distinct, [Element::ALL.len(), WeaponClass::ALL.len(), Archetype::ALL.len()]);
}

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
    assert_eq!((ninja.head, ninja.weapon), (Head::Human, WeaponVariant::Boomerang));
}

#[test]
fn the_size_and_colour_of_gear_are_not_the_fighters() {
    let [plain, armed] = ["cat", "cat with a giant blue hammer"].map(body);
    assert_eq!((armed.build, armed.palette.flesh), (plain.build, plain.palette.flesh));
    assert_eq!(armed.palette.primary, body("blue cat").palette.flesh);
}

#[test]
fn a_fighter_is_not_what_it_hates_or_hunts() {
    assert!(!forge("ice wizard who hates fire").tuning().effects.contains(&EffectKind::Burn.at(100)));
    let cat = body("cat afraid of dogs and mice");
    assert_eq!((cat.head, cat.back), (Head::Cat, Back::ThinTail));
    assert_eq!(["dragon slayer", "vampire hunter"].map(|prompt| body(prompt).head), [Head::Human; 2]);
}

#[test]
fn a_clue_names_the_weapon_in_the_hand() {
    let gave = |prompt| GENERATOR.forge(prompt, 0).unwrap().clues.remove(0).gave;
    assert_eq!(["frying pan", "boxing gloves"].map(gave), ["pan (hammer)", "boxing gloves (fists)"]);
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
fn plurals_compounds_and_typos_are_understood() {
    for prompt in ["dragons", "dragn", "dargon", "draggon", "frostdragon", "megalodragon"] {
        assert_eq!(body(prompt).head, Head::Dragon, "{prompt}");
    }
    assert_eq!((body("wolves").head, forge("frostwolf").element()), (Head::Wolf, Element::Ice));
}

#[test]
fn ordinary_words_are_not_taken_for_others() {
    let prompt = "carpet season danger winner monday corner legend button pantry moment problem question";
    assert_eq!(GENERATOR.forge(prompt, 0).unwrap().clues, []);
}

#[test]
fn case_spacing_punctuation_and_unicode_form_do_not_matter() {
    let spellings = [
        "  FIRE\tNinja!! ",
        "fire-ninja",
        "fireninja",
        "ｆｉｒｅ ｎｉｎｊａ",
        "fíre ninjà",
        "fi\u{301}re ninja",
        "🔥\u{FE0F}🥷🏽",
    ];
    for prompt in spellings {
        assert_eq!(forge(prompt), forge("fire ninja"), "{prompt}");
    }
    assert_eq!(forge("ВОИН, й"), forge("воин и\u{306}"));
    assert_eq!(forge("고양이"), forge("\u{1100}\u{1169}\u{110B}\u{1163}\u{11BC}\u{110B}\u{1175}"));
}

#[test]
fn the_name_recalls_the_prompt() {
    for (prompt, name) in [
        ("fire ninja", "Fire Ninja"),
        ("A samurai who counters", "Parrying Samurai"),
        ("a samurai with octopus arms", "Octopus Samurai"),
        ("grandma with a frying pan", "Grandma of the Frying Pan"),
        ("an indescribably and unaccountably purple cat", "Indescribably Purple Cat"),
        ("a bard named Lute Skywalker who sings", "Lute Skywalker"),
        ("I want to be a dragon", "Dragon"),
        ("girl with a giant hammer", "Girl of the Hammer"),
        ("my mom", "My Mom"),
        ("a witch who turns people into frogs", "Witch"),
        ("karen who wants the manager", "Karen"),
        ("a cat who is a wizard", "Wizard Cat"),
        ("전사", "전사"),
        ("łucznik", "Łucznik"),
        ("єнот", "Єнот"),
        ("მეომარი", "მეომარი"),
        ("محارب النار", "محارب النار"),
    ] {
        assert_eq!(forge(prompt).name(), name);
    }
}

#[test]
fn clues_list_only_what_the_fighter_got() {
    let clues = GENERATOR.forge("an ice dragon with a bow, please", 0).unwrap().clues;
    assert!(clues.iter().map(|clue| &clue.words).eq(["ice", "dragon", "bow"]));
    assert!(clues[0].gave.starts_with("ice") && clues[1].gave.starts_with("beam") && clues[2].gave == "bow");
}

#[test]
fn unknown_words_and_variations_give_distinct_fighters() {
    let unknown = ["zorblax", "qwrtz", "忍者", "محارب", "🛼", "<b>x</b>"].map(body);
    assert!(unknown.iter().all(|one| unknown.iter().filter(|&other| other == one).count() == 1));
    let varied: Vec<_> = (0..9).map(|variation| GENERATOR.forge("fire ninja", variation).unwrap().design).collect();
    assert!(varied.iter().all(|design| design.element() == Element::Fire && design.name() == "Fire Ninja"));
    assert!(varied[1..].iter().all(|design| *design != varied[0]));
}

#[test]
fn an_empty_or_overlong_prompt_is_refused_with_its_cause() {
    assert_eq!(["", " \n", "?!"].map(|prompt| GENERATOR.forge(prompt, 0).err()), [Some(PromptError::Empty); 3]);
    assert!(GENERATOR.forge(&"é".repeat(Generator::LONGEST_PROMPT), 0).is_ok());
    let error = GENERATOR.forge(&"a".repeat(Generator::LONGEST_PROMPT + 1), 0).unwrap_err();
    assert!(error.to_string().contains(&Generator::LONGEST_PROMPT.to_string()));
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() }
}

/// Any characters, letters that may spell something, or known words with anything between them.
fn any_prompt() -> impl Strategy<Value = String> {
    let sentence = |(seed, gap): (u64, String)| GENERATOR.surprise(seed) + &gap + &GENERATOR.surprise(!seed);
    prop_oneof!["(?s).{0,200}", "[a-z ]{0,200}", (any::<u64>(), "( no | without |.{0,9})").prop_map(sentence)]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_gives_a_fair_fighter_or_is_empty(prompt in any_prompt(), variation: u32) {
        match GENERATOR.forge(&prompt, variation) {
            Err(error) => prop_assert_eq!(error, PromptError::Empty),
            Ok(forged) => {
                let (design, Stats { power, speed, toughness, .. }) = (&forged.design, forged.design.stats());
                prop_assert!((power + speed + toughness - Stats::TYPICAL_SUM).abs() < 0.001);
                prop_assert!((1..=LONGEST_NAME).contains(&design.name().chars().count()));
                prop_assert_eq!(&design.draft().repair(), design);
                prop_assert_eq!(Ok(forged), GENERATOR.forge(&prompt, variation));
            }
        }
    }

    #[test]
    fn a_surprise_is_understood(seed: u64) {
        prop_assert!(GENERATOR.forge(&GENERATOR.surprise(seed), 0).unwrap().clues.len() >= 2);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_fighter_plays_a_match_to_its_end(prompt in any_prompt()) {
        let Ok(forged) = GENERATOR.forge(&prompt, 0) else { return Ok(()) };
        let mut fight = Match::new(Setup::forge([&forged.design, &Design::of(Character::Vanta)], BuiltInLayout::Summit, 1));
        let mut cpus = PlayerId::ALL.map(|player| Cpu::new(&fight, player, Level::TOP, 1));
        while fight.outcome().is_none() {
            prop_assert!(fight.tick() < 200 * skyforge_core::TICKS_PER_SECOND);
            let inputs = cpus.each_mut().map(|cpu| cpu.input(&fight));
            fight.step(inputs);
        }
    }
}
