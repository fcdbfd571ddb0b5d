//! The report, for people.

use std::fmt::{Display, Formatter, Result};

use serde::Serialize;

use super::figure::Figure;
use super::record::Record;
use super::{Row, Table};

#[derive(Serialize)]
pub struct Report {
    pub seed: u64,
    /// The share of stocks that end in a ring-out, with CPUs 4 and 5 on the open layouts.
    pub ring_out_share: f64,
    /// The share of those ring-outs that were unforced.
    pub unforced_fall_share: f64,
    pub tables: Vec<Results>,
}

#[derive(Serialize)]
pub struct Results {
    pub table: Table,
    pub rows: Vec<Figure>,
    /// All the rows' matches together.
    pub overall: Figure,
}

impl Results {
    pub fn new(table: Table, rows: &[Row]) -> Self {
        let figures = rows.iter().map(|(name, records)| Figure::new(name, records)).collect();
        Self { table, rows: figures, overall: together(rows.iter()) }
    }
}

pub fn together<'a>(rows: impl Iterator<Item = &'a Row>) -> Figure {
    Figure::new("all", &rows.flat_map(|(_, records)| records).copied().collect::<Vec<Record>>())
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> Result {
        for results in &self.tables {
            let title = format!("{:?}", results.table);
            write!(out, "{title:<28}matches   wins    interval  timer  seconds")?;
            writeln!(out, "  unforced  ring-outs  falls  distance  combo  special")?;
            results.rows.iter().chain([&results.overall]).try_for_each(|figure| writeln!(out, "{figure}"))?;
            writeln!(out)?;
        }
        let [ring_outs, falls] = [self.ring_out_share, self.unforced_fall_share].map(|share| share * 100.0);
        write!(out, "With CPUs 4 and 5 on the open layouts, {ring_outs:.1}% of stocks end in a ring-out. ")?;
        writeln!(out, "Of those, {falls:.1}% are unforced falls.")?;
        write!(out, "Seed {}. Intervals are Wilson's, at 95%.", self.seed)
    }
}

impl Display for Figure {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let [wins, low, high, timer, unforced, ring_outs, falls, special] = [
            self.win_rate,
            self.interval[0],
            self.interval[1],
            self.timed_out,
            self.unforced_losses,
            self.ring_outs,
            self.unforced_falls,
            self.special_worked,
        ]
        .map(|share| share * 100.0);
        let Self { name, matches, mean_seconds, mean_hit_distance, mean_combo_hits, .. } = self;
        write!(out, "  {name:<26}{matches:>7}{wins:>6.1}%{low:>6.1}-{high:<5.1}{timer:>6.1}%{mean_seconds:>9.0}")?;
        write!(out, "{unforced:>9.1}%{ring_outs:>10.1}%{falls:>6.1}%")?;
        write!(out, "{mean_hit_distance:>10.0}{mean_combo_hits:>7.2}{special:>8.0}%")
    }
}
