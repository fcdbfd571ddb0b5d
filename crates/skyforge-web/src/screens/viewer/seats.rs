//! Who can take over a replay.

use skyforge_core::{Match, MatchInfo, PerPlayer, PlayerId};

/// Those who are still in the match.
pub(super) fn standing(fight: &Match) -> PerPlayer<PlayerId> {
    fight.players().filter(|&player| !fight.fighter(player).is_defeated()).collect()
}

/// The seats that people take together: the last two, or else those that people played. Empty if that is under two.
pub(super) fn group(fight: &Match, info: &MatchInfo) -> PerPlayer<PlayerId> {
    let standing = standing(fight);
    let is_duel = standing.len() == PlayerId::PAIR.len();
    let group: PerPlayer<_> = standing.into_iter().filter(|&player| is_duel || info.cpus[player].is_none()).collect();
    if group.len() < PlayerId::PAIR.len() { PerPlayer::default() } else { group }
}

/// What the button for [`group`] says.
pub(super) fn group_name(fight: &Match, group: &[PlayerId]) -> String {
    if group.len() < standing(fight).len() {
        group.iter().map(|player| format!("P{}", player.number())).collect::<Vec<_>>().join(" + ")
    } else if group.len() == PlayerId::PAIR.len() {
        "Both".into()
    } else {
        "Everyone".into()
    }
}
