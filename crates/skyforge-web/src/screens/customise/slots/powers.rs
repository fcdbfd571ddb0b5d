//! The special, its effects, the element and the stats.

use skyforge_art::move_words::special_details;
use skyforge_core::{Archetype, Draft, EffectKind, Element, Stats};

use super::{Choices, Face, Slider, Slot};

macro_rules! stat {
    ($name:literal, $index:literal) => {
        Slider {
            name: $name,
            range: Stats::POINTS,
            get: |draft| draft.stats.points()[$index],
            set: |draft, points| spend(draft, $index, points),
        }
    };
}

pub const SLOTS: [Slot; 4] = [
    Slot::new("Special", SPECIALS).noting(|draft| special_details(&draft.clone().repair())),
    Slot::new("Effects", EFFECTS)
        .noting(|_| "Up to three, the special's own included. Most cost damage and recharge time.".into()),
    Slot::new("Element", ELEMENTS).noting(|_| "It colours the glow and the effects. No element beats another.".into()),
    Slot {
        sliders: &[stat!("Power", 0), stat!("Speed", 1), stat!("Toughness", 2)],
        ..Slot::new("Stats", Choices::NONE)
    }
    .noting(|draft| match Stats::MOST_POINTS.saturating_sub(total(draft.stats.points())) {
        0 => "All points are spent. Raising one takes from the others.".into(),
        spare => format!("Points to spend: {spare}"),
    }),
];

const SPECIALS: Choices =
    Choices { face: |index| Face::Words(Archetype::ALL[index].summary()), ..one_of!(Archetype, name, archetype) };

const ELEMENTS: Choices = Choices {
    choose: |draft, index| skyforge_words::imbue(draft, Element::ALL[index]),
    ..one_of!(Element, name, element)
};

const EFFECTS: Choices = Choices {
    count: EffectKind::ALL.len(),
    name: |index| EffectKind::ALL[index].name(),
    face: |index| Face::Words(meaning(EffectKind::ALL[index])),
    is_chosen: |draft, index| carries(draft, EffectKind::ALL[index]),
    choose: |draft, index| toggle(draft, EffectKind::ALL[index]),
};

fn meaning(kind: EffectKind) -> &'static str {
    match kind {
        EffectKind::Burn => "Takes health quickly",
        EffectKind::Poison => "Takes health slowly",
        EffectKind::Slow => "Cuts the foe's speed",
        EffectKind::Freeze => "Holds the foe still",
        EffectKind::Stun => "Dazes the foe",
        EffectKind::Chain => "A seeking bolt follows",
        EffectKind::Pull => "Draws the foe in",
        EffectKind::Launch => "Sends the foe higher",
        EffectKind::Lifesteal => "Heals as it hurts",
        EffectKind::Explode => "A blast follows",
        EffectKind::Weaken => "Cuts the foe's damage",
        EffectKind::Swap => "Trades places",
    }
}

/// Whether the special really has it, as its own or added.
fn carries(draft: &Draft, kind: EffectKind) -> bool {
    let kit = draft.clone().repair().kit();
    kit.follow_up().unwrap_or(kit.special()).effects().any(|effect| effect == kind)
}

/// The oldest additions make way for a new one. The special's own cannot be taken off.
fn toggle(draft: &mut Draft, kind: EffectKind) {
    let was_carried = carries(draft, kind);
    draft.tuning.effects.retain(|effect| effect.kind != kind);
    if !was_carried {
        draft.tuning.effects.push(kind.at(100));
        while draft.tuning.effects.len() > 1 && !carries(draft, kind) {
            draft.tuning.effects.remove(0);
        }
    }
}

/// What is over the budget comes off the higher of the other two, a point at a time.
fn spend(draft: &mut Draft, stat: usize, wanted: u8) {
    let mut points = draft.stats.points();
    points[stat] = wanted.clamp(*Stats::POINTS.start(), *Stats::POINTS.end());
    let [one, other] = [(stat + 1) % 3, (stat + 2) % 3];
    while total(points) > Stats::MOST_POINTS {
        points[if points[one] > points[other] { one } else { other }] -= 1;
    }
    draft.stats = Stats::from_points(points);
}

fn total(points: [u8; 3]) -> u32 {
    points.into_iter().map(u32::from).sum()
}
