//! How the fighter looks and sounds.

use skyforge_core::skin::{
    Accessory, Anchor, Arms, Back, Body, Build, Face, Flair, Head, Headwear, LayerKind, Legs, Mote, Ornament, Outline,
    Palette, PartColors, ShotStyle, SwingStyle, Timbre, Torso,
};
use skyforge_core::{Aim, Button, Draft, Element};

use super::selection::Selection;
use crate::attribute::Aspect;
use crate::colour::{Colour, SKIN_TONES};
use crate::reading::Cast;
use crate::rng::Rng;

/// An element's glow, the shape of its aura, its effects, and the layers of its side heavy move.
struct Style(u32, Outline, Mote, ShotStyle, Option<SwingStyle>, [LayerKind; 3]);

#[rustfmt::skip]
fn style(element: Element) -> Style {
    use {Element::*, LayerKind::*, ShotStyle::*, SwingStyle::*};
    match element {
        Fire      => Style(0xFFB13D, Outline::Spike,    Mote::Flame,    Comet,   Some(Blazing),   [Burst, Shards, Glow]),
        Ice       => Style(0xA5F3FC, Outline::Diamond,  Mote::Flake,    Comet,   Some(Scattered), [Shards, Trail, Glow]),
        Lightning => Style(0xFFF06B, Outline::Bolt,     Mote::Bolt,     Zigzag,  Some(Jagged),    [Bolt, Burst, Glow]),
        Earth     => Style(0xF0C078, Outline::Diamond,  Mote::Rock,     Ripples, Some(Crushing),  [Burst, Shards, Smoke]),
        Wind      => Style(0xC4FFE6, Outline::Crescent, Mote::Crescent, Helix,   None,            [Orbit, Ring, Trail]),
        Water     => Style(0x6BCBFF, Outline::Oval,     Mote::Drop,     Winding, Some(Blazing),   [Shards, Ring, Trail]),
        Shadow    => Style(0xC08CFF, Outline::Crescent, Mote::Crescent, Puffs,   None,            [Slash, Smoke, Afterimage]),
        Light     => Style(0xFFF3B0, Outline::Star,     Mote::Twinkle,  Streaks, None,            [Beam, Burst, Glow]),
        Poison    => Style(0xB6FF4D, Outline::Oval,     Mote::Drop,     Puffs,   Some(Scattered), [Smoke, Shards, Glow]),
        Nature    => Style(0x8CF08A, Outline::Spike,    Mote::Leaf,     Winding, Some(Scattered), [Orbit, Shards, Trail]),
        Tech      => Style(0x4DF0FF, Outline::Box,      Mote::Shard,    Streaks, Some(Jagged),    [Glyph, Afterimage, Burst]),
        Cosmic    => Style(0xF0A8FF, Outline::Star,     Mote::Star,     Helix,   Some(Scattered), [Glyph, Orbit, Glow]),
        Sound     => Style(0xFF8AD8, Outline::Oval,     Mote::Note,     Ripples, Some(Scattered), [Ring, Shards, Glow]),
        Metal     => Style(0xDCE6FF, Outline::Diamond,  Mote::Shard,    Streaks, None,            [Slash, Burst, Shards]),
    }
}

/// The centres and radii of the shapes that hang behind the head of a fighter whose element was asked for by name.
const AURA: [([i8; 2], [u8; 2]); 2] = [([-20, -13], [4, 6]), ([-20, 2], [3, 4])];

pub fn fill(draft: &mut Draft, selection: &Selection, cast: &Cast, rng: &mut Rng) {
    let style = &style(draft.element);
    let body = &mut draft.skin.body;
    assemble(body, selection);
    paint(body, selection, style.0, rng);
    if let Some(index) = selection.index(Aspect::Emblem) {
        body.adorn(Ornament::new(Anchor::Torso, Outline::ALL[index], style.0, [2, -12], [4, 5]));
    }
    // The picture of a leaf needs no leaves beside it.
    let element =
        selection.get(Aspect::Element).filter(|element| cast.picture.is_none() || element.source != cast.species);
    if element.is_some_and(|element| element.attribute.is_named()) {
        for (centre, radii) in AURA {
            body.adorn(Ornament::new(Anchor::Head, style.1, style.0, centre, radii));
        }
    }
    draft.skin.flair = flair(body, style, selection, rng);
}

