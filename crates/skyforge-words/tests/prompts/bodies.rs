//! Who the fighter is, what draws it, how big it is and whether it flies.

use skyforge_core::skin::{
    Accessory, Anchor, Arms, Back, Body, Face, Head, Headwear, Legs, PictureName, WeaponVariant,
};
use skyforge_core::{Draft, Plan, WeaponClass};
use skyforge_words::Subject;

use crate::{GENERATOR, assert_subjects, body, forge, forged, named};

fn picture(prompt: &str) -> String {
    named(body(prompt).pictures.body)
}

#[test]
fn a_thing_or_a_creature_is_its_picture() {
    for (prompt, name, plan) in [
        ("toilet", "toilet", Plan::Upright),
        ("paint can", "paint-can", Plan::Upright),
        ("a bed", "bed", Plan::Upright),
        ("giraffe", "giraffe", Plan::FourLegged),
        ("school bus", "school-bus", Plan::Vehicle),
    ] {
        assert_eq!((&*picture(prompt), forge(prompt).plan()), (name, plan));
    }
    assert_ne!(picture("monster truck"), picture("school bus"));
}

#[test]
fn every_picture_is_what_its_name_gives() {
    let is_other = |name: &PictureName| picture(&name.words()) != name.as_str();
    let others: Vec<_> = GENERATOR.pictures("").into_iter().filter(is_other).collect();
    // The rig draws people and dragons, even where the catalogue has a picture.
    assert!(
        others.iter().all(|name| picture(&name.words()).is_empty() && forged(&name.words()).subject.is_some()),
        "{others:?}"
    );
}

#[test]
fn a_picture_wears_only_what_other_words_give_it() {
    for name in GENERATOR.pictures("") {
        let Body { face, headwear, back, accessory, pictures, .. } = body(&name.words());
        let is_bare = (face, headwear, back, accessory) == (Face::Bold, Headwear::None, Back::None, Accessory::None);
        assert!(pictures.body.is_none() || is_bare && !pictures.is_dyed, "{name:?}");
    }
    assert_eq!((&*picture("pirate toilet"), body("pirate toilet").headwear), ("toilet", Headwear::Tricorn));
    assert_eq!(body("angry pizza").face, Face::Fanged);
}

#[test]
fn a_colour_dyes_a_picture_and_an_element_does_not() {
    let bus = body("blue school bus with wings");
    assert_eq!(
        (bus.pictures.is_dyed, bus.palette.flesh, bus.back),
        (true, body("blue cat").palette.flesh, Back::Wings)
    );
    let [plain, icy] = ["banana", "ice banana"].map(body);
    assert_eq!((icy.pictures.is_dyed, icy.palette.flesh), (false, plain.palette.flesh));
}

#[test]
fn the_rig_draws_people_monsters_and_the_species_that_it_can_dress() {
    for (prompt, head) in
        [("cat wizard", Head::Cat), ("ninja shark", Head::Shark), ("goblin", Head::Elf), ("nurse", Head::Human)]
    {
        assert_eq!((&*picture(prompt), body(prompt).head), ("", head), "{prompt}");
    }
    assert_eq!((&*picture("giraffe wizard"), body("giraffe wizard").headwear), ("giraffe", Headwear::WizardHat));
    assert_eq!(picture("baby shark"), "shark");
}

#[test]
fn gear_or_a_quality_is_the_body_when_no_being_is() {
    for word in ["hammer", "guitar", "bomb", "volcano", "rocket", "orange"] {
        assert_eq!([picture(word), picture(&format!("angry {word}"))], [word; 2]);
    }
    assert_subjects("hat=hat | rocket pirate=pirate | orange cat=cat | table lamp=lamp | sword and shield=");
}

#[test]
fn the_head_noun_wins() {
    assert_subjects(
        "german shepherd=german shepherd | bus driver=driver | lion tamer=tamer | school teacher=teacher | banana samurai=banana | \
         cheese dragon=dragon | knight riding a dragon=knight | cat eating pizza=cat | pizza eating cat=cat | \
         sword wielding cat=cat | slice of pizza=pizza | woman astronaut=astronaut | dog chasing a cat=dog | a can=can",
    );
}

#[test]
fn a_noun_with_no_picture_has_its_nearest_kin() {
    let subject = |name: &str, typed: Option<&str>| Some(Subject { name: name.into(), typed: typed.map(Into::into) });
    assert_eq!(forged("a fast Beagle").subject, subject("dog", Some("Beagle")));
    assert_eq!(forged("dogs").subject, subject("dog", None));
    assert_subjects("airedale=dog | roquefort=cheese | cardiologist=doctor | chameleon=chameleon");
    assert!(["chick", "bird", "canary"].contains(&&*picture("canary")));
}

#[test]
fn size_comes_from_the_species_and_the_words() {
    let size = |prompt| forge(prompt).draft().size;
    assert_eq!(["Godzilla", "tiny ant", "ninja", "giant ninja", "tiny ninja"].map(size), [140, 70, 100, 140, 70]);
    assert!(
        ["mouse", "goblin", "cat wizard", "knight", "ogre", "whale"].map(size).is_sorted_by(|one, next| one < next)
    );
    assert!(size("giant ant") > size("ninja") && size("tiny elephant") < size("ninja"));
}

