//! The computer opponent. It gives the same input as a keyboard, and plays any kit under any rules on any stage.

mod aim;
mod attack;
mod crossing;
mod defend;
mod eyes;
mod level;
mod map;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod travel;

use glam::Vec2;
use rand_core::RngCore;
use rand_pcg::Pcg32;

use self::defend::Threat;
use self::eyes::{Eyes, Sight};
pub use self::level::Level;
use self::level::Skill;
pub(crate) use self::map::Map;
use crate::content::{Kit, Move, Setup, Slot};
use crate::sim::{Action, Fighter, Match};
use crate::{Input, Side};

/// It changes its mind about spacing, alertness and jumping every so many ticks, at most.
const MOOD_TICKS: u32 = 30;
/// The shares of its moods in which it jumps in, and at best defends on a hunch.
const JUMPINESS: f32 = 0.35;
const WARINESS: f32 = 0.25;
const SHOOTING_DISTANCE: f32 = 230.0;

#[derive(Clone, Debug)]
pub struct Cpu {
    side: Side,
    eyes: Eyes,
    map: Map,
    /// The surface that it last stood on, unless it has been hit since.
    footing: Option<usize>,
    mind: Mind,
}

#[derive(Clone, Debug)]
struct Mind {
    skill: Skill,
    dice: Dice,
    mood: Mood,
    /// The distance at which its quickest forward move works.
    own_range: f32,
    only: Option<Slot>,
    dither_ticks: u32,
    /// Controls that it has decided to keep down, and for how much longer.
    holding: (Input, u32),
    last_input: Input,
}

#[derive(Clone, Copy, Debug, Default)]
struct Mood {
    ticks_left: u32,
    spacing: f32,
    misjudgement: f32,
    is_alert: bool,
    is_idle: bool,
    is_bold: bool,
    jumps: bool,
    /// Whether it will defend on a hunch, before it can see anything coming.
    is_wary: bool,
}

#[derive(Clone, Debug)]
struct Dice(Pcg32);

/// What it knows in one tick: its own fighter as it is, and the foe as it was.
struct Moment<'a> {
    setup: &'a Setup,
    map: &'a Map,
    footing: Option<usize>,
    side: Side,
    tick: u32,
    me: &'a Fighter,
    sight: Sight<'a>,
    mood: Mood,
    last_input: Input,
}

impl Cpu {
    pub fn new(fight: &Match, side: Side, level: Level, seed: u64) -> Self {
        let (skill, kit) = (level.skill(), fight.setup().kit(side));
        let mind = Mind {
            skill,
            dice: Dice(Pcg32::new(seed, side.number().into())),
            mood: Mood::default(),
            own_range: range_of(kit, Slot::GRID[1]),
            only: None,
            dither_ticks: 0,
            holding: (Input::NONE, 0),
            last_input: Input::NONE,
        };
        let map = Map::new(&fight.setup().layout, &fight.setup().rules.physics, kit.pace);
        Self { side, eyes: Eyes::new(skill.delay_ticks), map, footing: None, mind }
    }

    /// Makes it attack with nothing but the move in `slot`, and never defend: a test of whether one move can win.
    #[must_use]
    pub fn repeating(mut self, fight: &Match, slot: Slot) -> Self {
        (self.mind.only, self.mind.own_range) = (Some(slot), range_of(fight.setup().kit(self.side), slot));
        self.mind.skill.alertness = 0.0;
        self
    }

    /// Call it once before every tick.
    pub fn input(&mut self, fight: &Match) -> Input {
        self.mind.drift();
        let me = fight.fighter(self.side);
        self.footing =
            if me.grounded { self.map.under(me.position) } else { self.footing.filter(|_| !me.is_reeling()) };
        let moment = Moment {
            footing: self.footing,
            setup: fight.setup(),
            map: &self.map,
            side: self.side,
            tick: fight.tick(),
            me,
            sight: self.eyes.look(fight, self.side.other()),
            mood: self.mind.mood,
            last_input: self.mind.last_input,
        };
        self.mind.last_input = self.mind.decide(&moment, fight.hitstop_ticks() > 0);
        self.mind.last_input
    }
}

fn range_of(kit: &Kit, slot: Slot) -> f32 {
    kit.move_in(slot).and_then(|chosen| chosen.strike).map_or(SHOOTING_DISTANCE, |strike| strike.swing.reach)
}

impl Mind {
    fn drift(&mut self) {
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

    fn decide(&mut self, moment: &Moment, frozen: bool) -> Input {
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

impl Dice {
    fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    /// Uniform in 0..1.
    fn unit(&mut self) -> f32 {
        f32::from((self.0.next_u32() >> 16) as u16) / 65536.0
    }
}

impl Moment<'_> {
    /// Where it believes the foe's feet will be.
    fn foe_at(&self, ticks: f32) -> Vec2 {
        self.sight.foe_at(self.setup, ticks) + Vec2::X * self.mood.misjudgement
    }

    fn distance(&self) -> f32 {
        self.foe_at(0.0).distance(self.me.position)
    }

    fn is_off_stage(&self) -> bool {
        !self.me.grounded && self.map.under(self.me.position).is_none()
    }

    /// Whether a press now would act on this tick.
    fn is_free(&self) -> bool {
        let me = self.me;
        let is_ending =
            me.action_length > 0 && me.action_ticks + 1 >= me.action_length && me.action != Action::Blockstun;
        let cancels = me
            .current_move(self.setup, self.side)
            .is_some_and(|doing| doing.cancels_into_light && me.action_ticks >= doing.windup_ticks);
        me.action == Action::Free || is_ending || cancels
    }

    /// Only sideways: any other press would be remembered and come out too late.
    fn steer_while_busy(&self, spacing: f32) -> Input {
        let wanted = if self.me.grounded { Input::NONE } else { self.approach(spacing * 0.6) };
        Input::from_bits(wanted.bits() & (Input::LEFT | Input::RIGHT).bits()) | self.keep_jumping()
    }

    fn can_use(&self, slot: Slot) -> bool {
        let is_spent = |chosen: &Move| chosen.once_per_air && self.me.spent_in_air[slot.button as usize];
        self.me.cooldown_ticks(slot.button) == 0
            && self.setup.move_in(self.side, slot).is_some_and(|chosen| !is_spent(chosen))
    }

    /// How long to keep the button down: for as long as the foe can do nothing about it.
    fn ticks_to_charge(&self, chosen: &Move) -> u32 {
        let spare = self.sight.busy_ticks().max(self.distance() / 16.0) - f32::from(chosen.windup_ticks);
        if chosen.charge_ticks == 0 {
            0
        } else {
            u32::from(chosen.windup_ticks + (spare as u16).min(chosen.charge_ticks))
        }
    }

    /// A control that is already down has to be let go for a tick first.
    fn press(&self, control: Input) -> Input {
        if self.last_input.holds(control) { Input::NONE } else { control }
    }
}
