//! Training: a dummy, a combo counter, and a match that can be played a tick at a time.

use skyforge_core::{Event, Input, Match, Side, TICKS_PER_SECOND};

/// Adding a hit's damage back can overshoot the whole number that health was.
const ROUNDING_SLACK: f32 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Dummy,
    Hitboxes,
    Freeze,
    Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dummy {
    Stand,
    Jump,
    Dodge,
    Cpu,
}

impl Dummy {
    pub fn name(self) -> &'static str {
        ["Stand", "Jump", "Dodge", "CPU"][self as usize]
    }

    fn next(self) -> Self {
        [Self::Jump, Self::Dodge, Self::Cpu, Self::Stand][self as usize]
    }
}

/// The latest run of hits that the dummy could not have escaped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Combo {
    pub hits: u8,
    /// In the whole points that the HUD's health, which is rounded up, has dropped by.
    pub damage: u32,
    pub best_hits: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Training {
    pub trainee: Side,
    pub dummy: Dummy,
    pub shows_hitboxes: bool,
    pub is_frozen: bool,
    pub combo: Combo,
    steps_due: u8,
}

impl Training {
    pub fn new(trainee: Side) -> Self {
        Self {
            trainee,
            dummy: Dummy::Stand,
            shows_hitboxes: false,
            is_frozen: false,
            combo: Combo::default(),
            steps_due: 0,
        }
    }

    pub fn apply(&mut self, tool: Tool) {
        match tool {
            Tool::Dummy => self.dummy = self.dummy.next(),
            Tool::Hitboxes => self.shows_hitboxes ^= true,
            Tool::Freeze => self.is_frozen ^= true,
            Tool::Step => (self.is_frozen, self.steps_due) = (true, self.steps_due.saturating_add(1)),
        }
    }

    /// How much of the match to play in a frame of `seconds`.
    pub fn pace(&mut self, seconds: f64) -> f64 {
        let steps = std::mem::take(&mut self.steps_due);
        if self.is_frozen { f64::from(steps) / f64::from(TICKS_PER_SECOND) } else { seconds }
    }

    /// What the dummy holds, given what the CPU would.
    pub fn dummy_input(&self, fight: &Match, cpu: Input) -> Input {
        let pulse = |input, ticks: u32| if (fight.tick() / ticks).is_multiple_of(2) { input } else { Input::NONE };
        match self.dummy {
            Dummy::Stand => Input::NONE,
            Dummy::Jump => pulse(Input::JUMP, 30),
            Dummy::Dodge => pulse(Input::DEFEND, 1),
            Dummy::Cpu => cpu,
        }
    }

    /// Called once between ticks.
    pub fn observe(&mut self, fight: &Match) {
        for event in fight.events() {
            if let Event::Hit { contact, .. } | Event::Grabbed { contact } = event
                && contact.attacker == self.trainee
            {
                let dummy = fight.fighter(self.trainee.other());
                let hits = dummy.combo_hits().max(1);
                let before = dummy.health() + contact.damage - ROUNDING_SLACK;
                let lost = (before.ceil() - dummy.health().ceil()) as u32;
                let so_far = if hits > 1 { self.combo.damage } else { 0 };
                self.combo = Combo { hits, damage: so_far + lost, best_hits: self.combo.best_hits.max(hits) };
            }
        }
    }
}
