//! One scene for each theme, in the file that the list in `skyforge-core` names.

use skyforge_core::Theme;

use super::scene::Scene;

macro_rules! scenes {
    ($($theme:ident $name:literal in $file:ident,)+) => {
        $(mod $file;)+

        pub fn scene(theme: Theme) -> &'static Scene {
            match theme {
                $(Theme::$theme => &$file::SCENE),+
            }
        }
    };
}
skyforge_core::with_themes!(scenes);

/// What every theme paints with.
mod kit {
    pub use std::f32::consts::{FRAC_PI_2, PI, TAU};

    pub use glam::Vec2;

    pub use crate::canvas::painter::Painter;
    pub use crate::color::{Color, rgb};
    pub use crate::draw::scenery::lighting::*;
    pub use crate::draw::scenery::motes::{Motes, Shape};
    pub use crate::draw::scenery::scene::Scene;
    pub use crate::draw::scenery::silhouettes::*;
    pub use crate::draw::scenery::slab::Material;
    pub use crate::draw::scenery::textures::*;
    pub use crate::draw::scenery::trims::*;
    pub use crate::draw::scenery::{HEIGHT, WIDTH};
    pub use crate::ease::wave;
    pub use crate::rng::Rng;
}
