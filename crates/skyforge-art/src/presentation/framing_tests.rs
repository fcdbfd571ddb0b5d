//! The camera on phones and among four, through whole matches between CPUs.

use skyforge_core::{BuiltInLayout, Character, Cpu, Design, Fighter, Level, MatchRules, Phase, Setup};

use super::tests::Watched;
use super::*;

/// The arena and the window: upright with one person's pads, two people's and none, then on its side.
const PHONES: [[(f32, f32); 2]; 6] = [
    [(390.0, 506.0), (390.0, 844.0)],
    [(390.0, 386.0), (390.0, 844.0)],
    [(390.0, 711.0), (390.0, 844.0)],
    [(360.0, 349.0), (360.0, 640.0)],
    [(360.0, 296.0), (360.0, 640.0)],
    [(560.0, 369.0), (844.0, 390.0)],
];

fn phone([canvas, window]: [(f32, f32); 2]) -> Comfort {
    Comfort { viewport: Viewport::new(canvas.into(), window.into()), ..Comfort::default() }
}

impl Watched {
    pub fn among(players: usize, layout: BuiltInLayout, rules: &MatchRules, seed: u64, comfort: Comfort) -> Self {
        let designs: PerPlayer<_> =
            Character::ALL[seed as usize..][..players].iter().copied().map(Design::of).collect();
        let setup = Setup::forge(designs.each_ref(), layout, seed).with_rules(rules);
        Self::starting(designs.map(Into::into), setup, comfort)
    }

    /// Calls `check` after every tick.
    pub fn play_out(&mut self, mut check: impl FnMut(&mut Self)) {
        let mut cpus =
            self.fight.per_player(|player| Cpu::new(&self.fight, player, Level::ALL[3], player.index() as u64));
        while self.fight.phase() != Phase::Over {
            self.step(cpus.iter_mut().map(|cpu| cpu.input(&self.fight)).collect::<PerPlayer<_>>());
            check(self);
        }
    }

    /// Whether `player` is on the screen, and on its own side of any split.
    fn shows(&self, player: PlayerId) -> bool {
        let (view, centre) = (self.presentation.view_of(player).unwrap(), self.presentation.centre(player));
        let is_on_own_side = self.presentation.split().is_none_or(|split| {
            let is_beyond = (view.to_screen(centre) - split.seam).dot(split.across) > 0.0;
            split.panes[usize::from(is_beyond)].0 == player || split.distance < 10.0
        });
        is_on_own_side && view.nearest_seen(centre, 0.0).distance(centre) < 1.0
    }

    /// The share of the ticks in which one of `players` could act, but was not shown.
    fn share_unseen(&mut self, players: &[PlayerId], mut check: impl FnMut(&Self)) -> f32 {
        let mut unseen = 0;
        self.play_out(|watched| {
            check(watched);
            unseen += u16::from(players.iter().any(|&player| {
                let fighter = watched.fight.fighter(player);
                !fighter.is_reeling() && !fighter.is_invulnerable() && !fighter.is_defeated() && !watched.shows(player)
            }));
        });
        f32::from(unseen) / self.fight.tick() as f32
    }
}

#[test]
fn a_duel_on_a_phone_keeps_both_fighters_in_view_at_44_css_pixels_or_more() {
    for (seed, (screen, &layout)) in (0..).zip(PHONES.into_iter().zip(BuiltInLayout::ALL)) {
        let mut watched = Watched::among(2, layout, &MatchRules::USUAL, seed, phone(screen));
        // Nobody, one person and two people, in turn.
        watched.presentation.audience.people[..seed as usize % 3].fill(true);
        watched.presentation.set_comfort(phone(screen));
        let mut seen = [false; 2];
        let unseen = watched.share_unseen(&PlayerId::PAIR, |Watched { presentation, .. }| {
            let view = presentation.view().unwrap();
            let height = Fighter::HEIGHT * view.scale * view.viewport.css_scale;
            assert!(height >= 44.0, "{height} on {screen:?}");
            seen[usize::from(presentation.split().is_some())] = true;
        });
        assert!(unseen < 0.01 && seen == [true; 2], "{unseen} and {seen:?} on {screen:?}");
    }
}

#[test]
fn among_four_the_people_stay_in_view_and_the_camera_never_jumps() {
    for (comfort, people) in [(Comfort::default(), 4), (phone(PHONES[0]), 1), (phone(PHONES[4]), 2)] {
        let comfort = Comfort { reduced_motion: true, ..comfort };
        let mut watched = Watched::among(4, BuiltInLayout::Summit, &MatchRules::USUAL, 1, comfort);
        watched.presentation.audience.people[..people].fill(true);
        watched.presentation.set_comfort(comfort);
        let mut last = watched.presentation.view().unwrap();
        let unseen = watched.share_unseen(&PlayerId::ALL[..people], |watched| {
            let view = watched.presentation.view().unwrap();
            assert!(view.centre.distance(last.centre) < 70.0 && (view.scale / last.scale - 1.0).abs() < 0.08);
            last = view;
        });
        assert!(unseen < 0.01, "{unseen} with {people}");
    }
}

#[test]
fn a_new_shape_is_framed_at_once_without_a_tick() {
    let mut watched = Watched::among(2, BuiltInLayout::Anvil, &MatchRules::USUAL, 0, Comfort::default());
    assert!(watched.presentation.split().is_none());
    watched.presentation.set_comfort(phone(PHONES[0]));
    assert!(watched.presentation.split().is_some() && PlayerId::PAIR.iter().all(|&player| watched.shows(player)));
}
