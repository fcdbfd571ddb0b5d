//! Who the fighter is, what draws it, how big it is and whether it flies.

use skyforge_core::skin::{Accessory, Back, Body, Face, Head, Headwear, PictureName};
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
    // The rig draws people, even where the catalogue has a picture.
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
        "german shepherd=dog | bus driver=driver | lion tamer=tamer | school teacher=teacher | banana samurai=banana | \
         cheese dragon=dragon | knight riding a dragon=knight | cat eating pizza=cat | pizza eating cat=cat | \
         sword wielding cat=cat | slice of pizza=pizza | woman astronaut=astronaut | dog chasing a cat=dog | a can=can",
    );
}

#[test]
fn a_noun_with_no_picture_has_its_nearest_kin() {
    let subject = |name: &str, typed: Option<&str>| Some(Subject { name: name.into(), typed: typed.map(Into::into) });
    assert_eq!(forged("a fast Beagle").subject, subject("dog", Some("Beagle")));
    assert_eq!(forged("dogs").subject, subject("dog", None));
    assert_subjects("corgi=dog | airedale=dog | roquefort=cheese | cardiologist=doctor | chameleon=chameleon");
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
