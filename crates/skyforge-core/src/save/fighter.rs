//! A fighter's fields, in versions 1 and 2. A new field is walked only from its own version on, which keeps identities as they are.

use super::wire::Wire;
use crate::skin::*;
use crate::{Aim, Archetype, Author, Button, Design, Draft, EffectKind, Element, Plan, Stats, Tuning, WeaponClass};

/// The drawings that version 1 has, which end with the ball.
const FIRST_WEAPONS: &[WeaponVariant] = WeaponVariant::ALL.split_at(WeaponVariant::Ball.index() + 1).0;

/// The oldest version of the format that has room for all of `design`.
pub(super) fn oldest_version(design: &Design) -> u8 {
    let body = &design.skin().body;
    let plays_as_usual = design.plan() == Plan::Upright && design.size() == 1.0 && !design.flies();
    let is_plain_rig = body.part_colors == PartColors::default() && body.pictures == Pictures::default();
    if plays_as_usual && is_plain_rig && FIRST_WEAPONS.contains(&body.weapon) { 1 } else { 2 }
}

pub(super) fn walk(wire: &mut Wire, design: &mut Design) {
    let mut draft = design.draft();
    unchecked(wire, &mut draft);
    match draft.accept() {
        Ok(accepted) => *design = accepted,
        Err(part) => wire.part(part).require(false),
    }
}

pub(super) fn unchecked(wire: &mut Wire, draft: &mut Draft) {
    wire.name(&mut draft.name);
    wire.part("author").choice(&mut draft.author, Author::ALL);
    wire.part("element").choice(&mut draft.element, Element::ALL);
    wire.part("weapon").choice(&mut draft.weapon, WeaponClass::ALL);
    wire.part("archetype").choice(&mut draft.archetype, Archetype::ALL);
    let mut points = draft.stats.points();
    points.iter_mut().for_each(|points| wire.part("stats").byte(points, Stats::POINTS));
    draft.stats = Stats::from_points(points);
    tuning(wire.part("special"), &mut draft.tuning);
    body(wire.part("skin"), &mut draft.skin.body);
    flair(wire, &mut draft.skin.flair);
    if wire.version >= 2 {
        wire.part("body plan").choice(&mut draft.plan, Plan::ALL);
        wire.flag(&mut draft.flies);
        wire.part("size").byte(&mut draft.size, Draft::SIZE);
        part_colors(wire.part("skin"), &mut draft.skin.body.part_colors);
        pictures(wire.part("pictures"), &mut draft.skin.body.pictures);
    }
}

fn part_colors(wire: &mut Wire, PartColors { headwear, back, accessory, weapon }: &mut PartColors) {
    [headwear, back, accessory, weapon].into_iter().for_each(|color| wire.option(color, 0, Wire::color));
}

fn pictures(wire: &mut Wire, Pictures { body, is_dyed, held, thrown }: &mut Pictures) {
    [body, held, thrown].into_iter().for_each(|name| picture(wire, name));
    wire.flag(is_dyed);
}

/// An empty name is no picture. Any other need only be well formed, since a later release may have more pictures.
fn picture(wire: &mut Wire, name: &mut Option<PictureName>) {
    let mut text = name.as_ref().map_or("", PictureName::as_str).to_owned();
    wire.text(&mut text, PictureName::LONGEST);
    *name = PictureName::new(&text);
    wire.require(name.is_some() || text.is_empty());
}

fn tuning(wire: &mut Wire, tuning: &mut Tuning) {
    wire.byte(&mut tuning.cooldown, Tuning::COOLDOWN);
    wire.byte(&mut tuning.charge, Tuning::CHARGE);
    wire.byte(&mut tuning.speed, Tuning::SPEED);
    wire.byte(&mut tuning.size, Tuning::SIZE);
    wire.byte(&mut tuning.count, Tuning::COUNT);
    wire.list(&mut tuning.effects, Tuning::MOST_EFFECTS, EffectKind::Burn.at(0), |wire, effect| {
        wire.choice(&mut effect.kind, EffectKind::ALL);
        wire.byte(&mut effect.percent, Tuning::DOSE);
    });
}

fn body(wire: &mut Wire, body: &mut Body) {
    let Palette { primary, secondary, flesh, glow } = &mut body.palette;
    [primary, secondary, flesh, glow].into_iter().for_each(|color| wire.color(color));
    wire.choice(&mut body.build, Build::ALL);
    wire.choice(&mut body.head, Head::ALL);
    wire.choice(&mut body.face, Face::ALL);
    wire.choice(&mut body.headwear, Headwear::ALL);
    wire.choice(&mut body.torso, Torso::ALL);
    wire.choice(&mut body.arms, Arms::ALL);
    wire.choice(&mut body.legs, Legs::ALL);
    wire.choice(&mut body.back, Back::ALL);
    wire.choice(&mut body.accessory, Accessory::ALL);
    wire.choice(&mut body.weapon, if wire.version == 1 { FIRST_WEAPONS } else { WeaponVariant::ALL });
    let blank = Ornament::new(Anchor::Head, Outline::Oval, 0, [0; 2], [0; 2]);
    wire.list(&mut body.ornaments, Anchor::ALL.len() * Ornament::MOST_ON_A_SLOT, blank, ornament);
}

fn ornament(wire: &mut Wire, ornament: &mut Ornament) {
    wire.choice(&mut ornament.anchor, Anchor::ALL);
    wire.choice(&mut ornament.outline, Outline::ALL);
    wire.color(&mut ornament.color);
    for offset in &mut ornament.centre {
        let mut bits = offset.cast_unsigned();
        wire.byte(&mut bits, 0..=u8::MAX);
        *offset = bits.cast_signed();
    }
    ornament.radii.iter_mut().for_each(|radius| wire.byte(radius, 1..=Ornament::LARGEST));
    wire.flag(&mut ornament.sheer);
}

fn flair(wire: &mut Wire, flair: &mut Flair) {
    wire.choice(&mut flair.shot, ShotStyle::ALL);
    wire.choice(&mut flair.mote, Mote::ALL);
    wire.choice(&mut flair.timbre, Timbre::ALL);
    let mut pitch = flair.pitch_percent();
    wire.byte(&mut pitch, Flair::PITCH);
    flair.pitch = f32::from(pitch) / 100.0;
    wire.option(&mut flair.swing, SwingStyle::Keen, |wire, swing| wire.choice(swing, SwingStyle::ALL));
    let blank = MoveEffect { key: MoveKey { button: Button::Light, aim: None }, layers: Vec::new() };
    wire.list(&mut flair.effects, Flair::MOST_EFFECTS, blank, move_effect);
}

fn move_effect(wire: &mut Wire, effect: &mut MoveEffect) {
    wire.choice(&mut effect.key.button, &[Button::Light, Button::Heavy, Button::Special, Button::Defend]);
    wire.choice(&mut effect.key.aim, &[None, Some(Aim::Neutral), Some(Aim::Side), Some(Aim::Down)]);
    wire.list(&mut effect.layers, Flair::MOST_LAYERS, LayerKind::Burst.sized(0), |wire, layer| {
        wire.choice(&mut layer.kind, LayerKind::ALL);
        wire.byte(&mut layer.percent, Flair::LAYER_SIZE);
    });
}
