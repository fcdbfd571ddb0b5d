//! Chooses, among matches that overlap, those that explain most of a prompt.

use super::matches::Match;
use super::pieces::{Piece, Syllabary};

/// Matches that don't overlap, in the order of the prompt. Of equals, the earlier in `matches` is taken.
pub fn best(matches: &[Match], pieces: &[Piece]) -> Vec<Match> {
    // For each length of the prompt: the most that it can be worth, and the match that then ends it.
    let mut best: Vec<(usize, Option<&Match>)> = vec![(0, None)];
    for end in 1..=pieces.len() {
        let mut choice = (best[end - 1].0, None);
        for last in matches.iter().filter(|found| found.pieces.end == end) {
            let worth = best[last.pieces.start].0 + last.worth();
            if worth > choice.0 {
                choice = (worth, Some(last));
            }
        }
        best.push(choice);
    }
    let (mut chosen, mut end) = (Vec::new(), pieces.len());
    while end > 0 {
        chosen.extend(best[end].1.cloned());
        end = best[end].1.map_or(end - 1, |last| last.pieces.start);
    }
    chosen.reverse();
    while let Some(position) = chosen.iter().position(|found| is_stray_syllable(found, &chosen, pieces)) {
        chosen.remove(position);
    }
    chosen
}

/// Whether a short match is likelier a part of the unknown word beside it.
fn is_stray_syllable(found: &Match, chosen: &[Match], pieces: &[Piece]) -> bool {
    let (start, end) = (found.pieces.start, found.pieces.end);
    let Some(syllabary) = pieces[start].syllabary else { return false };
    let is_unknown =
        |at: usize| pieces[at].syllabary == Some(syllabary) && !chosen.iter().any(|other| other.pieces.contains(&at));
    let follows_unknown = !pieces[start].starts_word && is_unknown(start - 1);
    let precedes_unknown = pieces.get(end).is_some_and(|next| !next.starts_word) && is_unknown(end);
    let longest = if syllabary == Syllabary::Katakana { 2 } else { 1 };
    found.pieces.len() <= longest && (follows_unknown || precedes_unknown)
}