/// Gives a finished fighter another element, with its glow, its aura and its effects.
pub fn imbue(draft: &mut Draft, element: Element) {
    if draft.element == element {
        return;
    }
    let (Style(glow, outline, mote, shot, swing, layers), old) = (style(element), style(draft.element));
    let (body, flair) = (&mut draft.skin.body, &mut draft.skin.flair);
    let before = body.clone();
    body.remove_ornaments();
    for &anchor in Anchor::ALL {
        for mut ornament in before.ornaments(anchor).copied() {
            if ornament.color == old.0 {
                (ornament.color, ornament.outline) =
                    (glow, if anchor == Anchor::Head { outline } else { ornament.outline });
            }
            body.adorn(ornament);
        }
    }
    (draft.element, body.palette.glow, flair.mote, flair.shot, flair.swing) = (element, glow, mote, shot, swing);
    flair.undecorate(Button::Heavy);
    flair.decorate(Button::Heavy, Some(Aim::Side), &layers.map(|kind| kind.sized(90)));
}

fn assemble(body: &mut Body, selection: &Selection) {
    // The first of each list of parts is the plain one.
    let part = |aspect| selection.index(aspect).unwrap_or_default();
    body.build = Build::ALL[part(Aspect::Build)];
    body.head = Head::ALL[part(Aspect::Head)];
    body.face = Face::ALL[part(Aspect::Face)];
    body.headwear = Headwear::ALL[part(Aspect::Headwear)];
    body.torso = Torso::ALL[part(Aspect::Torso)];
    body.arms = Arms::ALL[part(Aspect::Arms)];
    body.legs = Legs::ALL[part(Aspect::Legs)];
    body.back = Back::ALL[part(Aspect::Back)];
    body.accessory = Accessory::ALL[part(Aspect::Accessory)];
}

fn paint(body: &mut Body, selection: &Selection, glow: u32, rng: &mut Rng) {
    let colour = |aspect| selection.index(aspect).map(|index| Colour::ALL[index].rgb());
    let [primary, secondary] =
        [Aspect::Cloth, Aspect::Trim].map(|aspect| colour(aspect).unwrap_or(Colour::Slate.rgb()));
    let flesh = colour(Aspect::Flesh).unwrap_or(rng.pick(&SKIN_TONES));
    body.palette = Palette { primary, secondary, flesh, glow: colour(Aspect::Glow).unwrap_or(glow) };
    let worn = |aspect, is_there: bool| colour(aspect).filter(|_| is_there);
    body.part_colors = PartColors {
        headwear: colour(if is_hair(body.headwear) { Aspect::HairTint } else { Aspect::HeadwearTint }),
        back: worn(Aspect::BackTint, body.back != Back::None),
        accessory: worn(Aspect::AccessoryTint, body.accessory != Accessory::None),
        weapon: worn(Aspect::WeaponTint, !body.weapon.is_natural()),
    };
}

pub fn is_hair(headwear: Headwear) -> bool {
    use Headwear::*;
    matches!(headwear, None | Spikes | Ponytail | Mohawk | ShortHair | LongHair | Bun | Afro)
}

fn flair(body: &Body, &Style(_, _, mote, shot, swing, layers): &Style, selection: &Selection, rng: &mut Rng) -> Flair {
    let (usual_timbre, lowest_pitch) = match body.build {
        Build::Small => (Timbre::Bright, 140),
        Build::Burly | Build::Slab => (Timbre::Gruff, 68),
        _ if body.face == Face::Lashes => (Timbre::Bright, 120),
        _ => (Timbre::Bright, 88),
    };
    let timbre = selection.index(Aspect::Voice).map_or(usual_timbre, |index| Timbre::ALL[index]);
    let pitch = (lowest_pitch + rng.below(25)) as f32 / 100.0;
    let mut flair = Flair::default();
    (flair.shot, flair.mote, flair.timbre, flair.pitch, flair.swing) = (shot, mote, timbre, pitch, swing);
    flair.decorate(Button::Heavy, Some(Aim::Side), &layers.map(|kind| kind.sized(90)));
    flair
}
