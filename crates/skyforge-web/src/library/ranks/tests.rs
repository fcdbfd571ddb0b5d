use super::*;

/// A name's first letter is its fighter, and a digit at its end a CPU's level. `winner` is 1, 2 or 0 for a draw.
fn score((one, two, winner): (&str, &str, usize)) -> Score {
    let mut score = Score::default();
    for (entrant, name) in score.entrants.iter_mut().zip([one, two]) {
        entrant.fighter = name.as_bytes()[0].into();
        entrant.name = name.trim_end_matches(char::is_numeric).into();
        entrant.cpu = name[entrant.name.len()..].parse().ok().and_then(Level::new);
    }
    score.winner = [None, Some(PlayerId::One), Some(PlayerId::Two)][winner];
    score
}

fn rows(matches: &[(&str, &str, usize)], table: Table) -> Vec<String> {
    let scores: Vec<Score> = matches.iter().copied().map(score).collect();
    let row = |one: &Standing| format!("{} {} {} {:?}", one.place, one.title(), one.rating, one.record);
    standings(&scores.iter().collect::<Vec<_>>(), &Fighters::default(), table)
        .iter()
        .filter(|standing| standing.is_listed)
        .map(row)
        .collect()
}

#[test]
fn ratings_follow_elo_in_the_order_of_play() {
    let matches = [("Ash", "Birch", 1), ("Birch", "Ash", 1), ("Cedar", "Dew", 0)];
    let expected = ["1 Birch 1001 [1, 1, 0]", "2 Cedar 1000 [0, 0, 1]", "2 Dew 1000 [0, 0, 1]", "4 Ash 999 [1, 1, 0]"];
    assert_eq!(rows(&matches, Table::default()), expected);
}

#[test]
fn a_long_rivalry_agrees_with_the_formula_from_either_side() {
    let (mut matches, mut rating) = (Vec::new(), 1000.0_f64);
    for turn in 0..300 {
        let (winner, points) = [(2, 0.0), (0, 0.5)].get(turn % 17).copied().unwrap_or((1, 1.0));
        matches.push(if turn % 2 == 0 { ("Ash", "Birch", winner) } else { ("Birch", "Ash", (3 - winner) % 3) });
        rating += (32.0 * (points - 1.0 / (1.0 + 10_f64.powf((2000.0 - 2.0 * rating) / 400.0)))).round();
    }
    let expected = [format!("1 Ash {rating} [264, 18, 18]"), format!("2 Birch {} [18, 264, 18]", 2000.0 - rating)];
    assert_eq!(rows(&matches, Table::default()), expected);
}

#[test]
fn cpus_are_ranked_apart_by_level_and_a_fighter_has_its_latest_name_everywhere() {
    let matches = [("Ash", "Rook", 1), ("Rook", "Rook3", 2), ("Alder", "Rook5", 0)];
    assert_eq!(rows(&matches, Table::default()), ["1 Alder 1016 [1, 0, 0]", "2 Rook 984 [0, 1, 0]"]);
    assert_eq!(
        rows(&matches, Table { with_cpu: true, subject: None }),
        [
            "1 Rook · CPU 3 1016 [1, 0, 0]",
            "2 Alder 1000 [0, 0, 1]",
            "2 Rook · CPU 5 1000 [0, 0, 1]",
            "4 Rook 984 [0, 1, 0]"
        ]
    );
}

#[test]
fn a_mirror_match_moves_nothing() {
    assert_eq!(rows(&[("Ash", "Ash", 1)], Table::default()), ["1 Ash 1000 [0, 0, 0]"]);
}

#[test]
fn head_to_head_is_the_subjects_record_against_each_that_it_has_met() {
    let matches = [("Ash", "Birch", 1), ("Birch", "Ash", 2), ("Cedar", "Ash", 1), ("Birch", "Dew", 0)];
    let table = Table { with_cpu: false, subject: Some(Id(b'A'.into(), 0)) };
    assert_eq!(rows(&matches, table), ["1 Cedar 1017 [0, 1, 0]", "4 Birch 970 [2, 0, 0]"]);
}
