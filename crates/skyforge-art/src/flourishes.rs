//! The effect layers that are playing, and the paths that some of them follow.

use glam::Vec2;
use skyforge_core::PlayerId;
use skyforge_core::skin::LayerKind;

/// A move's worth for each of four players.
const CAP: usize = 20;

/// A fighter's centre over its last few ticks, newest first.
pub type Wake = [Vec2; 16];

/// One layer of a move's effect.
#[derive(Clone, Copy)]
pub struct Flourish {
    pub kind: LayerKind,
    pub player: PlayerId,
    /// Where it began. Some kinds stay there, and the rest follow their fighter.
    pub at: Vec2,
    pub facing: f32,
    /// A ratio to its kind's usual size.
    pub size: f32,
    pub seconds: f32,
    /// From 0 at birth to 1 at death.
    pub progress: f32,
}

/// Oldest first.
#[derive(Default)]
pub struct Flourishes(Vec<Flourish>);

impl Flourishes {
    pub fn add(&mut self, flourish: Flourish) {
        if self.0.len() == CAP {
            self.0.remove(0);
        }
        self.0.push(flourish);
    }

    pub fn dismiss(&mut self, player: PlayerId) {
        self.0.retain(|flourish| flourish.player != player);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|flourish| {
            flourish.progress += seconds / flourish.seconds;
            flourish.progress < 1.0
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = &Flourish> {
        self.0.iter()
    }
}
