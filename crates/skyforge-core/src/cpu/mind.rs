//! Its moods, and whether it defends, attacks or wanders.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::Moment;
use super::defend::Threat;
use super::level::Skill;
use crate::content::{Kit, Slot};
use crate::{Input, PlayerId};

/// It changes its mind about spacing, alertness and jumping every so many ticks, at most.
const MOOD_TICKS: u32 = 30;
/// The shares of its moods in which it jumps in, and at best defends on a hunch.
const JUMPINESS: f32 = 0.35;
const WARINESS: f32 = 0.25;
const SHOOTING_DISTANCE: f32 = 230.0;

#[derive(Clone, Debug)]
pub(super) struct Mind {
    skill: Skill,
    dice: Dice,
    pub mood: Mood,
    /// The distance at which its quickest forward move works.
    own_range: f32,
    only: Option<Slot>,
    dither_ticks: u32,
    /// Controls that it has decided to keep down, and for how much longer.
    holding: (Input, u32),
    pub last_input: Input,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mood {
    ticks_left: u32,
    spacing: f32,
    pub misjudgement: f32,
    is_alert: bool,
    is_idle: bool,
    pub is_bold: bool,
    jumps: bool,
    /// Whether it will defend on a hunch, before it can see anything coming.
    is_wary: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Dice(Pcg32);

impl Mind {
    pub fn new(skill: Skill, kit: &Kit, player: PlayerId, seed: u64) -> Self {
        Self {
            skill,
            dice: Dice(Pcg32::new(seed, player.number().into())),
            mood: Mood::default(),
            own_range: range_of(kit, Slot::GRID[1]),
            only: None,
            dither_ticks: 0,
            holding: (Input::NONE, 0),
            last_input: Input::NONE,
        }
    }

    pub fn repeat(&mut self, kit: &Kit, slot: Slot) {
        (self.only, self.own_range) = (Some(slot), range_of(kit, slot));
        self.skill.alertness = 0.0;
    }

    pub fn drift(&mut self) {
        self.mood.ticks_left = self.mood.ticks_left.saturating_sub(1);
        if self.mood.ticks_left > 0 {
            return;
        }
        let (dice, skill) = (&mut self.dice, self.skill);
        self.mood = Mood {
            ticks_left: MOOD_TICKS / 3 + dice.below(MOOD_TICKS * 2 / 3),
            spacing: self.own_range * (0.8 + 0.5 * dice.unit()),
            misjudgement: skill.misjudgement * (2.0 * dice.unit() - 1.0),
            is_alert: dice.unit() < skill.alertness,
            is_idle: dice.unit() < skill.idleness,
            is_bold: dice.unit() < skill.boldness,
            jumps: dice.unit() < if self.only.is_some_and(|slot| !slot.grounded) { 1.0 } else { JUMPINESS },
            is_wary: dice.unit() < WARINESS * skill.alertness,
        };
    }

    pub fn decide(&mut self, moment: &Moment, frozen: bool) -> Input {
        if self.holding.1 > 0 {
            self.holding.1 -= 1;
            let steering = if self.holding.0 == Input::JUMP { moment.approach(self.mood.spacing) } else { Input::NONE };
            return self.holding.0 | steering | moment.keep_jumping();
        }
        if moment.is_off_stage() {
            return moment.approach(self.mood.spacing);
        }
        if frozen || !moment.is_free() {
            return moment.steer_while_busy(self.mood.spacing);
        }
        self.dither_ticks = self.dither_ticks.saturating_sub(1);
        self.defend(moment).or_else(|| self.attack(moment)).unwrap_or_else(|| self.wander(moment))
    }

    fn defend(&mut self, moment: &Moment) -> Option<Input> {
        let hunch = self.mood.is_wary && moment.distance() < 100.0 && moment.sight.busy_ticks() == 0.0;
        let threat = self.mood.is_alert.then(|| moment.threat()).flatten().or(hunch.then_some(Threat::Strike))?;
        self.mood.is_wary = false;
        let (input, ticks) = moment.evade(threat, &mut self.dice)?;
        self.holding = (input, ticks - 1);
        Some(input)
    }

    fn attack(&mut self, moment: &Moment) -> Option<Input> {
        let choice = (self.dither_ticks == 0).then(|| moment.choose_attack(&mut self.dice, self.only)).flatten()?;
        self.dither_ticks = self.skill.dither_ticks / 4 + self.dice.below(self.skill.dither_ticks * 3 / 4 + 1);
        let held = Input::from_bits(choice.input.bits() & (Input::HEAVY | Input::SPECIAL).bits());
        self.holding = (held, moment.ticks_to_charge(choice.chosen));
        Some(choice.input | moment.keep_jumping())
    }

    fn wander(&mut self, moment: &Moment) -> Input {
        if self.mood.is_idle && moment.me.grounded {
            return Input::NONE;
        }
        let lead = moment.foe_at(12.0) - moment.me.position;
        let chases = self.mood.is_alert && moment.sight.busy_ticks() > 6.0 && lead.y < -60.0 && lead.x.abs() < 170.0;
        let jumps = moment.me.grounded
            && moment.crossing().is_none()
            && (chases || lead.x.abs() < 260.0 && lead.y < 40.0 && std::mem::take(&mut self.mood.jumps));
        // It keeps away from a foe that it cannot hurt yet.
        let spacing = if moment.sight.safe_ticks() > 24.0 {
            260.0
        } else if moment.sight.foe.is_reeling() {
            self.mood.spacing.min(50.0)
        } else {
            self.mood.spacing
        };
        moment.approach(spacing) | if jumps { moment.press(Input::JUMP) } else { Input::NONE }
    }
}

fn range_of(kit: &Kit, slot: Slot) -> f32 {
    kit.move_in(slot).and_then(|chosen| chosen.strike).map_or(SHOOTING_DISTANCE, |strike| strike.swing.reach)
}

impl Dice {
    fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    /// Uniform in 0..1.
    pub fn unit(&mut self) -> f32 {
        f32::from((self.0.next_u32() >> 16) as u16) / 65536.0
    }
}
