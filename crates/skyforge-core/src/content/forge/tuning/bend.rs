//! The changes that a tuning makes to a move. Each returns how many times more the move is then worth.

use crate::content::{Flight, Guard, Motion, Move, Origin};

/// Between the shots of a volley that cannot fan out.
const STAGGER_TICKS: u16 = 16;
const FAN_SPREAD: f32 = 1.6;

impl Move {
    pub(super) fn quicken(&mut self, times: f32) -> f32 {
        self.windup_ticks = (f32::from(self.windup_ticks) / times + 0.5) as u16;
        if let Motion::Dash { speed } = &mut self.motion {
            *speed *= times;
        }
        match self.volley.as_mut().map(|volley| &mut volley.shot.flight) {
            Some(Flight::Thrown { velocity, .. }) => velocity.x *= times,
            Some(Flight::Seeking { speed, .. } | Flight::Field { speed, .. }) => *speed *= times,
            Some(Flight::Shock | Flight::Returning { .. } | Flight::Orbit { .. } | Flight::Beam { .. }) | None => {}
        }
        1.0 + (times - 1.0) * 0.6
    }

    pub(super) fn resize(&mut self, times: f32) -> f32 {
        if let Some(strike) = &mut self.strike {
            strike.swing.reach *= 1.0 + (times - 1.0) * 0.6;
        }
        if let Some(volley) = &mut self.volley {
            volley.shot.radius *= times;
            volley.shot.blast_radius *= times;
        }
        if self.can_hit() { 1.0 + (times - 1.0) * 0.5 } else { 1.0 }
    }

    /// Adds `more` shots or hits.
    pub(super) fn multiply(&mut self, more: u8) -> f32 {
        let before = match (&mut self.volley, &mut self.strike) {
            _ if more == 0 => return 1.0,
            (Some(volley), _) => {
                match (&mut volley.origin, volley.shot.flight) {
                    (Origin::Hand { spread }, Flight::Thrown { .. } | Flight::Seeking { .. }) => *spread = FAN_SPREAD,
                    (Origin::Sky { .. }, _) | (_, Flight::Orbit { .. }) => {}
                    _ => volley.stagger_ticks = STAGGER_TICKS,
                }
                volley.count += more;
                volley.count - more
            }
            (None, Some(strike)) => {
                strike.hits += more;
                self.active_ticks = self.active_ticks.max(3 * u16::from(strike.hits));
                strike.hits - more
            }
            (None, None) => return 1.0,
        };
        self.hits().for_each(|hit| hit.damage *= f32::from(before) / f32::from(before + more));
        1.0
    }

    pub(super) fn allow_charge(&mut self, ticks: u8) -> f32 {
        if ticks == 0 || self.charge_ticks > 0 || !self.can_hit() || self.guard == Guard::Reflect {
            return 1.0;
        }
        self.charge_ticks = ticks.into();
        1.1
    }

    pub(super) fn strengthen(&mut self, times: f32) {
        self.hits().for_each(|hit| hit.damage *= times);
        self.boon.iter_mut().for_each(|boon| boon.strength *= times);
    }

    pub(super) fn can_hit(&self) -> bool {
        self.strike.is_some() || self.volley.is_some()
    }
}
