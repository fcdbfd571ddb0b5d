//! The buttons that a fighter and its dummy press to show off any kit.

use skyforge_core::{Fighter, Flight, Guard, Input, Match, Motion, Move, PlayerId};

/// Centre to centre, close enough for any weapon of a fighter of the usual size.
const ARMS_LENGTH: f32 = 66.0;
/// The dummy walks in on a special that has not reached it by this tick, and so finds traps and guards.
const PATIENCE_TICKS: u16 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Stand,
    Special,
    Light,
    Heavy,
    Bow,
}

/// What a demo is to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    Everything,
    /// It stands alone, close up.
    Pose,
    /// It stands beside the dummy.
    Size,
    Attacks,
    Special,
}

impl Show {
    /// Each act with its ticks, counted from when the fighter is in place.
    fn acts(self) -> &'static [(Act, u16)] {
        use Act::*;
        match self {
            Self::Everything => &[(Stand, 100), (Special, 125), (Light, 56), (Heavy, 60), (Bow, 100)],
            Self::Pose | Self::Size => &[(Stand, u16::MAX)],
            Self::Attacks => &[(Stand, 40), (Light, 56), (Heavy, 70)],
            Self::Special => &[(Stand, 20), (Special, 150)],
        }
    }
}

pub struct Routine {
    player: PlayerId,
    acts: &'static [(Act, u16)],
    arms_length: f32,
    /// Whether the dummy has backed off far enough for the special.
    has_room: bool,
    index: usize,
    ticks: u16,
}

impl Routine {
    pub fn new(player: PlayerId, show: Show, size: f32) -> Self {
        let arms_length = ARMS_LENGTH * (1.0 + size) / 2.0;
        Self { player, acts: show.acts(), arms_length, has_room: false, index: 0, ticks: 0 }
    }

    /// `None` once it is over.
    pub fn act(&self) -> Option<Act> {
        self.acts.get(self.index).map(|act| act.0)
    }

    pub fn inputs(&mut self, fight: &Match) -> [Input; 2] {
        let Some(&(act, length)) = self.acts.get(self.index) else { return [Input::NONE; 2] };
        let special = fight.setup().kit(self.player).special();
        let mut inputs = [Input::NONE; 2];
        if act == Act::Special && !self.has_room {
            inputs[fight.nearest_foe(self.player)] = self.back_off(fight, special);
            return inputs;
        }
        if let Some(approach) = self.approach(fight, act, special).filter(|_| self.ticks == 0) {
            inputs[self.player] = approach;
            return inputs;
        }
        inputs[self.player] = match (act, self.ticks) {
            (Act::Light, 0 | 18 | 36) => Input::LIGHT,
            (Act::Special, ..40) => Input::SPECIAL,
            (Act::Heavy, 0) => Input::HEAVY,
            _ => Input::NONE,
        };
        if act == Act::Special {
            inputs[fight.nearest_foe(self.player)] = self.provoke(fight, special);
        }
        self.ticks += 1;
        if self.ticks == length {
            (self.index, self.ticks) = (self.index + 1, 0);
        }
        inputs
    }

    /// What takes the dummy out to the special's range, and then turns it round.
    fn back_off(&mut self, fight: &Match, special: &Move) -> Input {
        let (own, dummy) = (fight.fighter(self.player), fight.fighter(fight.nearest_foe(self.player)));
        let gap = dummy.position().x - own.position().x;
        if gap.abs() < self.range_of(special) {
            return if gap < 0.0 { Input::LEFT } else { Input::RIGHT };
        }
        let turn = close_in(dummy, own, f32::MAX);
        self.has_room = turn.is_none();
        turn.unwrap_or(Input::NONE)
    }

    fn range_of(&self, special: &Move) -> f32 {
        match (special.volley.map(|volley| volley.shot.flight), special.motion) {
            (Some(Flight::Orbit { .. }), _) => 130.0,
            (Some(_), _) | (_, Motion::Blink { .. } | Motion::Dive { .. }) => 210.0,
            (None, Motion::None) => self.arms_length + 15.0,
            (None, _) => 110.0,
        }
    }

    /// What brings the fighter into place for `act`, or `None` once it is there.
    fn approach(&self, fight: &Match, act: Act, special: &Move) -> Option<Input> {
        let range = match act {
            Act::Stand | Act::Bow => return None,
            Act::Special => self.range_of(special),
            Act::Light | Act::Heavy => self.arms_length,
        };
        let (own, dummy) = (fight.fighter(self.player), fight.fighter(fight.nearest_foe(self.player)));
        let is_ready = own.grounded() && dummy.grounded() && fight.current_move(self.player).is_none();
        if is_ready { close_in(own, dummy, range) } else { Some(Input::NONE) }
    }

    fn provoke(&self, fight: &Match, special: &Move) -> Input {
        let (own, dummy) = (fight.fighter(self.player), fight.fighter(fight.nearest_foe(self.player)));
        let is_due = special.guard == Guard::Counter || self.ticks > PATIENCE_TICKS;
        if !is_due || dummy.health() < Fighter::FULL_HEALTH && special.boon.is_none() {
            return Input::NONE;
        }
        close_in(dummy, own, self.arms_length.max(ARMS_LENGTH)).unwrap_or(if self.ticks % 30 == 4 {
            Input::LIGHT
        } else {
            Input::NONE
        })
    }
}

/// The way to run, until `from` faces `to` from within `range`.
pub fn close_in(from: &Fighter, to: &Fighter, range: f32) -> Option<Input> {
    let gap = to.position().x - from.position().x;
    (!(0.0..=range).contains(&(gap * from.facing()))).then_some(if gap < 0.0 { Input::LEFT } else { Input::RIGHT })
}
