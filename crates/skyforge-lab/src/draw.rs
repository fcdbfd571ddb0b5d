//! `skyforge-lab draw`: a fighter as a PNG.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use glam::Vec2;
use skyforge_art::draw::standing;
use skyforge_art::pictures;
use skyforge_core::{Design, Item, Refusal};
use skyforge_words::Generator;

/// In pixels.
const SIZE: Vec2 = Vec2::splat(512.0);

#[derive(Args)]
pub struct Options {
    /// A prompt, a fighter's code, or a link that holds one
    #[arg(required = true)]
    fighter: Vec<String>,
    /// The PNG to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Another take on the same prompt
    #[arg(long, default_value_t = 0)]
    variation: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let design = design(&options.fighter.join(" "), options.variation)?;
    pictures::install_all(skyforge_packs::ALL);
    let picture = skyforge_raster::render(SIZE.x, SIZE.y, 1.0, |painter| standing::draw(painter, &design, SIZE));
    fs::write(&options.out, picture.encode_png()?).with_context(|| format!("could not write {}", options.out.display()))
}

fn design(text: &str, variation: u32) -> Result<Design> {
    // A code may be broken over lines, but "fighter 2-handed" is not a damaged one.
    let is_code = |word| !matches!(Item::from_code(word), Err(Refusal::Foreign));
    let kind = match Item::from_code(text) {
        Ok(Item::Fighter(design)) => {
            ensure!(variation == 0, "--variation needs a prompt, and this is a code");
            return Ok(design);
        }
        Ok(Item::Stage(_)) => "stage",
        Ok(Item::Replay(_)) => "replay",
        Ok(Item::Score(_)) => "score",
        Err(refusal) if text.split_whitespace().any(is_code) => return Err(refusal).context("the code is refused"),
        Err(_) if text.contains("://") => bail!("this link holds no fighter's code"),
        Err(_) => return Ok(Generator::with_packs(skyforge_packs::ALL).forge(text, variation)?.design),
    };
    bail!("this is the code of a {kind}, not of a fighter")
}
