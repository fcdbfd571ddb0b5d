//! The small pictures on tiles. Each is `None` while a pack that it needs is missing.

use skyforge_art::canvas::surface::Surface;
use skyforge_art::draw::{picture, standing};
use skyforge_art::pictures;
use skyforge_core::skin::{Back, Body, Build, Head, Headwear, PictureName, Pictures, WeaponVariant};
use skyforge_core::{Draft, Plan, WeaponClass};

use crate::dom::El;
use crate::screens::customise::slots::Face;

const SIDE: f32 = 72.0;
/// The height that a tile takes in, and how far its foot is below the fighter's feet.
const PICTURED: (f32, f32) = (116.0, 12.0);
const JOINTED: (f32, f32) = (92.0, 5.0);
const HEAD: (f32, f32) = (58.0, -29.0);

pub fn of_picture(name: &PictureName) -> Option<El> {
    pictures::find(name)?;
    let surface = blank();
    picture::thumbnail(&surface.painter, name, SIDE);
    Some(El::from(&surface))
}

/// At the usual size, whatever its own.
pub fn of_fighter(mut draft: Draft, face: Face) -> Option<El> {
    let body = &mut draft.skin.body;
    if face != Face::Fighter {
        // What is worn on a picture would be too small to tell apart, so a plain head models it.
        if body.pictures.body.is_some() {
            (body.head, body.palette.flesh) = (Head::Human, Body::default().palette.flesh);
        }
        body.headwear = if face == Face::BareHead { Headwear::None } else { body.headwear };
        (body.pictures, body.build, body.back) = (Pictures::default(), Build::Athletic, Back::None);
        (body.weapon, draft.weapon, draft.plan) = (WeaponVariant::BareHands, WeaponClass::Fists, Plan::Upright);
    }
    let (height, below) = match &draft.skin.body.pictures.body {
        Some(name) if pictures::missing_pack(name).is_some() => return None,
        Some(_) => PICTURED,
        None if face == Face::Fighter => JOINTED,
        None => HEAD,
    };
    let (surface, zoom, design) = (blank(), SIDE / height, Draft { size: 100, ..draft }.repair());
    let painter = surface.painter.translate(SIDE / 2.0, SIDE - below * zoom).scale(zoom, zoom);
    standing::draw_at_origin(painter, &design, zoom * painter.pixel_scale());
    Some(El::from(&surface))
}

fn blank() -> Surface {
    Surface::new(SIDE, SIDE, 2.0)
}
