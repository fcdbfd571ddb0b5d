//! The vocabulary's `aspect=Value`, where the value is a number or a name from the aspect's list, and may have a mark.

use std::fmt::Debug;

use skyforge_core::{Archetype, EffectKind, Element, skin};

use crate::attribute::{Aspect, Attribute, Clause, Confidence, Stat, Trade};
use crate::colour::Colour;

pub struct AttributeReader {
    /// Each aspect as the vocabulary spells it, with the names of its values.
    aspects: Vec<(String, Vec<String>)>,
}

impl AttributeReader {
    pub fn new() -> Self {
        let spelt = |aspect: Aspect| {
            let mut name = format!("{aspect:?}");
            name[..1].make_ascii_lowercase();
            (name, value_names(aspect))
        };
        Self { aspects: Aspect::ALL.iter().copied().map(spelt).collect() }
    }

    pub fn read(&self, text: &str) -> Option<Attribute> {
        let (aspect, marked) = text.split_once('=')?;
        let position = self.aspects.iter().position(|(name, _)| name == aspect)?;
        let (confidence, value) = match (marked.strip_suffix('?'), marked.strip_suffix('!')) {
            (Some(value), _) => (Confidence::Guessed, value),
            (_, Some(value)) => (Confidence::Named, value),
            _ => (Confidence::Implied, marked),
        };
        let value = match &self.aspects[position].1[..] {
            [] => value.parse().ok()?,
            names => names.iter().position(|name| name == value)? as u8,
        };
        Some(Attribute::new(Aspect::ALL[position], confidence, value))
    }
}

/// Empty for an aspect whose value is a number.
fn value_names(aspect: Aspect) -> Vec<String> {
    match aspect {
        Aspect::Clause => names(Clause::ALL),
        Aspect::Trade => names(Trade::ALL),
        Aspect::Part | Aspect::Dyes => names(Aspect::ALL),
        Aspect::Element => names(Element::ALL),
        Aspect::Weapon => names(skin::WeaponVariant::ALL),
        Aspect::Special => names(Archetype::ALL),
        Aspect::Effect => names(EffectKind::ALL),
        Aspect::Stat => names(Stat::ALL),
        Aspect::Cooldown | Aspect::Charge | Aspect::Speed | Aspect::Size | Aspect::Count => Vec::new(),
        Aspect::Stature | Aspect::Scale | Aspect::Standing | Aspect::Flight => Vec::new(),
        Aspect::Build => names(skin::Build::ALL),
        Aspect::Head => names(skin::Head::ALL),
        Aspect::Face => names(skin::Face::ALL),
        Aspect::Arms => names(skin::Arms::ALL),
        Aspect::Legs => names(skin::Legs::ALL),
        Aspect::Back => names(skin::Back::ALL),
        Aspect::Voice => names(skin::Timbre::ALL),
        Aspect::Headwear => names(skin::Headwear::ALL),
        Aspect::Torso => names(skin::Torso::ALL),
        Aspect::Accessory => names(skin::Accessory::ALL),
        Aspect::Emblem => names(skin::Outline::ALL),
        Aspect::Coat | Aspect::Flesh | Aspect::Cloth | Aspect::Trim | Aspect::Glow | Aspect::Tint => names(Colour::ALL),
        Aspect::HairTint | Aspect::HeadwearTint | Aspect::BackTint | Aspect::AccessoryTint | Aspect::WeaponTint => {
            names(Colour::ALL)
        }
    }
}

pub fn names(all: &[impl Debug]) -> Vec<String> {
    all.iter().map(|value| format!("{value:?}")).collect()
}
