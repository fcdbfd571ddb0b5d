//! What a fighter is known by in the ranks.
//!
//! Stored scores hold these numbers, so the recipe is frozen. It began as a digest of a code, and spells that
//! text out itself so that codes are free to change.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fnv::FnvHasher;

use super::fighter;
use super::wire::Wire;
use crate::Design;

impl Design {
    /// The same under any name. It covers the oldest version that holds the fighter, so fields added later leave it alone.
    pub fn identity(&self) -> u64 {
        let mut unnamed = self.clone().with_name("Nameless");
        let version = fighter::oldest_version(self);
        let fields = Wire::write(version, &mut |wire| fighter::walk(wire, &mut unnamed));
        let (length, check) = (fields.len() as u32, fnv(&fields));
        let folded = check ^ check >> 24 ^ check >> 48;
        let bytes = [&length.to_be_bytes()[1..], &folded.to_be_bytes()[5..], &fields].concat();
        fnv(format!("fighter{version}-{}", URL_SAFE_NO_PAD.encode(bytes)).as_bytes())
    }
}

fn fnv(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
