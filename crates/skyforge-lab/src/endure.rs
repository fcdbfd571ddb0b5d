//! `skyforge-lab endure`: random matches of both games, with two to four players, looking for a panic, a number gone wrong or no ending.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::ProgressBar;
use rand_core::RngCore;
use rand_pcg::Pcg32;
use rayon::prelude::*;
use skyforge_core::{
    Archetype, BuiltInLayout, Character, Design, Draft, EffectKind, Handicap, Level, MOST_PLAYERS, Match, MatchRules,
    PerPlayer, Plan, PlayerId, Setup, TICKS_PER_SECOND, Team, WeaponClass,
};
use skyforge_words::Generator;

use crate::bot::Bot;
use crate::random::{self, draw};

/// The longer game's timer and its intro.
const MOST_TICKS: u32 = 181 * TICKS_PER_SECOND;

#[derive(Args)]
pub struct Options {
    #[arg(long, default_value_t = 100_000)]
    matches: u32,
    /// The same seed plays the same matches
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(&Options { matches, seed }: &Options, out: &mut impl Write) -> Result<()> {
    let (generator, bar) = (Generator::with_packs(skyforge_packs::ALL), ProgressBar::new(matches.into()));
    let play = |number: u32| {
        bar.inc(1);
        play(&generator, &mut Pcg32::new(seed, number.into())).with_context(|| format!("match {number} of seed {seed}"))
    };
    let ticks: u64 = (0..matches).into_par_iter().map(play).sum::<Result<_>>()?;
    bar.finish_and_clear();
    Ok(writeln!(out, "{matches} matches ended after {ticks} ticks in all, with every value finite.")?)
}

/// Returns its length in ticks.
fn play(generator: &Generator, rng: &mut Pcg32) -> Result<u64> {
    let mut fight = Match::new(setup(generator, rng)?);
    let has_only_cpus = fight.players().count() > 2 && rng.next_u32().is_multiple_of(2);
    let mut players = fight.per_player(|player| {
        let is_cpu = has_only_cpus || rng.next_u32().is_multiple_of(4);
        let bot = if is_cpu { Bot::Cpu(draw(&Level::ALL, rng)) } else { Bot::Mashing };
        bot.player(&fight, player, rng.next_u64())
    });
    while fight.tick() < MOST_TICKS {
        fight.step(fight.per_player(|player| players[player](&fight)));
        ensure!(
            fight.players().all(|player| is_finite(&fight, player)),
            "a value is not finite at tick {}",
            fight.tick()
        );
        if fight.outcome().is_some() {
            return Ok(fight.tick().into());
        }
    }
    bail!("it never ended")
}

fn is_finite(fight: &Match, player: PlayerId) -> bool {
    let fighter = fight.fighter(player);
    let shots = fight.projectiles(player).iter().map(|shot| shot.position() + shot.velocity());
    (fighter.health() + fighter.shield()).is_finite()
        && shots.chain([fighter.position(), fighter.velocity()]).all(|vector| vector.is_finite())
}

fn setup(generator: &Generator, rng: &mut Pcg32) -> Result<Setup> {
    let (kind, seed) = (rng.next_u32() % 3, rng.next_u64());
    if kind == 0 {
        return Ok(Setup::clash([draw(Character::ALL, rng), draw(Character::ALL, rng)], seed));
    }
    let layout = if kind == 1 { draw(BuiltInLayout::ALL, rng).layout() } else { random::stage(rng) };
    let players = draw(&[2, 2, 3, MOST_PLAYERS, MOST_PLAYERS], rng);
    let designs: PerPlayer<Design> = (0..players).map(|_| fighter(generator, rng)).collect::<Result<_>>()?;
    Ok(Setup::forge(designs.each_ref(), layout, seed).with_rules(&rules(rng)))
}

/// Half the time the usual ones, and otherwise any stocks, teams and handicaps.
fn rules(rng: &mut Pcg32) -> MatchRules {
    if rng.next_u32().is_multiple_of(2) {
        return MatchRules::USUAL;
    }
    let teams = PlayerId::ALL.map(|_| draw(&Team::ALL[..3], rng));
    MatchRules {
        stocks: draw(&Vec::from_iter(MatchRules::STOCKS), rng),
        seconds: Some(draw(&[1, 30, 180], rng)),
        teams: draw(&[None, Some(teams), Some(teams)], rng),
        friendly_fire: draw(&[false, true], rng),
        handicaps: PlayerId::ALL.map(|_| draw(&Handicap::ALL, rng)),
    }
}

/// A generated fighter, half the time with any weapon, archetype, tuning and body at all.
fn fighter(generator: &Generator, rng: &mut Pcg32) -> Result<Design> {
    let mut draft = generator.forge(&generator.surprise(rng.next_u64()), 0)?.design.draft();
    if rng.next_u32().is_multiple_of(2) {
        let (tuning, [cooldown, charge, speed, size, count, doses @ ..]) =
            (&mut draft.tuning, rng.next_u64().to_le_bytes());
        (tuning.cooldown, tuning.charge, tuning.speed, tuning.size, tuning.count) =
            (cooldown, charge, speed, size, count % 3);
        tuning.effects = doses.map(|dose| draw(EffectKind::ALL, rng).at(dose)).into();
        (draft.weapon, draft.archetype) = (draw(WeaponClass::ALL, rng), draw(Archetype::ALL, rng));
        (draft.plan, draft.flies) = (draw(Plan::ALL, rng), draw(&[false, true], rng));
        draft.size = draw(&Vec::from_iter(Draft::SIZE), rng);
    }
    Ok(draft.repair())
}
