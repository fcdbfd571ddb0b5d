//! A replay's fields, in versions 1 to 4. Its rules and kits have safety bounds, far wider than any that the game uses.

mod inputs;
mod kit;
mod rules;

use glam::Vec2;

use super::wire::Wire;
use super::{Item, fighter, sides};
use crate::content::Physique;
use crate::replay::TICKS_BETWEEN_CHECKS;
use crate::{
    Character, Draft, Ending, Handicap, Layout, Lineup, MatchInfo, Outcome, Piece, PlayerId, Replay, Setup, Stage,
    Theme,
};

/// In characters.
pub(super) const LONGEST_CODE: usize = 250_000;
/// How far from the origin anything may be.
const FARTHEST: f32 = 2_000.0;

/// What reading starts from.
pub(super) fn blank() -> Replay {
    let characters = [Character::Vanta; 2];
    Replay {
        engine_revision: 0,
        info: MatchInfo::new(Lineup::Clash(characters.into()), [None; 2], "", Theme::Ruins),
        setup: Setup::clash(characters, 0),
        inputs: [Vec::new(), Vec::new()].into(),
        checks: Vec::new(),
        outcome: Outcome { winner: None, ending: Ending::Knockout },
        placings: sides::duel_placings(None),
        checksum: 0,
    }
}

/// Whether its code is short enough to be read again.
pub(crate) fn fits_a_code(replay: &Replay) -> bool {
    Item::Replay(Box::new(replay.clone())).code().len() <= LONGEST_CODE
}

/// The oldest version of the format that has room for all of `replay`.
pub(super) fn oldest_version(replay: &Replay) -> u8 {
    let has_later_fighter = matches!(&replay.info.lineup, Lineup::Forge(designs) if designs.iter().any(|design| fighter::oldest_version(design) > 1));
    let is_even_duel = replay.setup.kits.len() == PlayerId::PAIR.len() && !replay.has_handicap();
    if !is_even_duel || replay.ticks() > inputs::MOST_TICKS_BEFORE_VERSION_4 {
        return 4;
    }
    let has_later_body = replay.setup.kits.iter().any(|kit| kit.physique != Physique::USUAL);
    rules::oldest_version(&replay.setup.rules).max(if has_later_fighter || has_later_body { 3 } else { 1 })
}

pub(super) fn walk(wire: &mut Wire, replay: &mut Replay) {
    wire.part("revision").ticks(&mut replay.engine_revision, u16::MAX);
    if wire.version >= 4 {
        seats(wire, &mut replay.setup);
    }
    info(wire, &mut replay.info);
    rules::walk(wire.part("rules"), &mut replay.setup.rules);
    layout(wire.part("stage"), &mut replay.setup.layout);
    wire.part("moves").per_player(&mut replay.setup.kits, kit::walk);
    wire.long(&mut replay.setup.seed);
    inputs::walk(wire.part("inputs"), &mut replay.inputs);
    replay.checks.resize(replay.ticks() as usize / TICKS_BETWEEN_CHECKS, 0);
    replay.checks.iter_mut().chain([&mut replay.checksum]).for_each(|checksum| wire.part("result").long(checksum));
    sides::result(wire, &mut replay.outcome.winner, &mut replay.placings, &replay.setup.teams);
    let endings = [Ending::Knockout, Ending::TimeMoreStocks, Ending::TimeMoreHealth, Ending::TimeLevel];
    wire.choice(&mut replay.outcome.ending, &endings);
}

fn seats(wire: &mut Wire, setup: &mut Setup) {
    wire.count_players(setup.kits.len());
    sides::teams(wire, &mut setup.teams);
    for handicap in &mut setup.handicaps[..wire.players()] {
        wire.part("handicaps").choice(handicap, &Handicap::ALL);
    }
}

fn info(wire: &mut Wire, info: &mut MatchInfo) {
    let fighter_version = if wire.version >= 3 { 2 } else { 1 };
    let plain = || Draft::default().repair();
    let blanks = [Lineup::Clash([Character::Vanta; 2].into()), Lineup::Forge(Box::new([plain(), plain()].into()))];
    match wire.part("fighters").variant(&mut info.lineup, &blanks) {
        Lineup::Clash(characters) => {
            wire.require(wire.players() == PlayerId::PAIR.len());
            wire.per_player(characters, |wire, one| wire.choice(one, Character::ALL));
        }
        Lineup::Forge(designs) => wire.nested(fighter_version, |wire| wire.per_player(designs, fighter::walk)),
    }
    wire.part("fighters").per_player(&mut info.cpus, sides::cpu);
    wire.name(&mut info.stage_name);
    wire.part("theme").choice(&mut info.theme, Theme::ALL);
}

fn layout(wire: &mut Wire, layout: &mut Layout) {
    wire.list(&mut layout.pieces, Stage::MOST_PIECES, Piece::platform(0.0, 0.0, 0.0), |wire, piece| {
        let Piece { left, right, top, bottom, solid } = piece;
        [left, right, top, bottom].into_iter().for_each(|edge| wire.real(edge, -FARTHEST, FARTHEST));
        wire.flag(solid);
        wire.require(piece.left + 1.0 < piece.right && piece.top + 1.0 < piece.bottom);
    });
    wire.require(!layout.pieces.is_empty());
    wire.per_player(&mut layout.spawns, |wire, spawn| vector(wire, spawn, FARTHEST));
}

fn vector(wire: &mut Wire, vector: &mut Vec2, most: f32) {
    wire.real(&mut vector.x, -most, most);
    wire.real(&mut vector.y, -most, most);
}
