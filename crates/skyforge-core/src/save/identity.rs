//! What a fighter is known by in the ranks.
//!
//! Stored scores hold these numbers, so the recipe is frozen. It began as a digest of a version 1 code, and spells that
//! text out itself so that codes are free to change.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fnv::FnvHasher;

use super::fighter;
use super::wire::Wire;
use crate::Design;

impl Design {
    /// The same under any name, and whatever fields later versions of its code add.
    pub fn identity(&self) -> u64 {
        let mut unnamed = self.clone().with_name("Nameless");
        let fields = Wire::write(1, &mut |wire| fighter::walk(wire, &mut unnamed));
        let (length, check) = (fields.len() as u32, fnv(&fields));
        let folded = check ^ check >> 24 ^ check >> 48;
        let bytes = [&length.to_be_bytes()[1..], &folded.to_be_bytes()[5..], &fields].concat();
        fnv(format!("fighter1-{}", URL_SAFE_NO_PAD.encode(bytes)).as_bytes())
    }
}

fn fnv(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
