//! The light that answers hits and knockouts, rationed so that it never strobes.

use glam::Vec2;

use super::color::Color;
use super::ease::out_quad;

/// Keeps large flashes under three in any second.
const SECONDS_BETWEEN_FLASHES: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flash {
    pub position: Vec2,
    pub color: Color,
    pub radius: f32,
    /// The opacity of a wash over the whole screen.
    pub wash: f32,
    pub seconds: f32,
}

#[derive(Default)]
pub struct Lights {
    latest: Option<Flash>,
    age: f32,
}

impl Lights {
    /// Too soon after another flash this does nothing, unless that one has yet to be seen and this one is larger.
    pub fn flash(&mut self, flash: Flash) {
        let outshines = |latest: Flash| self.age == 0.0 && flash.radius > latest.radius;
        if self.age >= SECONDS_BETWEEN_FLASHES || self.latest.is_none_or(outshines) {
            (self.latest, self.age) = (Some(flash), 0.0);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    /// The flash that is lit, with its brightness from 1 down to 0.
    pub fn lit(&self) -> Option<(Flash, f32)> {
        self.latest
            .filter(|flash| self.age < flash.seconds)
            .map(|flash| (flash, 1.0 - out_quad(self.age / flash.seconds)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::WHITE;

    const FLASH: Flash = Flash { position: Vec2::ZERO, color: WHITE, radius: 100.0, wash: 0.3, seconds: 0.2 };

    #[test]
    fn no_second_holds_more_than_three_flashes_however_many_are_asked_for() {
        let (mut lights, mut brightness) = (Lights::default(), 0.0);
        let mut rises = Vec::new();
        for frame in 0..600 {
            lights.flash(Flash { radius: frame as f32, ..FLASH });
            lights.advance(1.0 / 60.0);
            let now = lights.lit().map_or(0.0, |(_, brightness)| brightness);
            rises.push(now > brightness);
            brightness = now;
        }
        let most = rises.windows(61).map(|second| second.iter().filter(|&&rose| rose).count()).max();
        assert_eq!(most, Some(3));
    }

    #[test]
    fn a_knockout_replaces_the_flash_of_the_hit_that_caused_it() {
        let mut lights = Lights::default();
        lights.flash(FLASH);
        lights.flash(Flash { radius: 500.0, ..FLASH });
        assert_eq!(lights.lit().unwrap().0.radius, 500.0);
    }
}
