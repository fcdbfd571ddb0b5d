//! The packs of pictures, as the build makes them.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;

use fnv::FnvHasher;
use glam::Vec2;
use serde_json::Value;
use skyforge_art::pictures::{self, Drawing, Unreadable};
use skyforge_core::skin::PictureName;

fn all() -> BTreeMap<String, Value> {
    let packs = skyforge_packs::ALL.iter().filter(|(name, _)| pictures::is_picture_pack(name));
    packs.flat_map(|(_, text)| serde_json::from_str::<BTreeMap<_, _>>(text).unwrap()).collect()
}

/// A shared fighter holds only its picture's name, so a released picture may never change or go.
#[test]
fn every_picture_is_as_it_was_released() {
    let line = |(name, drawing): (String, Value)| {
        let mut hasher = FnvHasher::default();
        let fields: BTreeMap<String, Value> = serde_json::from_value(drawing).unwrap();
        for (field, value) in fields.iter().filter(|(field, _)| *field != "layers") {
            hasher.write(format!("{field}{value}").as_bytes());
        }
        for layer in fields["layers"].as_array().unwrap() {
            ["color", "path", "below", "is_main"]
                .iter()
                .for_each(|field| hasher.write(layer[field].to_string().as_bytes()));
        }
        format!("{name} {:08x}", hasher.finish() as u32)
    };
    let built: BTreeSet<_> = all().into_iter().map(line).collect();
    let released: BTreeSet<_> = include_str!("released-pictures.txt").lines().map(String::from).collect();
    let lines = |these: &BTreeSet<String>, others| these.difference(others).cloned().collect::<Vec<_>>().join("\n");
    assert!(released.is_subset(&built), "These have changed or gone:\n{}", lines(&released, &built));
    assert!(built.is_subset(&released), "Add these to released-pictures.txt:\n{}", lines(&built, &released));
}

#[test]
fn every_picture_is_found_by_its_name_and_has_its_landmarks_on_it() {
    pictures::install_all(skyforge_packs::ALL);
    for name in all().keys() {
        let drawing = pictures::find(&PictureName::new(name).unwrap()).unwrap_or_else(|| panic!("{name} is not found"));
        let Drawing { size, face, crown, withers, shoulders, seat, hips, eyes, .. } = drawing;
        let is_on_it = |point: &Vec2| point.min_element() > -10.0 && (point - size).max_element() < 10.0;
        assert!(
            [face, crown, withers].into_iter().chain(shoulders).chain(seat).chain(hips).chain(eyes).all(is_on_it),
            "{name}"
        );
        assert!(drawing.cover >= 5 && size.max_element() == Drawing::FRAME, "{name} is next to blank");
    }
}

#[test]
fn a_damaged_or_misnamed_pack_is_refused() {
    for (name, text) in
        [("pictures-3", "<html>"), ("pictures-3", r#"{"a":{}}"#), ("pictures-64", "{}"), ("english", "{}")]
    {
        assert_eq!(pictures::install(name, text), Err(Unreadable), "{name} {text}");
    }
}
