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
        let stray = (aside.0.abs() - aside.1 + 1.0).max(0.0);
        // Sideways the focus keeps to about its own row. Up and down it goes anywhere, so nothing is out of reach.
        let is_near = right == 0.0 || stray < 2.0 * from.half_height;
        // A few pixels of overlap are allowed, for a control that is lifted or scaled by a hover.
        (gap > -8.0 && is_near).then(|| gap + STRAY_COST * stray + aside.0.abs() / 100.0)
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

    #[test]
    fn a_sideways_move_does_not_leap_to_a_far_row() {
        let spot = |x, y| Spot { x, y, half_width: 24.0, half_height: 24.0 };
        let towards = |direction| neighbour(spot(0.0, 300.0), &[spot(400.0, 0.0)], direction);
        assert_eq!([towards((1.0, 0.0)), towards((0.0, -1.0))], [None, Some(0)]);
    }
}
