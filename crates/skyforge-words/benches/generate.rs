//! How long a fighter takes to generate: `cargo bench -p skyforge-words --bench generate`.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use std::hint::black_box;

    use skyforge_words::Generator;

    let longest = |words: &str| words.chars().cycle().take(Generator::LONGEST_PROMPT).collect::<String>();
    let prompts = [
        ("short", "fire ninja".into()),
        ("sentence", "a giant frostwolf samurai with octopus arms who counters and burns his enemies".into()),
        ("unknown words", longest("sqwibs ")),
        ("one-letter words", longest("s ")),
        ("endings", longest("stabbers spinning ")),
        ("effects", longest("burn ")),
        ("Spanish", "un gato negro con una espada de fuego".into()),
        ("Japanese", longest("剣を持った赤い猫")),
        ("every script", longest("mieczem кошкой बिल्ली 猫 sqwibs ")),
        ("emoji", longest("🔥🐉")),
        ("ligatures", longest("ﷺ")),
    ];
    let mut criterion = criterion::Criterion::default().configure_from_args();
    criterion.bench_function("index", |bencher| bencher.iter(|| Generator::with_packs(skyforge_packs::ALL)));
    let generator = Generator::with_packs(skyforge_packs::ALL);
    for (name, prompt) in prompts {
        criterion.bench_function(name, |bencher| bencher.iter(|| generator.forge(black_box(&prompt), 0)));
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}
