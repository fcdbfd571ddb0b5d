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
}

#[cfg(target_arch = "wasm32")]
fn main() {}
