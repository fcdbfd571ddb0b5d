//! `skyforge-lab check`: reads a file as the game would.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use skyforge_core::{Archive, Design, Entry, Item, Playback, PlayerId, Replay, Retention, Score, Stage, Team};

#[derive(Args)]
pub struct Options {
    /// A file saved by the game, or a text file that holds a code or a link
    file: PathBuf,
}

pub fn run(Options { file }: &Options, out: &mut impl Write) -> Result<()> {
    let name = file.display();
    let bytes = read_bounded(file).with_context(|| format!("could not read {name}"))?;
    let read = || Archive::read(&encoding_rs::UTF_8.decode(&bytes).0);
    let archive = if bytes.len() > Archive::LARGEST_FILE { Err(Archive::TOO_LARGE) } else { read() };
    let archive = archive.with_context(|| format!("{name} is refused"))?;
    if let ([only], 0, None) = (&archive.entries[..], archive.codeless, &archive.settings) {
        return Ok(writeln!(out, "{}", summary(&only.code).with_context(|| format!("{name} is refused"))?)?);
    }
    let settings = if archive.settings.is_some() { "with" } else { "without" };
    let (count, mut refused) = (archive.entries.len() + archive.codeless, archive.codeless);
    writeln!(out, "backup: {count} items, {settings} settings")?;
    for (number, entry) in (1..).zip(&archive.entries) {
        let line = summary(&entry.code).unwrap_or_else(|cause| {
            refused += 1;
            format!("item {number} is refused: {cause}")
        });
        writeln!(out, "{line}{}", place(entry))?;
    }
    ensure!(refused == 0, "{name}: {refused} of its {count} items are refused");
    Ok(())
}

fn place(entry: &Entry) -> &'static str {
    match (entry.code.starts_with("replay"), entry.retention == Retention::Saved) {
        _ if entry.deleted_at.is_some() => ", in the bin",
        (true, true) => ", starred",
        (false, false) => ", recent",
        _ => "",
    }
}

/// One byte past the limit is enough to be refused for it.
fn read_bounded(file: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(Archive::LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn summary(code: &str) -> Result<String> {
    Ok(match Item::from_code(code)? {
        Item::Fighter(design) => fighter(&design),
        Item::Stage(built) => stage(&built),
        Item::Replay(recorded) => replay(*recorded)?,
        Item::Score(Score { entrants, teams, winner, placings, .. }) => {
            let names = entrants.map(|entrant| entrant.name).join(" against ");
            format!("score: {names}, {}", result(winner, &teams[..placings.len()], &placings))
        }
    })
}

fn fighter(design: &Design) -> String {
    let (element, weapon, archetype) = (design.element().name(), design.weapon().name(), design.archetype().name());
    let stats = design.stats();
    format!(
        "fighter: {}, {element}, {weapon}, {archetype}, power {}, speed {}, toughness {}",
        design.name(),
        stats.power,
        stats.speed,
        stats.toughness
    )
}

fn stage(stage: &Stage) -> String {
    let state = stage.layout().map_or_else(|flaw| format!("unplayable: {flaw}"), |_| "playable".into());
    format!("stage: {}, {}, {} pieces, {state}", stage.name(), stage.theme().name(), stage.pieces().len())
}

/// It is played through, so the winner and the checksum are not taken on trust.
fn replay(replay: Replay) -> Result<String> {
    let names = replay.info().names().join(" against ");
    let teams: Vec<Team> = replay.setup().players().map(|player| replay.setup().team(player)).collect();
    let summary = format!(
        "replay: {names} on {}, {} ticks, {}, checksum {:016x}",
        replay.info().stage_name,
        replay.ticks(),
        result(replay.outcome().winner, &teams, replay.placings()),
        replay.checksum()
    );
    match Playback::new(replay).divergence() {
        None => Ok(summary),
        Some(tick) => bail!("By tick {tick} it plays differently from what was recorded ({summary})."),
    }
}

/// The winner, and what a duel does not need: the seats' teams if any share one, and their places.
fn result(winner: Option<PlayerId>, teams: &[Team], placings: &[u8]) -> String {
    let mut result = winner.map_or("winner draw".into(), |player| format!("winner P{}", player.number()));
    if !Team::ALL.starts_with(teams) {
        result += ", teams ";
        result.extend(teams.iter().map(|team| team.letter()));
    }
    if placings.len() > PlayerId::PAIR.len() {
        result += ", places";
        result.extend(placings.iter().map(|place| format!(" {place}")));
    }
    result
}
