//! A new fighter's arrival in the workshop.

use skyforge_core::{Match, Side};

use super::Show;
use super::reactions::UP;
use crate::present::bursts;
use crate::present::color::REWARD;

impl Show {
    /// The fighter is struck out of a column of light, in a shower of sparks.
    pub fn forge(&mut self, side: Side, fight: &Match) {
        let (centre, color) = (fight.fighter(side).centre(), self.styles[side].color);
        self.puppets[side].flinch();
        for burst in [bursts::RETURN_BEAM, bursts::CAST_RING, bursts::READY_TWINKLES] {
            self.particles.emit(burst, centre, UP, color);
        }
        (0..3).for_each(|_| self.particles.emit(bursts::HIT_EMBERS, centre, 0.0, REWARD));
    }
}
