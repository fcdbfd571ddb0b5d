use skyforge_core::{Character, Handicap, Level};

use super::*;
use crate::library::saved_settings::Unreadable;

const FROZEN: [&str; 2] =
    [include_str!("../../../fixtures/party-v1-bracket.txt"), include_str!("../../../fixtures/party-v1-queue.txt")];

fn party_of(size: usize) -> Party {
    let mut party = Party::default();
    Character::ALL[..size].iter().for_each(|&character| party.add(Design::of(character)));
    party
}

/// Calls `check` with a new party of every size, under several seeds.
fn for_every_size(check: impl Fn(Party, &mut Rng)) {
    for size in FEWEST_ENTRANTS..=MOST_ENTRANTS {
        (0..8).for_each(|seed| check(party_of(size), &mut Rng::new(seed)));
    }
}

fn assert_survives_storage(party: &Party) {
    assert_eq!(format::read(&format::write(party)).as_ref(), Ok(party));
}

fn results(party: &Party) -> Vec<(usize, [EntrantId; 2])> {
    let bracket = party.bracket().unwrap();
    bracket.numbers().filter_map(|number| Some((number, bracket.result(number)?))).collect()
}

fn play_out(party: &mut Party, rng: &mut Rng) {
    while party.ticket().is_some() {
        party.record(rng.pick(&PlayerId::PAIR));
    }
}

#[test]
fn everyone_but_the_champion_loses_exactly_once() {
    for_every_size(|mut party, rng| {
        party.draw_bracket(rng);
        assert_survives_storage(&party);
        play_out(&mut party, rng);
        let podium = party.bracket().unwrap().podium().unwrap();
        assert_eq!(podium.len(), party.entrants.len().min(4));
        let mut everyone: Vec<_> = results(&party).iter().map(|(_, [_, loser])| *loser).chain([podium[0]]).collect();
        everyone.sort();
        assert_eq!(everyone, party.ids());
    });
}

#[test]
fn a_winner_rests_until_the_final_and_then_keeps_their_seat() {
    for_every_size(|mut party, rng| {
        party.draw_bracket(rng);
        for left in (1..party.entrants.len() - 1).rev() {
            let seat = rng.pick(&PlayerId::PAIR);
            let winner = party.ticket().unwrap().pair[seat];
            party.record(seat);
            let next = party.ticket().unwrap().pair;
            assert!(if left == 1 { next[seat] == winner } else { !next.contains(&winner) });
        }
    });
}

#[test]
fn a_win_is_told_by_its_round_or_its_streak() {
    let win = |party: &mut Party| {
        let ticket = party.ticket().unwrap();
        party.record(PlayerId::Two);
        assert_eq!(party.feat(ticket, PlayerId::One), None);
        party.feat(ticket, PlayerId::Two).unwrap()
    };
    let (mut party, semi_final) = (party_of(5), "Semi-final won · Final next");
    party.draw_bracket(&mut Rng::new(1));
    let feats = [(); 4].map(|()| win(&mut party));
    assert_eq!(feats, ["Quarter-final won · Semi-final next", semi_final, semi_final, "Final won · Champion!"]);
    party.form_queue();
    assert_eq!([(); 2].map(|()| win(&mut party)), ["Winner stays", "Winner stays · 2 in a row"]);
}

#[test]
fn byes_are_spread_evenly_over_every_fork_of_the_bracket() {
    fn byes(bracket: &Bracket, number: usize) -> usize {
        if number.ilog2() + 1 == bracket.rounds() {
            assert!(bracket.sides(number)[0].is_some(), "no match is empty");
            return bracket.is_bye(number).into();
        }
        let [upper, lower] = [2 * number, 2 * number + 1].map(|feeder| byes(bracket, feeder));
        assert!(upper.abs_diff(lower) <= 1);
        upper + lower
    }
    for_every_size(|mut party, rng| {
        party.draw_bracket(rng);
        let size = party.entrants.len();
        assert_eq!(byes(party.bracket().unwrap(), FINAL), size.next_power_of_two() - size);
    });
}

#[test]
fn anyone_is_as_likely_to_draw_the_bye() {
    let (mut party, mut rng, mut byes) = (party_of(7), Rng::new(1), [0; 7]);
    for _ in 0..7000 {
        party.draw_bracket(&mut rng);
        byes[usize::from(party.bracket().unwrap().winner(4).unwrap()) - 1] += 1;
    }
    assert!(byes.iter().all(|count| (900..1100).contains(count)), "{byes:?}");
}

