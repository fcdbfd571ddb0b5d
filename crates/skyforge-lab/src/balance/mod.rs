//! `skyforge-lab balance`: seeded tournaments, the same on any number of cores.

mod duel;
mod figure;
mod report;
mod tournaments;

use clap::{Args, ValueEnum};
use serde::Serialize;

use self::report::Report;

#[derive(Args)]
pub struct Options {
    /// Matches behind each figure; every pairing is played from both sides
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    matches: u32,
    /// The same seed gives the same report
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Plays only these tables
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<Table>,
    /// Prints one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Table {
    /// The Forge's twenty fighters against one another
    Roster,
    /// Each weapon class against the field
    Weapons,
    /// Each archetype against the field
    Archetypes,
    /// Each CPU level against the one below
    Levels,
    /// The top CPU against random presses
    Mashing,
    /// The top CPU against a bot that repeats one move
    Repeating,
    /// Clash's twenty fighters against one another, with stocks counted first
    Clash,
}

pub fn run(options: &Options) -> String {
    let tables = if options.only.is_empty() { Table::value_variants() } else { &options.only };
    let tables = tables.iter().map(|&table| tournaments::play(table, options.matches, options.seed)).collect();
    let report = Report { seed: options.seed, tables };
    if options.json { serde_json::to_string(&report).expect("a report is plain data") } else { report.to_string() }
}