#[test]
fn fliers_fly_and_so_does_whatever_is_said_to() {
    for prompt in ["a dog that can fly", "dog that flies", "flying pig", "toilet with wings", "knight who can fly"] {
        assert_eq!((forge(prompt).flies(), body(prompt).back), (true, Back::Wings), "{prompt}");
    }
    assert_eq!(
        ["bee", "fly", "dog", "bee that cannot fly"].map(|prompt| forge(prompt).flies()),
        [true, true, false, false]
    );
    assert_eq!(body("flying bee").back, Back::None);
}

#[test]
fn beasts_do_not_all_fight_alike() {
    let beasts = "cat dog dragon lion tiger bear wolf shark dinosaur monkey gorilla elephant snake spider eagle chicken frog rabbit \
                  horse penguin octopus fox panda cow pig duck turtle crocodile bee werewolf";
    let classes: Vec<WeaponClass> = beasts.split(' ').map(|beast| forge(beast).weapon()).collect();
    let counts: Vec<_> =
        WeaponClass::ALL.iter().map(|class| (class, classes.iter().filter(|other| *other == class).count())).collect();
    assert!(classes.len() == 30 && counts.iter().all(|(_, count)| *count <= 4), "{counts:?}");
}

#[test]
fn pictures_can_be_searched_for_and_given_to_a_draft() {
    let first = |search| named(GENERATOR.pictures(search).into_iter().next());
    assert_eq!(
        ["Toilet", "school b", "couch", "airedale", "zzzz"].map(first),
        ["toilet", "school-bus", "sofa", "dog", ""]
    );
    let mut draft = Draft::default();
    GENERATOR.embody(&mut draft, &PictureName::new("giraffe").unwrap());
    let giraffe = forge("giraffe").draft();
    assert_eq!(
        (draft.plan, draft.size, &draft.skin.body.pictures),
        (giraffe.plan, giraffe.size, &giraffe.skin.body.pictures)
    );
    assert_eq!(draft.skin.body.palette.flesh, giraffe.skin.body.palette.flesh);
}

#[test]
fn a_picture_has_plain_limbs_no_aura_and_no_copy_of_itself() {
    for name in GENERATOR.pictures("") {
        let body = body(&name.words());
        if body.pictures.body.is_some() {
            assert_eq!((body.arms, body.legs, &body.pictures.held), (Arms::Bare, Legs::Boots, &None), "{name:?}");
            assert_eq!(body.ornaments(Anchor::Head).count(), 0, "{name:?}");
        }
    }
    assert_eq!([body("toilet with octopus arms").arms, body("stone toilet").arms], [Arms::Tentacles, Arms::Bare]);
    assert_eq!(body("toilet knight").legs, Legs::Plated);
    assert_ne!(body("fire leaf").ornaments(Anchor::Head).count(), 0);
}

#[test]
fn a_weapon_or_an_instrument_fights_with_its_body() {
    for prompt in ["hammer", "violin", "fork", "sword", "guitar", "pistol", "bow", "frying pan"] {
        assert!(body(prompt).weapon.is_natural(), "{prompt}");
    }
    assert_eq!(
        [forge("hammer").weapon(), forge("hammer with a bow").weapon()],
        [WeaponClass::Hammer, WeaponClass::Bow]
    );
    let weapon = |variation| GENERATOR.forge("hammer", variation).unwrap().design.skin().body.weapon;
    assert!((0..20).all(|variation| weapon(variation) != WeaponVariant::Hammer));
}

#[test]
fn what_is_measured_or_contained_is_the_subject() {
    assert_subjects(
        "bar of soap=soap | sheet of paper=paper | book of matches=match | bottle of glue=glue | box of chalk=crayon | \
         cup of tea=tea | two cans of peas=pea | king of cats=king | book of fire=book | bottle of water=water bottle",
    );
    assert_eq!(named(body("grandma with a bar of soap").pictures.held), "soap");
}

#[test]
fn a_breed_with_a_picture_is_called_by_its_name() {
    for breed in ["chihuahua", "corgi"] {
        assert_eq!((&*picture(breed), &*forged(breed).subject.unwrap().name), (breed, breed));
    }
    assert_eq!(picture("jackal"), "wolf");
}

#[test]
fn a_dragon_is_the_winged_rig_unless_it_is_chinese() {
    for prompt in ["dragon", "drake", "wyvern", "cheese dragon"] {
        assert_eq!((&*picture(prompt), body(prompt).head, body(prompt).back), ("", Head::Dragon, Back::BatWings));
    }
    assert_eq!(picture("chinese dragon"), "dragon");
}

#[test]
fn a_worker_holds_a_small_thing_that_it_works_with() {
    let held = |prompt| named(body(prompt).pictures.held);
    assert_eq!(["pizza chef", "ice cream man", "bus driver"].map(held), ["pizza", "ice-cream", ""]);
    assert_subjects("pizza chef=chef | ice cream man=man | banana man=banana");
}

#[test]
fn a_last_word_is_a_thing_if_nothing_else_is_the_fighter() {
    assert_subjects(
        "backscratcher=comb | balance beam=bench | baozi=bao | velcro=tape | pump=water pump | switch=light switch | \
         gallows=guillotine | zorblax handle=door handle | cannonball=bomb | ninja cannonball=ninja | \
         top=spinning top | blind samurai=samurai",
    );
}
