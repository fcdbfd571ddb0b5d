//! Where the fighters' labels go, so that none covers another.

use glam::Vec2;
use skyforge_core::{MOST_PLAYERS, PerPlayer, PlayerId};

use super::fighter::Costume;
use crate::canvas::painter::Painter;
use crate::ease::in_out_cubic;
use crate::presentation::Presentation;

/// Of one of the Forge's labels, with its tail.
const HEIGHT: f32 = 31.0;
/// A label begins to step up when it is this near to touching another.
const NOTICE: f32 = 14.0;
/// Of two that are level within this, the earlier player's stays down, so that they do not trade places as they bob.
const SEAT_BIAS: f32 = 5.0;

pub fn draw(painter: &Painter, presentation: &Presentation, costumes: &PerPlayer<&Costume>) {
    // A label keeps its size on the page when the canvas sheds pixels.
    let zoom = presentation.view().map_or(1.0, |view| view.scale);
    let size = costumes[PlayerId::One].label.size(zoom / painter.quality.sharpness);
    let lifts = if presentation.is_walled() && costumes.len() == 2 {
        let [first, second] = presentation.label_lifts(size);
        [first, second, 0.0, 0.0]
    } else {
        let tags = PlayerId::ALL.map(|player| {
            let animator = presentation.animators.get(player.index()).filter(|one| one.pose.label_opacity > 0.0)?;
            Some((animator.above_head() / size, costumes[player].label.width(presentation.naming())))
        });
        stack(tags).map(|lift| lift * size)
    };
    costumes
        .players()
        .for_each(|player| costumes[player].label.draw(painter, presentation, player, lifts[player], size));
}

/// How far to raise each label that has a place and a width. The lowest stays, and those that crowd it step above.
fn stack(tags: [Option<(Vec2, f32)>; MOST_PLAYERS]) -> [f32; MOST_PLAYERS] {
    let (mut waiting, mut placed, mut lifts) = (tags, [None::<(Vec2, f32)>; MOST_PLAYERS], [0.0; MOST_PLAYERS]);
    while let Some((player, (at, width))) = take_lowest(&mut waiting) {
        for &(other, other_width) in placed.iter().flatten() {
            let crowding = in_out_cubic(1.0 + ((width + other_width) / 2.0 - (at.x - other.x).abs()) / NOTICE);
            lifts[player] = f32::max(lifts[player], crowding * (at.y - other.y + HEIGHT));
        }
        placed[player] = Some((at - Vec2::Y * lifts[player], width));
    }
    lifts
}

fn take_lowest(tags: &mut [Option<(Vec2, f32)>; MOST_PLAYERS]) -> Option<(PlayerId, (Vec2, f32))> {
    let depth =
        |player: PlayerId| tags[player].map_or(f32::MIN, |(at, _)| at.y - SEAT_BIAS * f32::from(player.number()));
    let lowest =
        PlayerId::ALL.into_iter().reduce(|best, player| if depth(player) > depth(best) { player } else { best })?;
    Some((lowest, tags[lowest].take()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn no_two_of_four_labels_overlap_and_one_that_is_alone_stays_put() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let tags = [(); 4].map(|()| (Vec2::new(rng.spread(90.0), rng.spread(40.0)), rng.between(26.0, 170.0)));
            let lifts = stack(tags.map(Some));
            for (one, two) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
                let gap = (tags[one].0 - tags[two].0 - Vec2::Y * (lifts[one] - lifts[two])).abs();
                assert!(gap.x >= (tags[one].1 + tags[two].1) / 2.0 || gap.y > HEIGHT - 0.01, "{tags:?}");
            }
        }
        assert_eq!(stack([0.0, 100.0, 200.0, 300.0].map(|x| Some((Vec2::X * x, 30.0)))), [0.0; 4]);
    }
}
