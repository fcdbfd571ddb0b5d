//! `cargo xtask size`: keeps the code that is loaded at start within its budget.

use super::build::DIST;
use crate::shell::Shell;
use crate::site::{self, Role};
use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::Write;
use std::path::Path;

const BUDGET_BYTES: usize = 750_000;

struct Download {
    name: String,
    bytes: usize,
    gzipped_bytes: usize,
}

pub fn check(shell: &Shell) -> Result<()> {
    let downloads = measure(&shell.path(DIST))?;
    ensure!(!downloads.is_empty(), "{DIST}/ is empty. Run `cargo xtask build`");
    let total = total(&downloads);
    print_table(&downloads, &total);
    print_packs(&shell.path(DIST))?;
    check_budget(&total)
}

/// They are compressed already.
fn print_packs(folder: &Path) -> Result<()> {
    let packs = site::read(folder)?.into_iter().filter(|file| file.role() == Role::Pack);
    let sizes: Vec<usize> = packs.map(|file| file.contents.len()).collect();
    println!("{} packs, fetched later, come to {}.", sizes.len(), kilobytes(sizes.iter().sum()));
    Ok(())
}

fn measure(folder: &Path) -> Result<Vec<Download>> {
    let files = site::read(folder)?.into_iter().filter(|file| file.role() == Role::Code);
    files.map(|file| Download::new(file.name, &file.contents)).collect()
}

impl Download {
    fn new(name: String, contents: &[u8]) -> Result<Self> {
        // The default level is what web servers use.
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(contents)?;
        Ok(Self { name, bytes: contents.len(), gzipped_bytes: encoder.finish()?.len() })
    }
}

fn total(downloads: &[Download]) -> Download {
    Download {
        name: "total".into(),
        bytes: downloads.iter().map(|download| download.bytes).sum(),
        gzipped_bytes: downloads.iter().map(|download| download.gzipped_bytes).sum(),
    }
}

fn check_budget(total: &Download) -> Result<()> {
    let excess = total.gzipped_bytes.saturating_sub(BUDGET_BYTES);
    ensure!(excess == 0, "the code loaded at start is {excess} bytes over its budget of {}", kilobytes(BUDGET_BYTES));
    Ok(())
}

fn print_table(downloads: &[Download], total: &Download) {
    let print_row = |size: &str, gzipped: &str, name: &str| println!("{size:>10} {gzipped:>10}  {name}");
    print_row("size", "gzipped", "file");
    for download in downloads.iter().chain([total]) {
        print_row(&kilobytes(download.bytes), &kilobytes(download.gzipped_bytes), &download.name);
    }
    print_row("", &kilobytes(BUDGET_BYTES), "budget");
}

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} KB", bytes as f64 / 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gzipped_to(gzipped_bytes: usize) -> Download {
        Download { name: String::new(), bytes: gzipped_bytes * 3, gzipped_bytes }
    }

    #[test]
    fn the_budget_applies_to_the_gzipped_sum() {
        let at_the_limit = total(&[gzipped_to(BUDGET_BYTES - 10), gzipped_to(10)]);
        assert_eq!((at_the_limit.bytes, at_the_limit.gzipped_bytes), (BUDGET_BYTES * 3, BUDGET_BYTES));
        assert!(check_budget(&at_the_limit).is_ok());
        assert!(check_budget(&total(&[at_the_limit, gzipped_to(1)])).is_err());
    }

    #[test]
    fn files_are_measured_compressed() {
        let download = Download::new("zeros".into(), &[0; 10_000]).unwrap();
        assert_eq!(download.bytes, 10_000);
        assert!((18..100).contains(&download.gzipped_bytes));
    }
}
