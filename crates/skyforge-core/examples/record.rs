//! Records the matches in `tests/recordings` afresh. Run it after a deliberate change to the rules or the tuning.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use skyforge_core::Character::{self, *};
use skyforge_core::{BuiltInLayout, Cpu, Design, Input, Level, Match, PerPlayer, PlayerId, Setup};

/// Between them they use all five kinds of special.
const MATCHES: [(&str, [Character; 2]); 3] =
    [("dash-and-shock", [Vanta, Rook]), ("rain-and-arc", [Mira, Brakk]), ("shot-and-rain", [Juno, Luma])];

/// The CPU plays these, which between them use many of the Forge's mechanics.
const FORGE_MATCHES: [(&str, &[Character], BuiltInLayout); 4] = [
    ("forge-chain-and-well", &[Pip, Atlas], BuiltInLayout::Citadel),
    ("forge-bomb-and-orbit", &[Omen, Luma], BuiltInLayout::Chasm),
    ("forge-blink-and-boomerang", &[Sable, Kora], BuiltInLayout::Crucible),
    ("forge-four", &[Atlas, Omen, Vanta, Rook], BuiltInLayout::Summit),
];

fn main() -> std::io::Result<()> {
    for (seed, (name, characters)) in (1..).zip(MATCHES) {
        let (mut rng, fight) = (Pcg32::new(seed, 9), Match::new(Setup::clash(characters, seed)));
        let lines = record(fight, |fight| {
            (fight.per_player(|player| brawl(fight, player, rng.next_u32())), 4 + rng.next_u32() % 14)
        });
        save(name, &characters, &format!("{seed}\n{lines}"))?;
    }
    for (seed, (name, characters, layout)) in (1..).zip(FORGE_MATCHES) {
        let designs: PerPlayer<_> = characters.iter().copied().map(Design::of).collect();
        let fight = Match::new(Setup::forge(designs.each_ref(), layout, seed));
        let mut cpus = fight.per_player(|player| Cpu::new(&fight, player, Level::TOP, seed));
        let lines = record(fight, |fight| (cpus.each_mut().map(|cpu| cpu.input(fight)), 1));
        save(name, characters, &format!("{seed} {}\n{lines}", layout.name()))?;
    }
    Ok(())
}

/// The first line names the fighters, the seed and, in the Forge, the layout.
fn save(name: &str, characters: &[Character], rest: &str) -> std::io::Result<()> {
    let path = format!("{}/tests/recordings/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let names: Vec<_> = characters.iter().map(|character| character.name()).collect();
    std::fs::write(path, format!("{} {rest}", names.join(" ")))
}

/// A line for each stretch of unchanged input: its ticks, each input's bits and the checksum after it.
fn record(mut fight: Match, mut choose: impl FnMut(&Match) -> (PerPlayer<Input>, u32)) -> String {
    let mut stretches: Vec<(u32, PerPlayer<Input>, u64)> = Vec::new();
    while fight.outcome().is_none() {
        let (inputs, ticks) = choose(&fight);
        (0..ticks).for_each(|_| fight.step(&inputs));
        let earlier = stretches.pop_if(|last| last.1 == inputs).map_or(0, |last| last.0);
        stretches.push((earlier + ticks, inputs, fight.checksum()));
    }
    let line = |(ticks, inputs, checksum): (u32, PerPlayer<Input>, u64)| {
        format!("{ticks} {} {checksum:016x}\n", inputs.map(|input| input.bits().to_string()).join(" "))
    };
    stretches.into_iter().map(line).collect()
}

/// Heads for the foe and presses something.
fn brawl(fight: &Match, player: PlayerId, roll: u32) -> Input {
    let gap = fight.fighter(fight.nearest_foe(player)).position().x - fight.fighter(player).position().x;
    let towards = if gap < 0.0 { Input::LEFT } else { Input::RIGHT };
    let presses = [Input::JUMP, Input::DOWN, Input::HEAVY, Input::SPECIAL, Input::DEFEND, Input::NONE];
    towards | presses.get(roll as usize % 10).copied().unwrap_or(Input::LIGHT)
}
