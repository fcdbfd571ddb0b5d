//! Every weapon, emblem, particle shape and icon.

use anyhow::Result;
use skyforge_art::art::{Art, bits, icons};
use skyforge_art::canvas::painter::Painter;
use skyforge_art::color::{Color, IMPACT, NAVY, rgb};
use skyforge_core::Character;

use super::Sheet;

const BITS: [(&str, &str); 11] = [
    ("star", bits::STAR),
    ("twinkle", bits::TWINKLE),
    ("shard", bits::SHARD),
    ("leaf", bits::LEAF),
    ("drop", bits::DROP),
    ("flame", bits::FLAME),
    ("bolt", bits::BOLT),
    ("note", bits::NOTE),
    ("rock", bits::ROCK),
    ("flake", bits::FLAKE),
    ("crescent", bits::CRESCENT),
];

const ICONS: [(&str, &str); 16] = [
    ("left", icons::LEFT),
    ("right", icons::RIGHT),
    ("jump", icons::JUMP),
    ("down", icons::DOWN),
    ("attack", icons::ATTACK),
    ("heavy jump", icons::HEAVY_JUMP),
    ("special", icons::SPECIAL),
    ("shield", icons::SHIELD),
    ("pause", icons::PAUSE),
    ("play", icons::PLAY),
    ("sound on", icons::SOUND_ON),
    ("sound off", icons::SOUND_OFF),
    ("settings", icons::SETTINGS),
    ("fullscreen", icons::FULLSCREEN),
    ("dice", icons::DICE),
    ("restart", icons::RESTART),
];

pub fn save() -> Result<()> {
    save_weapons()?;
    save_emblems()?;
    save_bits()?;
    save_icons()
}

fn save_weapons() -> Result<()> {
    let sheet = Sheet { name: "weapons", columns: 5, cell_width: 280.0, cell_height: 256.0 };
    sheet.save(Character::ALL, |painter, &character| {
        let (color, weapon) = (rgb(character.look().color), character.look().weapon);
        placed(painter, 60.0, 94.0, 3.0, || painter.art(weapon.art, color));
        placed(painter, 66.0, 224.0, 1.0, || held(painter, weapon.art, color));
        placed(painter, 180.0, 222.0, 1.0, || silhouette(painter, weapon.art));
        character.weapon_name().into()
    })
}

fn save_emblems() -> Result<()> {
    let sheet = Sheet { name: "emblems", columns: 5, cell_width: 220.0, cell_height: 150.0 };
    sheet.save(Character::ALL, |painter, &character| {
        let (color, emblem) = (rgb(character.look().color), character.look().special.emblem);
        painter.circle(80.0, 78.0, 64.0).stroke(IMPACT.faded(0.2), 1.0);
        placed(painter, 80.0, 78.0, 4.0, || painter.art(emblem, color));
        for (y, scale) in [(44.0, 1.0), (108.0, 0.6)] {
            placed(painter, 180.0, y, scale, || {
                painter.glow(0.0, 0.0, 36.0, color.faded(0.6));
                painter.art(emblem, color);
            });
        }
        character.special_name().into()
    })
}

fn save_bits() -> Result<()> {
    let sheet = Sheet { name: "bits", columns: 11, cell_width: 90.0, cell_height: 100.0 };
    sheet.save(&BITS, |painter, &(name, path)| {
        for (y, radius) in [(40.0, 30.0), (88.0, 6.0)] {
            placed(painter, 45.0, y, radius, || painter.fill_svg(path, IMPACT));
        }
        name.into()
    })
}

fn save_icons() -> Result<()> {
    let sheet = Sheet { name: "icons", columns: 8, cell_width: 130.0, cell_height: 100.0 };
    sheet.save(&ICONS, |painter, &(name, path)| {
        for (x, y, scale) in [(12.0, 16.0, 3.0), (94.0, 40.0, 1.0)] {
            placed(painter, x, y, scale, || painter.stroke_svg(path, IMPACT, 2.2));
        }
        name.into()
    })
}

fn placed(painter: &Painter, x: f32, y: f32, scale: f32, draw: impl FnOnce()) {
    painter.scoped(|| {
        painter.translate(x, y).scale(scale, scale);
        draw();
    });
}

/// The weapon in the hand of a stand-in fighter.
fn held(painter: &Painter, art: Art, color: Color) {
    painter.round_rect(-44.0, -30.0, 38.0, 52.0, 12.0).fill(color);
    painter.line(-24.0, -15.0, -24.0, -10.0).move_to(-14.0, -15.0).line_to(-14.0, -10.0).stroke(NAVY, 4.0);
    painter.rotate(-0.4).scoped(|| painter.halo(color.faded(0.6), 8.0).art(art, color));
    painter.art(art, color);
    painter.circle(0.0, 0.0, 5.0).fill(color.lightened(0.3)).stroke(NAVY, 1.0);
}

fn silhouette(painter: &Painter, art: Art) {
    for shape in art {
        match shape.line_width {
            Some(width) => painter.stroke_svg(shape.path, IMPACT, width),
            None => painter.fill_svg(shape.path, IMPACT),
        }
    }
}
