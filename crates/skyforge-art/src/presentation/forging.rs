//! A new fighter's arrival in the workshop.

use skyforge_core::{Match, PlayerId};

use super::Presentation;
use super::reactions::UP;
use crate::bursts;
use crate::color::REWARD;

impl Presentation {
    /// The fighter is struck out of a column of light, in a shower of sparks.
    pub fn forge(&mut self, player: PlayerId, fight: &Match) {
        let (centre, color) = (fight.fighter(player).centre(), self.styles[player].color);
        self.animators[player].flinch();
        for burst in [bursts::RETURN_BEAM, bursts::CAST_RING, bursts::READY_TWINKLES] {
            self.particles.emit(burst, centre, UP, color);
        }
        (0..3).for_each(|_| self.particles.emit(bursts::HIT_EMBERS, centre, 0.0, REWARD));
    }
}
