//! From a pile of match records to the figures that are reported.

use serde::Serialize;
use skyforge_core::TICKS_PER_SECOND;

use super::record::Record;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.96;

/// Shares run from 0 to 1.
#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    pub name: String,
    pub matches: usize,
    /// A draw shares one win among the players.
    pub win_rate: f64,
    /// Wilson's 95% interval.
    pub interval: [f64; 2],
    pub timed_out: f64,
    pub mean_seconds: f64,
    /// The share of its lost stocks with no hit taken in the three seconds before.
    pub unforced_losses: f64,
    /// The share of its lost stocks that ended past a blast line.
    pub ring_outs: f64,
    /// The share of those ring-outs with no hit taken in the three seconds before.
    pub unforced_falls: f64,
    /// Pixels between the fighters when a regular move lands.
    pub mean_hit_distance: f64,
    pub mean_combo_hits: f64,
    /// The share of matches in which its special landed or took effect.
    pub special_worked: f64,
}

impl Figure {
    pub fn new(name: &str, records: &[Record]) -> Self {
        let sum = |part: fn(&Record) -> f64| records.iter().map(part).sum::<f64>();
        let ratio = |top: f64, bottom: f64| if bottom == 0.0 { 0.0 } else { top / bottom };
        let count = records.len() as f64;
        let win_rate = sum(|record| record.score) / count;
        Self {
            name: name.into(),
            matches: records.len(),
            win_rate,
            interval: wilson(win_rate, count),
            timed_out: sum(|record| record.timed_out.into()) / count,
            mean_seconds: sum(|record| record.ticks.into()) / count / f64::from(TICKS_PER_SECOND),
            unforced_losses: ratio(
                sum(|record| record.unforced_losses.into()),
                sum(|record| record.stocks_lost.into()),
            ),
            ring_outs: ratio(sum(|record| record.ring_outs.into()), sum(|record| record.stocks_lost.into())),
            unforced_falls: ratio(sum(|record| record.unforced_falls.into()), sum(|record| record.ring_outs.into())),
            mean_hit_distance: ratio(sum(|record| record.hit_distance), sum(|record| record.regular_hits.into())),
            mean_combo_hits: ratio(sum(|record| record.hits.into()), sum(|record| record.combos.into())),
            special_worked: sum(|record| record.special_worked.into()) / count,
        }
    }
}

fn wilson(rate: f64, count: f64) -> [f64; 2] {
    let centre = rate + Z * Z / (2.0 * count);
    let margin = Z * (rate * (1.0 - rate) / count + Z * Z / (4.0 * count * count)).sqrt();
    [centre - margin, centre + margin].map(|bound| (bound / (1.0 + Z * Z / count)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_known_values() {
        let rounded = |rate, count| wilson(rate, count).map(|bound| (bound * 1000.0).round());
        assert_eq!(rounded(0.5, 400.0), [451.0, 549.0]);
        assert_eq!(rounded(1.0, 10.0), [722.0, 1000.0]);
    }
}
