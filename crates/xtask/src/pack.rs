//! Packs the release wasm a fifth smaller than gzip, which is all that many hosts offer. `www/unpack.js` undoes it.
//!
//! The result is still a valid module, whose only content is a custom section. That holds the unpacked length and then
//! raw LZMA of: a table of rules, the length of each stream, and the streams.

use anyhow::{Context, Result};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;
use std::ops::RangeInclusive;

const SECTION_NAME: &[u8] = b"packed";
const HEADER_BYTES: usize = 8;
const CODE_SECTION: u8 = 10;

/// Opcodes, and what follows each: numbers that stay with it, then numbers and plain bytes that go to the row's own
/// stream, since operands of one kind compress better together. Anything misread as an opcode only packs a little worse.
const OPERANDS: [(RangeInclusive<u8>, [u8; 3]); 8] = [
    (0x0C..=0x0D, [0, 1, 0]), // branches
    (0x10..=0x10, [1, 0, 0]), // call
    (0x20..=0x22, [0, 1, 0]), // locals
    (0x28..=0x3E, [1, 1, 0]), // loads and stores
    (0x41..=0x41, [0, 1, 0]), // i32.const
    (0x42..=0x42, [0, 1, 0]), // i64.const
    (0x43..=0x43, [0, 0, 4]), // f32.const
    (0x44..=0x44, [0, 0, 8]), // f64.const
];

pub fn pack(wasm: &[u8]) -> Result<Vec<u8>> {
    let code_end = end_of_code(wasm).context("the wasm has no code section")?;
    let plain = separate(wasm, code_end);
    let mut options = LzmaOptions::with_preset(9);
    // `www/unpack.js` assumes these, which suit bytes with no alignment.
    (options.lc, options.lp, options.pb) = (3, 0, 0);
    (options.dict_size, options.nice_len) = (1 << 21, LzmaOptions::NICE_LEN_MAX);
    let section = [&[SECTION_NAME.len() as u8], SECTION_NAME, &length(&plain)].concat();
    let mut writer = LzmaWriter::new_no_header(section, &options, false)?;
    writer.write_all(&plain)?;
    let section = writer.finish()?;
    let size = [0, 7, 14, 21].map(|shift| (section.len() >> shift) as u8 & 0x7F | if shift < 21 { 0x80 } else { 0 });
    Ok([&wasm[..HEADER_BYTES], &[0], &size, &section].concat())
}

/// The first stream has the opcodes, and the last has whatever follows the code.
fn separate(wasm: &[u8], code_end: usize) -> Vec<u8> {
    let mut streams = vec![Vec::new(); OPERANDS.len() + 1];
    let mut rest = wasm;
    while wasm.len() - rest.len() < code_end {
        let [stream, staying, numbers, bytes] = rule(rest[0]);
        let past = |start, count| (0..count).fold(start, |at: usize, _| at + number_length(&rest[at..]));
        let middle = past(1, staying);
        let end = past(middle, numbers) + usize::from(bytes);
        streams[0].extend(&rest[..middle]);
        streams[usize::from(stream)].extend(&rest[middle..end]);
        rest = &rest[end..];
    }
    let rules = (0..=u8::MAX).flat_map(rule);
    let lengths = streams.iter().flat_map(|stream| length(stream));
    rules.chain([streams.len() as u8]).chain(lengths).chain(streams.concat()).chain(rest.iter().copied()).collect()
}

fn rule(opcode: u8) -> [u8; 4] {
    let row = (1..).zip(&OPERANDS).find(|(_, (opcodes, ..))| opcodes.contains(&opcode));
    row.map_or([0; 4], |(stream, &(_, [staying, numbers, bytes]))| [stream, staying, numbers, bytes])
}

fn end_of_code(wasm: &[u8]) -> Option<usize> {
    let mut end = HEADER_BYTES;
    loop {
        let (&section, rest) = wasm.get(end..)?.split_first()?;
        let size = &rest[..number_length(rest)];
        end += 1 + size.len() + size.iter().rfold(0, |size, &byte| size << 7 | usize::from(byte & 0x7F));
        if section == CODE_SECTION {
            return Some(end);
        }
    }
}

/// Of the LEB128 number at the start of `bytes`.
fn number_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|byte| byte & 0x80 == 0).map_or(bytes.len(), |last| last + 1)
}

fn length(bytes: &[u8]) -> [u8; 4] {
    (bytes.len() as u32).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operands_leave_their_opcodes_and_the_data_stays_whole() {
        let (code, data) = ([0x41, 0x80, 0x01, 0x20, 0x05, 0x41, 0x07, 0x0B], [0x41, 0x41]);
        let plain = separate(&[&code[..], &data].concat(), code.len());
        assert!(plain.ends_with(&[0x41, 0x20, 0x41, 0x0B, 0x05, 0x80, 0x01, 0x07, 0x41, 0x41]));
    }

    #[test]
    fn the_code_is_found_past_other_sections() {
        let wasm = [&b"\0asm\x01\0\0\0"[..], &[1, 0x82, 0, 9, 9], &[CODE_SECTION, 1, 9], &[11, 0]].concat();
        assert_eq!((end_of_code(&wasm), end_of_code(&wasm[..13])), (Some(16), None));
    }
}