#[test]
fn replaying_a_match_clears_only_what_its_winner_led_to() {
    for_every_size(|mut party, rng| {
        party.draw_bracket(rng);
        play_out(&mut party, rng);
        let before = results(&party);
        let (number, pair) = rng.pick(&before);
        let cleared = party.bracket().unwrap().dependants(number) + 1;
        party.reopen(number);
        let is_apart = |other: &&(usize, _)| (0..4).all(|rounds| number >> rounds != other.0);
        assert_eq!(results(&party), before.iter().filter(is_apart).copied().collect::<Vec<_>>());
        assert_eq!(results(&party).len(), before.len() - cleared);
        assert!(party.ticket().unwrap().pair.iter().all(|id| pair.contains(id)));
        assert_survives_storage(&party);
        play_out(&mut party, rng);
        assert_eq!(results(&party).len(), before.len());
    });
}

#[test]
fn the_winner_keeps_the_seat_and_the_loser_goes_to_the_back_while_people_come_and_go() {
    let queue = |party: &Party| party.queue().unwrap().clone();
    for_every_size(|mut party, rng| {
        party.form_queue();
        let mut longest = 0;
        for _ in 0..40 {
            match rng.seed() % 8 {
                0 => party.add(Design::of(Character::Pip)),
                1 => party.remove(rng.pick(&party.ids())),
                _ => {}
            }
            let (before, seat) = (queue(&party), rng.pick(&PlayerId::PAIR));
            party.record(seat);
            let (after, winner, other) = (queue(&party), before.pair()[seat], 1 - seat.index());
            assert_eq!([after.pair()[seat], after.pair()[other]], [winner, before.waiting()[0]]);
            assert_eq!(after.waiting(), [&before.waiting()[1..], &[before.pair()[other]]].concat());
            assert_eq!(after.streak, Some((winner, before.streak_of(winner) + 1)));
            longest = longest.max(after.streak_of(winner));
            assert_eq!(after.best.unwrap().1, longest);
        }
        assert_survives_storage(&party);
        let before = queue(&party);
        party.record(PlayerId::One);
        party.take_back();
        assert_eq!(queue(&party), Queue { before: None, ..before });
    });
}

#[test]
fn the_frozen_parties_open_whole() {
    let [tournament, queue] = FROZEN.map(|text| format::read(text).unwrap());
    assert_eq!(
        tournament.entrants.iter().map(Entrant::name).collect::<Vec<_>>(),
        ["Zoë", "Blaze", "Dad", "Dash", "Echo"]
    );
    let [zoe, cpu, dad, ..] = &tournament.entrants[..] else { panic!() };
    assert_eq!((zoe.handicap, cpu.controller), (Handicap::ALL[3], Controller::Cpu(Level::ALL[3])));
    assert_eq!((dad.prompt.as_str(), dad.awaits_forging), ("angry pizza", true));
    assert_eq!((results(&tournament), tournament.ticket().unwrap().pair), (vec![(5, [2, 4])], [1, 5]));
    assert_eq!(tournament.bracket().unwrap().pair(2), Some([3, 2]));
    let queue = queue.queue().unwrap();
    assert_eq!((queue.pair(), queue.streak, &queue.best), ([1, 2], Some((1, 2)), &Some(("Zoë".into(), 2))));
    assert_eq!(queue.before.as_ref().unwrap().pair(), [1, 3]);
}

#[test]
fn a_cut_or_altered_entry_is_refused_or_can_be_played_to_its_end() {
    for text in FROZEN {
        for (index, letter) in text.char_indices() {
            assert_eq!(format::read(&text[..index]), Err(Unreadable::Damaged));
            for other in ["", "0", "1", "9", "\t", "\n"] {
                let altered = [&text[..index], other, &text[index + letter.len_utf8()..]].concat();
                let Ok(mut party) = format::read(&altered) else { continue };
                (0..5).for_each(|_| party.record(PlayerId::Two));
            }
        }
        assert_eq!(format::read(&text.replace("party\t1", "party\t2")), Err(Unreadable::Newer));
        assert_eq!(format::read(&text.replace("fighter1-", "fighter9-")), Err(Unreadable::Newer));
    }
}
