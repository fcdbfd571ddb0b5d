//! `skyforge-lab forge`: prompts in, fighters out.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::{Value, json};
use skyforge_core::{Item, Move};
use skyforge_words::{Forged, Generator};

#[derive(Args)]
pub struct Options {
    /// Up to 200 characters; without it, each line of standard input is a prompt
    prompt: Vec<String>,
    /// Another take on the same words
    #[arg(long, default_value_t = 0)]
    variation: u32,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let generator = Generator::with_packs(skyforge_packs::ALL);
    let forge = |prompt: &str| generator.forge(prompt, options.variation).map(|forged| describe(&forged));
    if !options.prompt.is_empty() {
        return Ok(writeln!(out, "{}", forge(&options.prompt.join(" "))?)?);
    }
    let mut refused = 0;
    for line in io::stdin().lock().split(b'\n') {
        let line = line.context("could not read standard input")?;
        // A refused prompt still gets its line, so that the output stays in step with the input.
        let answer = forge(String::from_utf8_lossy(&line).trim_matches(['\u{FEFF}', '\r'])).unwrap_or_else(|error| {
            refused += 1;
            json!({ "error": error.to_string() })
        });
        writeln!(out, "{answer}")?;
    }
    ensure!(refused == 0, "{refused} of the prompts gave no fighter; their lines say why");
    Ok(())
}

fn describe(Forged { design, clues, subject, unknown, unused }: &Forged) -> Value {
    let (stats, kit) = (design.stats(), design.kit());
    // Widening 0.9 to 64 bits would print 0.8999999761581421.
    let hundredths = |stat: f32| (f64::from(stat) * 100.0).round() / 100.0;
    let effects = kit.follow_up().into_iter().chain([kit.special()]).flat_map(Move::effects);
    json!({
        "name": design.name(),
        "subject": subject.as_ref().map(|subject| &subject.name),
        "plan": design.plan().name(),
        "size": hundredths(design.size()),
        "unknown": unknown.iter().map(|unknown| &unknown.word).collect::<Vec<_>>(),
        "unused": unused,
        "element": design.element().name(),
        "weapon": design.weapon().name(),
        "archetype": design.archetype().name(),
        "stats": {
            "power": hundredths(stats.power),
            "speed": hundredths(stats.speed),
            "toughness": hundredths(stats.toughness),
        },
        "special": {
            "summary": design.archetype().summary(),
            "effects": effects.map(|effect| effect.name()).collect::<Vec<_>>(),
            "cooldown_ticks": kit.special().cooldown_ticks,
        },
        "clues": clues.iter().map(|clue| json!({ "words": clue.words, "gave": clue.gave })).collect::<Vec<_>>(),
        "code": Item::Fighter(design.clone()).code(),
    })
}
