//! Turns `vocabulary/*.txt` into a Rust table, so that a misspelt attribute doesn't compile.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

/// Aspects of which a line may give several.
const CUMULATIVE: [&str; 2] = ["effect", "stat"];

struct Line {
    role: String,
    words: Vec<String>,
    /// Each is an aspect, and a value with its mark.
    attributes: Vec<(String, String)>,
}

fn main() {
    println!("cargo::rerun-if-changed=vocabulary");
    let mut files: Vec<_> = fs::read_dir("vocabulary").unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let lines: Vec<Line> = files.iter().flat_map(|file| read(file)).collect();
    let by_word: BTreeMap<&str, &Line> =
        lines.iter().flat_map(|line| line.words.iter().map(move |word| (word.as_str(), line))).collect();

    let mut rows = String::new();
    // A word in brackets is only there for other lines to be like.
    for line in lines.iter().filter(|line| !line.words[0].starts_with('(')) {
        let (words, role) = (line.words.join(" "), &line.role);
        let attributes: String = inherit(line, &by_word).iter().map(|(aspect, value)| source(aspect, value)).collect();
        rows += &format!("({words:?}, Meaning {{ role: Role::{role}, attributes: &[{attributes}] }}),\n");
    }
    let table = format!("static LINES: &[(&str, Meaning)] = &[\n{rows}];\n");
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("vocabulary.rs"), table).unwrap();
}

fn read(file: &Path) -> Vec<Line> {
    let (mut role, mut lines) = (String::new(), Vec::new());
    for (index, text) in fs::read_to_string(file).unwrap().lines().enumerate() {
        if let Some(heading) = text.strip_prefix('[') {
            role = heading.trim_end_matches(']').into();
        } else if !text.is_empty() && !text.starts_with('#') {
            let fault = || panic!("{}:{}: expected `words: aspect=Value ...`", file.display(), index + 1);
            lines.push(parse(text, &role).unwrap_or_else(fault));
        }
    }
    lines
}

fn parse(text: &str, role: &str) -> Option<Line> {
    let (words, attributes) = text.split_once(':').filter(|(words, _)| !words.trim().is_empty())?;
    let attribute = |attribute: &str| attribute.split_once('=').map(|(aspect, value)| (aspect.into(), value.into()));
    let attributes = attributes.split_whitespace().map(attribute).collect::<Option<_>>()?;
    Some(Line { role: role.into(), words: words.split_whitespace().map(Into::into).collect(), attributes })
}

/// The line's attributes, with `like=word` replaced by those of that word which the line doesn't give itself.
fn inherit(line: &Line, by_word: &BTreeMap<&str, &Line>) -> Vec<(String, String)> {
    let mut attributes = Vec::new();
    for attribute @ (aspect, value) in &line.attributes {
        if aspect == "like" {
            let model = by_word.get(value.as_str()).unwrap_or_else(|| panic!("like={value}: no such word"));
            attributes.extend(inherit(model, by_word));
        } else {
            attributes.retain(|old| old != attribute && (old.0 != *aspect || CUMULATIVE.contains(&aspect.as_str())));
            attributes.push(attribute.clone());
        }
    }
    attributes
}

/// `head=Cat?` is `Attribute::new(Aspect::Head, Confidence::Guessed, values::Head::Cat as u8)`.
fn source(aspect: &str, marked: &str) -> String {
    let aspect = aspect[..1].to_uppercase() + &aspect[1..];
    let (confidence, value) = match marked.split_at(marked.len().saturating_sub(1)) {
        (value, "?") => ("Guessed", value),
        (value, "!") => ("Named", value),
        _ => ("Implied", marked),
    };
    let value = if value.parse::<u8>().is_ok() { value.into() } else { format!("values::{aspect}::{value} as u8") };
    format!("Attribute::new(Aspect::{aspect}, Confidence::{confidence}, {value}),\n")
}
