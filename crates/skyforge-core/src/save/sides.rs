//! Who played on which side, and how each came out. Replays and scores share these fields.

use super::wire::Wire;
use crate::{Level, MOST_PLAYERS, PerPlayer, PlayerId, Team};

pub(super) fn cpu(wire: &mut Wire, level: &mut Option<Level>) {
    *level = Level::new(wire.whole(level.map_or(0, Level::number).into(), Level::TOP.number().into()) as u8);
}

/// Somebody must have a foe. Players with no allies have the teams of their own numbers.
pub(super) fn teams(wire: &mut Wire, teams: &mut [Team; MOST_PLAYERS]) {
    let seated = &mut teams[..wire.players()];
    seated.iter_mut().for_each(|team| wire.part("teams").choice(team, &Team::ALL));
    let has_foes = seated.iter().any(|&team| team != seated[0]);
    let has_allies = (1..seated.len()).any(|seat| seated[..seat].contains(&seated[seat]));
    wire.require(has_foes && (has_allies || Team::ALL.starts_with(seated)));
}

/// A duel's winner says all there is to say of its `placings`, so only a larger match stores them.
pub(super) fn result(wire: &mut Wire, winner: &mut Option<PlayerId>, placings: &mut PerPlayer<u8>, teams: &[Team]) {
    let players = wire.part("result").players();
    let number = wire.whole(winner.map_or(0, PlayerId::number).into(), players as u32);
    *winner = PlayerId::ALL.into_iter().find(|player| u32::from(player.number()) == number);
    if players == PlayerId::PAIR.len() {
        *placings = duel_placings(*winner);
        return;
    }
    wire.per_player(placings, |wire, place| wire.byte(place, 1..=players as u8));
    let places: &[u8] = placings;
    let is_shared = |seat: usize| (0..seat).all(|other| teams[other] != teams[seat] || places[other] == places[seat]);
    let is_led = winner.map_or(places.contains(&1), |winner| places.get(winner.index()) == Some(&1));
    wire.require(is_led && (0..players).all(is_shared));
}

pub(crate) fn duel_placings(winner: Option<PlayerId>) -> PerPlayer<u8> {
    PlayerId::PAIR.map(|player| 1 + u8::from(winner.is_some_and(|winner| winner != player))).into()
}
