//! Records the matches in `tests/recordings` afresh. Run it after a deliberate change to the rules or the tuning.

use std::fmt::Write;

use rand_core::RngCore;
use rand_pcg::Pcg32;
use skyforge_core::Character::{self, *};
use skyforge_core::{Input, Match, Setup, Side};

/// Between them they use all five kinds of special.
const MATCHES: [(&str, [Character; 2]); 3] =
    [("dash-and-shock", [Vanta, Rook]), ("rain-and-arc", [Mira, Brakk]), ("shot-and-rain", [Juno, Luma])];

fn main() -> std::io::Result<()> {
    for (seed, (name, characters)) in (1..).zip(MATCHES) {
        let path = format!("{}/tests/recordings/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, record(characters, seed))?;
    }
    Ok(())
}

/// A header, then a line for each stretch of unchanged input: its ticks, both inputs' bits and the checksum after it.
fn record(characters: [Character; 2], seed: u64) -> String {
    let mut text = format!("{} {} {seed}\n", characters[0].name(), characters[1].name());
    let (mut fight, mut rng) = (Match::new(Setup::clash(characters, seed)), Pcg32::new(seed, 9));
    while fight.outcome().is_none() {
        let inputs = Side::BOTH.map(|side| brawl(&fight, side, rng.next_u32()));
        let ticks = 4 + rng.next_u32() % 14;
        (0..ticks).for_each(|_| fight.step(inputs));
        let _ = writeln!(text, "{ticks} {} {} {:016x}", inputs[0].bits(), inputs[1].bits(), fight.checksum());
    }
    text
}

/// Heads for the foe and presses something.
fn brawl(fight: &Match, side: Side, roll: u32) -> Input {
    let gap = fight.fighter(side.other()).position().x - fight.fighter(side).position().x;
    let towards = if gap < 0.0 { Input::LEFT } else { Input::RIGHT };
    let presses = [Input::JUMP, Input::DOWN, Input::HEAVY, Input::SPECIAL, Input::DEFEND, Input::NONE];
    towards | presses.get(roll as usize % 10).copied().unwrap_or(Input::LIGHT)
}
