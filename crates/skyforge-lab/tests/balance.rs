//! The command as a user runs it.

use std::process::{Command, Output};

use serde_json::Value;
use skyforge_core::WeaponClass;

fn balance(arguments: &str, threads: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_skyforge-lab"));
    command.arg("balance").args(arguments.split(' ')).env("RAYON_NUM_THREADS", threads).output().unwrap()
}

#[test]
fn a_seed_gives_one_report_on_any_number_of_cores() {
    let report = |seed, threads| balance(&format!("--only levels --matches 6 --seed {seed}"), threads).stdout;
    assert!(String::from_utf8(report(1, "1")).unwrap().contains("level 5 against 4"));
    assert_eq!(report(1, "1"), report(1, "4"));
    assert_ne!(report(1, "1"), report(2, "1"));
}

#[test]
fn the_json_has_each_row_with_its_interval_and_the_top_level_beats_mashing() {
    let report: Value =
        serde_json::from_slice(&balance("--only mashing,weapons --matches 10 --json", "2").stdout).unwrap();
    let [mashing, weapons] = [0, 1].map(|table| report["tables"][table]["rows"].as_array().unwrap());
    assert_eq!(
        (mashing[0]["matches"].as_u64(), mashing[0]["win_rate"].as_f64(), weapons.len()),
        (Some(10), Some(1.0), WeaponClass::ALL.len())
    );
    assert!(mashing[0]["interval"][0].as_f64().unwrap() > 0.7);
}

#[test]
fn the_json_gives_the_share_of_ring_outs_and_one_winner_among_four() {
    let report: Value = serde_json::from_slice(&balance("--only four-sizes --matches 8 --json", "2").stdout).unwrap();
    assert!((0.1..0.9).contains(&report["ring_out_share"].as_f64().unwrap()));
    let table = &report["tables"][0];
    assert_eq!((&table["table"], &table["overall"]["win_rate"]), (&"four-sizes".into(), &0.25.into()));
    assert!(table["rows"].as_array().unwrap().iter().all(|row| row["matches"] == 8));
}

#[test]
fn a_bad_option_is_refused_by_name() {
    for (arguments, cause) in [("--matches 0", "--matches"), ("--only everything", "everything")] {
        let output = balance(arguments, "1");
        assert!(!output.status.success() && String::from_utf8(output.stderr).unwrap().contains(cause));
    }
}
