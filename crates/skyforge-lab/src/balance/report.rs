//! The report, for people.

use std::fmt::{Display, Formatter, Result};

use serde::Serialize;

use super::Table;
use super::figure::Figure;

#[derive(Serialize)]
pub struct Report {
    pub seed: u64,
    pub tables: Vec<Results>,
}

#[derive(Serialize)]
pub struct Results {
    pub table: Table,
    pub rows: Vec<Figure>,
    /// All the rows' matches together.
    pub overall: Figure,
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> Result {
        for results in &self.tables {
            let title = format!("{:?}", results.table);
            writeln!(out, "{title:<28}matches   wins    interval  timer  seconds  unforced  distance  combo  special")?;
            results.rows.iter().chain([&results.overall]).try_for_each(|figure| writeln!(out, "{figure}"))?;
            writeln!(out)?;
        }
        write!(out, "Seed {}. Intervals are Wilson's, at 95%.", self.seed)
    }
}

impl Display for Figure {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let [wins, low, high, timer, unforced, special] = [
            self.win_rate,
            self.interval[0],
            self.interval[1],
            self.timed_out,
            self.unforced_losses,
            self.special_worked,
        ]
        .map(|share| share * 100.0);
        let Self { name, matches, mean_seconds, mean_hit_distance, mean_combo_hits, .. } = self;
        write!(out, "  {name:<26}{matches:>7}{wins:>6.1}%{low:>6.1}-{high:<5.1}{timer:>6.1}%{mean_seconds:>9.0}")?;
        write!(out, "{unforced:>9.1}%{mean_hit_distance:>10.0}{mean_combo_hits:>7.2}{special:>8.0}%")
    }
}
