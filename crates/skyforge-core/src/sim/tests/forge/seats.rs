//! No seat is favoured among three or four.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::sim::tests::properties::{holds, mirrored, seeded};
use crate::{Handicap, PerPlayer};

const TEAMS: [[u8; 4]; 4] = [[1, 2, 3, 4], [1, 1, 2, 2], [1, 2, 1, 3], [2, 1, 1, 1]];

#[derive(Clone, Debug)]
struct Party {
    designs: Vec<Design>,
    rules: MatchRules,
    layout: BuiltInLayout,
}

impl Party {
    /// Seat `n` takes all that `order[n]` has, its start and team included. A `flip` of -1 mirrors the starts.
    fn seated(&self, order: &[usize], flip: f32) -> Match {
        let mut rules = self.rules;
        for (seat, &from) in order.iter().enumerate() {
            rules.handicaps[seat] = self.rules.handicaps[from];
            rules.teams.as_mut().unwrap()[seat] = self.rules.teams.unwrap()[from];
        }
        let starts = self.layout.layout().spawns;
        let designs: PerPlayer<_> = order.iter().map(|&from| &self.designs[from]).collect();
        let mut setup = Setup::forge(designs, self.layout, 1).with_rules(&rules);
        setup.layout.spawns = order.iter().map(|&from| starts.as_ref()[from] * glam::Vec2::new(flip, 1.0)).collect();
        Match::new(setup)
    }
}

/// With the order of the same players in other seats. Some parties are all alike, which makes for ties.
fn party() -> impl Strategy<Value = (Party, Vec<usize>)> {
    let fighter =
        || (select(WeaponClass::ALL), select(Archetype::ALL)).prop_map(|(weapon, special)| design(weapon, special));
    let rules = || {
        let handicaps = prop_oneof![Just([Handicap::NONE; 4]), prop::array::uniform4(select(&Handicap::ALL))];
        (select(&TEAMS), any::<bool>(), handicaps).prop_map(|(teams, friendly_fire, handicaps)| MatchRules {
            friendly_fire,
            handicaps,
            stocks: 5,
            seconds: Some(60),
            ..in_teams(teams)
        })
    };
    select(&[3, 4, 4, 4]).prop_flat_map(move |players| {
        let designs =
            prop_oneof![prop::collection::vec(fighter(), players), fighter().prop_map(move |one| vec![one; players])];
        let party = (designs, rules(), select(BuiltInLayout::ALL));
        (
            party.prop_map(|(designs, rules, layout)| Party { designs, rules, layout }),
            Just(Vec::from_iter(0..players)).prop_shuffle(),
        )
    })
}

/// `input`, with its Right turned towards the centre and its Left let go of near an edge, so that the fighters meet.
fn inwards(input: Input, fighter: &Fighter) -> Input {
    let x = fighter.position.x;
    let input = if x.abs() > 150.0 { Input::from_bits(input.bits() & !LEFT.bits()) | RIGHT } else { input };
    if x > 0.0 { mirrored(input) } else { input }
}

#[test]
fn teammates_start_side_by_side_and_a_free_for_all_keeps_its_starts() {
    let design = design(WeaponClass::ALL[0], Archetype::ALL[0]);
    let cases: [([u8; 4], &[f32]); 7] = [
        ([1, 2, 3, 4], &[-240.0, 240.0, -80.0, 80.0]),
        ([1, 1, 2, 2], &[-240.0, -80.0, 80.0, 240.0]),
        ([1, 2, 2, 1], &[-240.0, 80.0, 240.0, -80.0]),
        ([2, 2, 1, 2], &[-80.0, 80.0, -240.0, 240.0]),
        ([1, 2, 3, 3], &[-240.0, 240.0, -80.0]),
        ([1, 1, 2, 2], &[-240.0, -80.0, 240.0]),
        ([1, 2, 2, 2], &[240.0, -80.0, -240.0]),
    ];
    for (teams, expected) in cases {
        let designs: PerPlayer<_> = expected.iter().map(|_| &design).collect();
        let setup = Setup::forge(designs, BuiltInLayout::Summit, 0).with_rules(&in_teams(teams));
        assert_eq!(&*setup.layout.spawns.map(|start| start.x), expected, "{teams:?}");
    }
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn changing_seats_or_sides_changes_nothing(
        (party, order) in party(),
        (ones, others) in (holds(), holds()),
        (is_mirrored, in_unison) in any::<(bool, bool)>(),
    ) {
        let flip = if is_mirrored { -1.0 } else { 1.0 };
        let (mut fight, mut twin) = (party.seated(&Vec::from_iter(0..order.len()), 1.0), party.seated(&order, flip));
        let original = |seat: PlayerId| PlayerId::ALL[order[seat.index()]];
        let [ones, others] = [&ones, &others]
            .map(|holds| holds.iter().flat_map(|&(ticks, inputs)| std::iter::repeat_n(inputs, ticks)).cycle());
        for ([one, two], [three, four]) in ones.zip(others) {
            let pressed = if in_unison { [one; 4] } else { [one, two, three, four] };
            let inputs = fight.per_player(|player| inwards(pressed[player], fight.fighter(player)));
            let reseated = twin.per_player(|seat| inputs[original(seat)]);
            fight.step(inputs);
            twin.step(reseated.map(|input| if is_mirrored { mirrored(input) } else { input }));
            for seat in twin.players() {
                let view = |f: &Fighter, flip: f32| (f.position.x * flip, f.position.y, f.health, f.stocks, f.action);
                let (fighter, reseated) = (fight.fighter(original(seat)), twin.fighter(seat));
                prop_assert_eq!(view(fighter, 1.0), view(reseated, flip), "tick {}", fight.tick());
                prop_assert_eq!(fighter.last_attacker, reseated.last_attacker.map(original));
                prop_assert!(!fight.setup().layout.blocks().any(|block| block.rect().touches_circle(fighter.centre(), 10.0)));
            }
            if fight.outcome().is_some() {
                break;
            }
        }
        let placings = fight.placings();
        prop_assert_eq!(twin.placings(), twin.per_player(|seat| placings[original(seat)]));
        prop_assert_eq!(twin.outcome().map(|outcome| outcome.ending), fight.outcome().map(|outcome| outcome.ending));
    }
}

#[test]
fn each_of_three_has_each_start_equally_often() {
    let design = design(WeaponClass::ALL[0], Archetype::ALL[0]);
    let starts = [0, 1, 2].map(|seed| Setup::forge([&design; 3], BuiltInLayout::Summit, seed).layout.spawns);
    for player in starts[0].players() {
        let mut places = starts.each_ref().map(|spawns| spawns[player].x);
        places.sort_by(f32::total_cmp);
        assert_eq!(places, [-240.0, -80.0, 240.0]);
    }
}
