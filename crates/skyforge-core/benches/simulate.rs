//! Ticks a second, and the time of a seek: `cargo bench -p skyforge-core --bench simulate`.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use std::hint::black_box;

    use criterion::{Criterion, Throughput};
    use skyforge_core::{Archive, Item, Playback};

    let mut criterion = Criterion::default().configure_from_args();
    let files = [
        ("clash", include_str!("../tests/fixtures/replay-clash-v1.json")),
        ("forge", include_str!("../tests/fixtures/replay-forge-v1.json")),
    ];
    for (game, file) in files {
        let item = Archive::read(file).and_then(|archive| Item::from_code(&archive.entries[0].code));
        let Ok(Item::Replay(replay)) = item else { panic!("the fixture is a replay") };
        let (playback, mut group) = (Playback::new(*replay.clone()), criterion.benchmark_group(game));
        group.bench_function("open a replay", |bencher| bencher.iter(|| Playback::new(*replay.clone())));
        // The tick before a snapshot is the farthest from one.
        group.bench_function("longest seek", |bencher| bencher.iter(|| playback.seek(black_box(240 * 5 - 1))));
        group.throughput(Throughput::Elements(playback.ticks().into())).bench_function("ticks", |bencher| {
            bencher.iter(|| {
                let mut fight = playback.seek(0);
                while fight.outcome().is_none() {
                    fight.step(playback.inputs(&fight));
                }
                fight
            });
        });
    }

    let (start, inputs) = match_of_four();
    let mut group = criterion.benchmark_group("four");
    group.throughput(Throughput::Elements(inputs.len() as u64)).bench_function("ticks", |bencher| {
        bencher.iter(|| {
            let mut fight = start.clone();
            inputs.iter().for_each(|inputs| fight.step(inputs));
            fight
        });
    });
}

/// The start of a free-for-all under today's rules, and what four top CPUs pressed in it.
#[cfg(not(target_arch = "wasm32"))]
fn match_of_four() -> (skyforge_core::Match, Vec<[skyforge_core::Input; 4]>) {
    use skyforge_core::Character::{Atlas, Omen, Rook, Vanta};
    use skyforge_core::{BuiltInLayout, Cpu, Design, Level, Match, PlayerId, Setup};

    let start =
        Match::new(Setup::forge([Atlas, Omen, Vanta, Rook].map(Design::of).each_ref(), BuiltInLayout::Summit, 1));
    let mut cpus = PlayerId::ALL.map(|player| Cpu::new(&start, player, Level::TOP, 1));
    let (mut fight, mut inputs) = (start.clone(), Vec::new());
    while fight.outcome().is_none() {
        let pressed = cpus.each_mut().map(|cpu| cpu.input(&fight));
        fight.step(pressed);
        inputs.push(pressed);
    }
    (start, inputs)
}

#[cfg(target_arch = "wasm32")]
fn main() {}
