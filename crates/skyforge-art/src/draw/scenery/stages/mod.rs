//! One scene for each theme.

mod aurora_ring;
mod clockwork;
mod cloud_factory;
mod crystal_cavern;
mod frostline;
mod junkyard;
mod mushroom_grove;
mod neon_grid;
mod ruins;
mod ship_deck;
mod sky_garden;
mod sunken_lab;
mod temple_steps;
mod thornway;
mod volcanic_shelf;

use skyforge_core::Theme;

use super::scene::Scene;

static SCENES: [Scene; 15] = [
    ruins::SCENE,
    sky_garden::SCENE,
    clockwork::SCENE,
    volcanic_shelf::SCENE,
    frostline::SCENE,
    neon_grid::SCENE,
    mushroom_grove::SCENE,
    ship_deck::SCENE,
    temple_steps::SCENE,
    cloud_factory::SCENE,
    crystal_cavern::SCENE,
    junkyard::SCENE,
    sunken_lab::SCENE,
    thornway::SCENE,
    aurora_ring::SCENE,
];

pub fn scene(theme: Theme) -> &'static Scene {
    &SCENES[theme.index()]
}

/// What every stage paints with.
mod kit {
    pub use std::f32::consts::{FRAC_PI_2, PI, TAU};

    pub use glam::Vec2;
    pub use skyforge_core::Theme;

    pub use crate::color::{Color, rgb};
    pub use crate::draw::painter::Painter;
    pub use crate::draw::scenery::lighting::*;
    pub use crate::draw::scenery::motes::{Motes, Shape};
    pub use crate::draw::scenery::scene::Scene;
    pub use crate::draw::scenery::silhouettes::*;
    pub use crate::draw::scenery::slab::Material;
    pub use crate::draw::scenery::textures::*;
    pub use crate::draw::scenery::trims::*;
    pub use crate::draw::scenery::{HEIGHT, WIDTH};
    pub use crate::ease::{cos, sin, wave};
    pub use crate::rng::Rng;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scenes_cover_every_theme_in_order() {
        let themes: Vec<Theme> = SCENES.iter().map(|scene| scene.theme).collect();
        assert_eq!(themes, Theme::ALL);
    }
}
