//! One scene for each theme.

mod ruins;

use skyforge_core::Theme;

use super::scene::Scene;

static SCENES: [Scene; 1] = [ruins::SCENE];

pub fn scene(theme: Theme) -> &'static Scene {
    SCENES.get(theme.index()).unwrap_or(&SCENES[0])
}

/// What every stage paints with.
mod kit {
    pub use std::f32::consts::{FRAC_PI_2, PI, TAU};

    pub use skyforge_core::Theme;

    pub use crate::browser::draw::painter::Painter;
    pub use crate::browser::draw::scenery::lighting::*;
    pub use crate::browser::draw::scenery::motes::{Motes, Shape};
    pub use crate::browser::draw::scenery::scene::Scene;
    pub use crate::browser::draw::scenery::silhouettes::*;
    pub use crate::browser::draw::scenery::slab::Material;
    pub use crate::browser::draw::scenery::textures::*;
    pub use crate::browser::draw::scenery::trims::*;
    pub use crate::browser::draw::scenery::{HEIGHT, WIDTH};
    pub use crate::present::color::{Color, rgb};
    pub use crate::present::dice::Dice;
    pub use crate::present::ease::wave;
}
