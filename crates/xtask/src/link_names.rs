//! Blanks the names that join the wasm to its script. Each of the hundreds ends in a hash, which gzip cannot shrink.

use std::collections::BTreeSet;

const PREFIXES: [&str; 2] = ["__wbg_", "wasm_bindgen_"];
const HASH_DIGITS: usize = 16;

/// Gives each name a number in its place, padded to the same length so that nothing in the wasm moves.
pub fn blank(script: &mut [u8], wasm: &mut [u8]) {
    let text = String::from_utf8_lossy(script).into_owned();
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let names: BTreeSet<&str> = words.filter(|word| is_link_name(word)).collect();
    for (number, name) in names.into_iter().enumerate() {
        let blank = format!("{number:_>width$}", width = name.len());
        overwrite(script, name, &blank);
        overwrite(wasm, name, &blank);
    }
}

fn is_link_name(word: &str) -> bool {
    let hash_digits = word.bytes().rev().take_while(u8::is_ascii_hexdigit).count();
    hash_digits >= HASH_DIGITS && PREFIXES.iter().any(|prefix| word.starts_with(prefix))
}

fn overwrite(bytes: &mut [u8], from: &str, to: &str) {
    let starts: Vec<usize> = memchr::memmem::find_iter(bytes, from).collect();
    for start in starts {
        bytes[start..start + from.len()].copy_from_slice(to.as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_files_get_the_same_distinct_names_and_keep_the_rest() {
        let mut script = *b"{__wbg_x_0123456789abcdef:a,__wbg_x_fedcba9876543210:b,__wbg_init,id_0123456789abcdef}";
        let mut wasm = *b"\x18__wbg_x_fedcba9876543210\xff\x18__wbg_x_0123456789abcdef";
        blank(&mut script, &mut wasm);
        assert_eq!(&script, b"{_______________________0:a,_______________________1:b,__wbg_init,id_0123456789abcdef}");
        assert_eq!(&wasm, b"\x18_______________________1\xff\x18_______________________0");
    }
}
