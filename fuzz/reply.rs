//! Any text as a model's reply.

#![no_main]

// The server is a program and exports nothing, so its module is compiled in here.
#[allow(dead_code, unused_imports, reason = "only the reading of replies is fuzzed")]
#[path = "../crates/skyforge-server/src/design/mod.rs"]
mod design;

use std::sync::LazyLock;

use skyforge_core::{Character, Design, Item};
use skyforge_words::Generator;

static GENERATOR: LazyLock<Generator> = LazyLock::new(|| Generator::with_packs(skyforge_packs::ALL));

libfuzzer_sys::fuzz_target!(|reply: &str| {
    if let Some(designed) = design::from_reply(reply, &Design::of(Character::Pip), &GENERATOR) {
        let item = Item::Fighter(designed.design);
        assert_eq!(Item::from_code(&item.code()), Ok(item));
    }
});
