//! Training: a dummy, a combo counter, and a match that can be played a tick at a time.

mod counter;

use skyforge_core::{Input, Match, PlayerId, TICKS_PER_SECOND};

pub use self::counter::Combo;
use self::counter::Counter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Dummy,
    Hitboxes,
    Freeze,
    Step,
    Staleness,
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
        match self {
            Self::Stand => "Stand",
            Self::Jump => "Jump",
            Self::Dodge => "Dodge",
            Self::Cpu => "CPU",
        }
    }

    fn next(self) -> Self {
        match self {
            Self::Stand => Self::Jump,
            Self::Jump => Self::Dodge,
            Self::Dodge => Self::Cpu,
            Self::Cpu => Self::Stand,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Training {
    pub trainee: PlayerId,
    pub dummy: Dummy,
    pub shows_hitboxes: bool,
    pub is_frozen: bool,
    pub has_staleness: bool,
    counter: Counter,
    steps_due: u8,
}

impl Training {
    pub fn new(trainee: PlayerId) -> Self {
        Self {
            trainee,
            dummy: Dummy::Stand,
            shows_hitboxes: false,
            is_frozen: false,
            has_staleness: false,
            counter: Counter::default(),
            steps_due: 0,
        }
    }

    pub fn apply(&mut self, tool: Tool) {
        match tool {
            Tool::Dummy => self.dummy = self.dummy.next(),
            Tool::Hitboxes => self.shows_hitboxes ^= true,
            Tool::Freeze => self.is_frozen ^= true,
            Tool::Staleness => self.has_staleness ^= true,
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

    /// Called at least once after every tick.
    pub fn observe(&mut self, fight: &Match) {
        self.counter.observe(fight, self.trainee);
    }

    pub fn combo(&self) -> Combo {
        self.counter.combo
    }
}
