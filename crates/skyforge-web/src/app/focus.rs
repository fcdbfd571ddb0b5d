//! Choosing the next control when a key or pad moves the focus.

/// Straying sideways counts this many times more than distance, which keeps the focus in its row or column.
const STRAY_COST: f64 = 12.0;

/// A control's place on the page.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
    pub half_width: f64,
    pub half_height: f64,
}

/// The index of the nearest spot that lies beyond `from` in `direction`.
pub fn neighbour(from: Spot, spots: &[Spot], (right, down): (f64, f64)) -> Option<usize> {
    let cost = |to: &Spot| {
        let across = (to.x - from.x, from.half_width + to.half_width);
        let upright = (to.y - from.y, from.half_height + to.half_height);
        let (ahead, aside) = if right == 0.0 { (upright, across) } else { (across, upright) };
        let gap = ahead.0 * (right + down) - ahead.1;
        // A few pixels of overlap are allowed, for a control that is lifted or scaled by a hover.
        (gap > -8.0).then(|| gap + STRAY_COST * (aside.0.abs() - aside.1 + 1.0).max(0.0) + aside.0.abs() / 100.0)
    };
    let costs = spots.iter().enumerate().filter_map(|(index, spot)| Some((index, cost(spot)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_keeps_to_its_row_or_column_and_stops_at_the_edge() {
        let spot = |x, y, half_width| Spot { x, y, half_width, half_height: 24.0 };
        let spots = [spot(0.0, 0.0, 40.0), spot(200.0, 0.0, 40.0), spot(90.0, 60.0, 40.0), spot(100.0, 120.0, 140.0)];
        let from = |index: usize, direction| neighbour(spots[index], &spots, direction);
        assert_eq!([from(0, (1.0, 0.0)), from(0, (-1.0, 0.0)), from(0, (0.0, -1.0))], [Some(1), None, None]);
        assert_eq!([from(2, (0.0, 1.0)), from(3, (0.0, -1.0)), from(2, (0.0, -1.0))], [Some(3), Some(2), Some(0)]);
    }
}
