//! Any text as a prompt.

#![no_main]

use std::sync::LazyLock;

use skyforge_core::Item;
use skyforge_words::Generator;

static GENERATOR: LazyLock<Generator> = LazyLock::new(|| Generator::with_packs(skyforge_packs::ALL));

libfuzzer_sys::fuzz_target!(|prompt: &str| {
    if let Ok(forged) = GENERATOR.forge(prompt, 0) {
        let item = Item::Fighter(forged.design);
        assert_eq!(Item::from_code(&item.code()), Ok(item));
    }
});
