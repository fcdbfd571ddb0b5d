//! Any bytes as a file, and so as a pasted code or link too.

#![no_main]

use skyforge_core::{Archive, Item};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(archive) = Archive::read(&String::from_utf8_lossy(bytes)) else { return };
    assert_eq!(Archive::read(&archive.write().concat()), Ok(Archive { codeless: 0, ..archive.clone() }));
    archive.entries.iter().for_each(|entry| drop(Item::from_code(&entry.code)));
});
