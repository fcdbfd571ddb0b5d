//! Its tactics, and whether it defends, attacks or moves about.

use glam::Vec2;
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::Situation;
use super::defend::Threat;
use super::level::Skill;
use super::off_stage::OffStage;
use super::stuck::Stuck;
use super::stunt::Stunt;
use crate::content::{Kit, Slot};
use crate::{Input, PlayerId};

/// It chooses its spacing, alertness and jumping anew every so many ticks, at most.
const TACTICS_TICKS: u32 = 30;
/// The shares of the time in which it jumps in, and at best defends on a guess.
const JUMPINESS: f32 = 0.35;
const WARINESS: f32 = 0.25;
const SHOOTING_DISTANCE: f32 = 230.0;
/// It strikes at a foe this near, even while it is after another.
const IN_THE_WAY: f32 = 110.0;
/// After this many attacks that leave a motionless foe as it was, it spends a while finding another place.
const MOST_FUTILE_ATTACKS: u8 = 4;
const MOVING_ON_TICKS: u32 = 45;

#[derive(Clone, Debug)]
pub(super) struct Planner {
    skill: Skill,
    pub rng: Rng,
    pub tactics: Tactics,
    /// The distance at which its quickest forward move works.
    own_range: f32,
    only: Option<Slot>,
    hesitation_ticks: u32,
    /// The foe's position, health and shield at the latest attack, and how many attacks in a row found them so.
    futile_attacks: ((Vec2, f32, f32), u8),
    /// Controls that it has decided to keep down, and for how much longer.
    holding: (Input, u32),
    pub stuck: Stuck,
    off_stage: OffStage,
    stunt: Option<Stunt>,
    pub last_input: Input,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tactics {
    ticks_left: u32,
    spacing: f32,
    pub misjudgement: f32,
    is_alert: bool,
    is_idle: bool,
    pub is_bold: bool,
    pub edge_craft: f32,
    jumps: bool,
    /// Whether it will defend on a guess, before it can see anything coming.
    is_wary: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Rng(Pcg32);

impl Planner {
    pub fn new(skill: Skill, kit: &Kit, player: PlayerId, seed: u64) -> Self {
        Self {
            skill,
            rng: Rng(Pcg32::new(seed, player.number().into())),
            tactics: Tactics::default(),
            own_range: range_of(kit, Slot::GRID[1]),
            only: None,
            hesitation_ticks: 0,
            futile_attacks: Default::default(),
            holding: (Input::NONE, 0),
            stuck: Stuck::default(),
            off_stage: OffStage::default(),
            stunt: None,
            last_input: Input::NONE,
        }
    }

    pub fn repeat(&mut self, kit: &Kit, slot: Slot) {
        (self.only, self.own_range) = (Some(slot), range_of(kit, slot));
        self.skill.alertness = 0.0;
    }

    pub fn update_tactics(&mut self) {
        self.tactics.ticks_left = self.tactics.ticks_left.saturating_sub(1);
        if self.tactics.ticks_left > 0 {
            return;
        }
        let (rng, skill) = (&mut self.rng, self.skill);
        self.tactics = Tactics {
            ticks_left: TACTICS_TICKS / 3 + rng.below(TACTICS_TICKS * 2 / 3),
            spacing: self.own_range * (0.8 + 0.5 * rng.unit()),
            misjudgement: skill.misjudgement * (2.0 * rng.unit() - 1.0),
            is_alert: rng.unit() < skill.alertness,
            is_idle: rng.unit() < skill.idleness,
            is_bold: rng.unit() < skill.boldness,
            edge_craft: skill.edge_craft,
            jumps: rng.unit() < if self.only.is_some_and(|slot| !slot.grounded) { 1.0 } else { JUMPINESS },
            is_wary: rng.unit() < WARINESS * skill.alertness,
        };
    }

    pub fn decide(&mut self, situation: &Situation, frozen: bool) -> Input {
        self.off_stage.update(situation, &self.skill, &mut self.rng);
        let stunt = self.perform_stunt(situation, frozen);
        if let Some(input) = self.off_stage.hold_on(situation, &self.skill, &mut self.rng).or(stunt) {
            self.holding = (Input::NONE, 0);
            return input;
        }
        if self.holding.1 > 0 {
            self.holding.1 -= 1;
            let steering =
                if self.holding.0 == Input::JUMP { situation.approach(self.tactics.spacing) } else { Input::NONE };
            return self.holding.0 | steering | situation.keep_jumping();
        }
        if !frozen && situation.is_free() && self.off_stage.intercepts(situation) {
            self.hesitation_ticks = self.hesitation_ticks.saturating_sub(1);
            let situation = &Situation { is_intercepting: true, ..*situation };
            return self.attack(situation).unwrap_or_else(|| situation.intercept());
        }
        if situation.is_off_stage() {
            return situation.approach(self.tactics.spacing);
        }
        if frozen || !situation.is_free() {
            return situation.steer_while_busy(self.tactics.spacing);
        }
        self.hesitation_ticks = self.hesitation_ticks.saturating_sub(1);
        self.defend(situation).or_else(|| self.attack(situation)).unwrap_or_else(|| self.reposition(situation))
    }

    fn perform_stunt(&mut self, situation: &Situation, frozen: bool) -> Option<Input> {
        if frozen {
            return self.stunt.map(|_| self.last_input);
        }
        if self.stunt.is_none() {
            let way_home = self.off_stage.way_home(situation, &mut self.rng);
            self.stunt = way_home.or_else(|| self.stuck.way_out(situation, &mut self.rng)).map(Stunt::new);
        }
        let input = self.stunt.as_mut()?.input(situation.me);
        self.stunt = self.stunt.filter(|_| input.is_some());
        input
    }

    fn defend(&mut self, situation: &Situation) -> Option<Input> {
        let could_strike = |foe: Situation| foe.distance() < 100.0 && foe.observation.busy_ticks() == 0.0;
        let guess = self.tactics.is_wary && situation.about_each_foe().any(could_strike);
        let threat = self.tactics.is_alert.then(|| situation.threat()).flatten().or(guess.then_some(Threat::Strike))?;
        self.tactics.is_wary = false;
        let (input, ticks) = situation.evade(threat, &mut self.rng)?;
        self.holding = (input, ticks - 1);
        Some(input)
    }

    fn attack(&mut self, situation: &Situation) -> Option<Input> {
        if self.hesitation_ticks > 0 {
            return None;
        }
        let target = situation.observation.player;
        let (situation, choice) = situation
            .about_each_foe()
            .filter(|foe| foe.observation.player == target || foe.distance() < IN_THE_WAY)
            .find_map(|foe| Some((foe, foe.choose_attack(&mut self.rng, self.only)?)))?;
        self.hesitation_ticks =
            self.skill.hesitation_ticks / 4 + self.rng.below(self.skill.hesitation_ticks * 3 / 4 + 1);
        if self.is_futile(&situation) {
            self.hesitation_ticks = MOVING_ON_TICKS;
            return None;
        }
        let held = Input::from_bits(choice.input.bits() & (Input::HEAVY | Input::SPECIAL).bits());
        self.holding = (held, situation.ticks_to_charge(choice.chosen));
        Some(choice.input | situation.keep_jumping())
    }

    /// Its aim is a guess, and a wrong one would otherwise be repeated for as long as the foe stood still.
    fn is_futile(&mut self, situation: &Situation) -> bool {
        let foe = situation.observation.foe;
        let (now, (before, count)) = ((foe.position, foe.health, foe.shield), self.futile_attacks);
        let count = if now == before { count } else { 0 };
        self.futile_attacks = (now, (count + 1) % (MOST_FUTILE_ATTACKS + 1));
        count == MOST_FUTILE_ATTACKS
    }

    fn reposition(&mut self, situation: &Situation) -> Input {
        if self.tactics.is_idle && situation.me.grounded {
            return Input::NONE;
        }
        let lead = situation.foe_at(12.0) - situation.me.position;
        let chases =
            self.tactics.is_alert && situation.observation.busy_ticks() > 6.0 && lead.y < -60.0 && lead.x.abs() < 170.0;
        let jumps = situation.me.grounded
            && situation.crossing().is_none()
            && (chases || lead.x.abs() < 260.0 && lead.y < 40.0 && std::mem::take(&mut self.tactics.jumps));
        // It keeps away from a foe that it cannot hurt yet.
        let spacing = if situation.observation.safe_ticks() > 24.0 {
            260.0
        } else if situation.observation.foe.is_reeling() {
            self.tactics.spacing.min(50.0)
        } else {
            self.tactics.spacing
        };
        situation.approach(spacing) | if jumps { situation.press(Input::JUMP) } else { Input::NONE }
    }
}

fn range_of(kit: &Kit, slot: Slot) -> f32 {
    kit.move_in(slot).and_then(|chosen| chosen.strike).map_or(SHOOTING_DISTANCE, |strike| strike.swing.reach)
}

impl Rng {
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len() as u32) as usize]
    }

    /// Uniform in 0..1.
    pub fn unit(&mut self) -> f32 {
        f32::from((self.0.next_u32() >> 16) as u16) / 65536.0
    }
}
