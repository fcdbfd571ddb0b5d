//! Any text as a model's reply.

#![no_main]

// The server is a program and exports nothing, so its module is compiled in here.
#[allow(dead_code, unused_imports, reason = "only the reading of replies is fuzzed")]
#[path = "../crates/skyforge-server/src/design/mod.rs"]
mod design;

use skyforge_core::{Character, Design, Item};

libfuzzer_sys::fuzz_target!(|reply: &str| {
    if let Some(designed) = design::from_reply(reply, &Design::of(Character::Pip)) {
        let item = Item::Fighter(designed.design);
        assert_eq!(Item::from_code(&item.code()), Ok(item));
    }
});
