//! `skyforge-lab balance`: seeded tournaments, the same on any number of cores.

mod bodies;
#[cfg(test)]
mod claim;
mod duel;
mod figure;
mod report;
mod tournaments;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use serde::Serialize;
use skyforge_core::Design;
use skyforge_words::Generator;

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
    /// Plays only the fighters that the lines of this file give, each against the roster
    #[arg(long, value_name = "FILE", conflicts_with = "only")]
    prompts: Option<PathBuf>,
    /// Prints one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Table {
    /// The Forge's fighters against one another
    Roster,
    /// Each weapon class against the field
    Weapons,
    /// Each archetype against the field
    Archetypes,
    /// Each weapon class with each archetype, against the roster; played only when asked for
    Pairings,
    /// Each body plan against the usual body
    Plans,
    /// Five sizes against the usual body
    Sizes,
    /// Each body plan with flight, against the usual body
    Flight,
    /// The least and greatest size with each plan and each weapon class; played only when asked for
    Corners,
    /// Each CPU level against the one below
    Levels,
    /// The top CPU against random presses
    Mashing,
    /// The top CPU against a bot that repeats one move
    Repeating,
    /// The top CPU on random stages such as players make
    Stages,
    /// Clash's fighters against one another
    Clash,
    #[value(skip)]
    Prompts,
}

/// These have too many rows for the usual report.
const ON_REQUEST: [Table; 2] = [Table::Pairings, Table::Corners];

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let (tables, forged) = match &options.prompts {
        Some(file) => (vec![Table::Prompts], forge_lines(file)?),
        None if options.only.is_empty() => {
            (Table::value_variants().iter().copied().filter(|table| !ON_REQUEST.contains(table)).collect(), Vec::new())
        }
        None => (options.only.clone(), Vec::new()),
    };
    let tables = tables.iter().map(|&table| tournaments::play(table, &forged, options.matches, options.seed)).collect();
    let report = Report { seed: options.seed, tables };
    Ok(writeln!(out, "{}", if options.json { serde_json::to_string(&report)? } else { report.to_string() })?)
}

fn forge_lines(file: &Path) -> Result<Vec<Design>> {
    let (name, generator) = (file.display(), Generator::with_packs(skyforge_packs::ALL));
    let text = fs::read_to_string(file).with_context(|| format!("could not read {name}"))?;
    let prompts = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let forge = |(number, line)| Ok(generator.forge(line, 0).with_context(|| format!("{name}, line {number}"))?.design);
    let forged: Vec<Design> = prompts.map(forge).collect::<Result<_>>()?;
    ensure!(!forged.is_empty(), "{name} has no prompts");
    Ok(forged)
}
